package sheets

import (
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/store"
)

var (
	npcCollection       = Collection{Kind: store.NPCs}
	characterCollection = Collection{Kind: store.Characters}
)

func (s *testServer) saveGear(name, heavy string) SavedGear {
	s.Helper()
	saved, err := s.SaveGear(s.Context(), s.gm(), roster.Cells{"name": name, "heavy": heavy})
	s.must(err)
	return saved
}

func (s *testServer) saveSheet(collection Collection, cells roster.Cells) Saved {
	s.Helper()
	saved, err := s.Save(s.Context(), s.gm(), collection, cells)
	s.must(err)
	return saved
}

func TestAWeaponIsFoundWithoutItsArticle(t *testing.T) {
	const whole = "The Widowmaker"
	s := newServer(t)
	s.saveSheet(npcCollection, roster.Cells{"name": "Lich", "weapon": whole, "light": "3"})
	if loot := s.saveGear("widowmaker", "4"); loot.Weapon.Name != whole || loot.Weapon.Light != 3 || loot.Holders != 1 {
		t.Errorf("the loot is %+v", loot)
	}
	if changed := s.saveGear("Widowmaker", "5"); changed.New || changed.Weapon.Name != whole {
		t.Errorf("saving again gives %+v", changed)
	}
	s.importRows("name,weapon", "Orc %d,Widowmaker", 1)
	s.wantRoster(2, hasHeavy(5))

	s.saveSheet(characterCollection, roster.Cells{"name": "Red"})
	arming := func(weapon string) WeaponRequest {
		return WeaponRequest{Collection: characterCollection, Weapon: weapon}
	}
	if kit, err := s.Equip(t.Context(), s.gm(), arming("Widowmaker")); kit.Weapon.Name != whole {
		t.Errorf("equipping gives %+v, %v", kit, err)
	}
	if deleted, err := s.DeleteGear(t.Context(), s.gm(), "Widowmaker"); deleted.Name != whole {
		t.Errorf("deleting gives %+v, %v", deleted, err)
	}
	edited := s.saveSheet(characterCollection, roster.Cells{"name": "Red", "weapon": "Widowmaker", "heavy": "2"})
	if len(edited.Spares) != 1 {
		t.Errorf("changing the weapon in hand leaves the spares %+v", edited.Spares)
	}
	s.saveSheet(characterCollection, roster.Cells{"name": "Red", "weapon": "sword"})
	if dropped, err := s.Drop(t.Context(), s.gm(), arming("widowmaker")); dropped.Gone.Heavy != 2 {
		t.Errorf("dropping gives %+v, %v", dropped, err)
	}
}

func TestWeaponsThatDifferByAnArticleAreNotConfused(t *testing.T) {
	s := newServer(t)
	for i, name := range []string{"Widowmaker", "The Widowmaker", "A Promise", "The Promise"} {
		s.saveGear(name, string(rune('1'+i)))
	}
	for name, heavy := range map[string]int{"widowmaker": 1, "the widowmaker": 2} {
		if saved := s.saveSheet(characterCollection, roster.Cells{"name": "Red", "weapon": name}); saved.Weapon.Heavy != heavy {
			t.Errorf("%s gives %+v", name, saved.Weapon)
		}
	}
	_, onSheet := s.Save(t.Context(), s.gm(), npcCollection, roster.Cells{"name": "Orc", "weapon": "Promise"})
	_, onSave := s.SaveGear(t.Context(), s.gm(), roster.Cells{"name": "Promise"})
	_, onDelete := s.DeleteGear(t.Context(), s.gm(), "Promise")
	_, onEquip := s.Equip(t.Context(), s.gm(), WeaponRequest{Collection: characterCollection, Weapon: "Promise"})
	for i, err := range []error{onSheet, onSave, onDelete, onEquip} {
		if err == nil || !strings.Contains(err.Error(), `"A Promise" or "The Promise"`) {
			t.Errorf("command %d gives %v", i, err)
		}
	}
}

func TestANameWithAnArticleMeansNoWeaponWithoutOne(t *testing.T) {
	s := newServer(t)
	s.saveGear("Fang", "4")
	if saved := s.saveSheet(npcCollection, roster.Cells{"name": "Orc", "weapon": "The Fang"}); saved.Weapon.Name != "The Fang" {
		t.Errorf("the weapon is %+v", saved.Weapon)
	}
	if deleted, err := s.DeleteGear(t.Context(), s.gm(), "The Fang"); err == nil {
		t.Errorf("%+v was deleted", deleted)
	}
}
