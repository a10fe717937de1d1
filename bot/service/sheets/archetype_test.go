package sheets

import (
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/npc"
)

func TestAnArchetypeLosesNoWeaponSilently(t *testing.T) {
	for name, test := range map[string]struct {
		collection                                    Collection
		held, asked, inHand, spare, replaced, oldName string
	}{
		"a character keeps it as a spare": {characterCollection, "Fang", "", "longsword", "Fang", "", ""},
		"an NPC has it spelled out":       {npcCollection, "Fang", "", "longsword", "", "Fang", ""},
		"so has one of the same name":     {characterCollection, "Long Sword", "", "longsword", "", "Long Sword", ""},
		"a new name is for the new one":   {characterCollection, "Fang", "Oath", "Oath", "Fang", "", "longsword"},
		"naming it keeps it in hand":      {characterCollection, "Fang", "Fang", "Fang", "", "", ""},
	} {
		s := newServer(t)
		s.saveSheet(test.collection, roster.Cells{"name": "Red", "weapon": test.held, "heavy": "9"})
		saved := s.saveSheet(test.collection, roster.Cells{"name": "Red", "archetype": "knight", "weapon": test.asked})
		var spare, replaced string
		if len(saved.Spares) > 0 {
			spare = saved.Spares[0].Name
		}
		if saved.Replaced != nil {
			replaced = saved.Replaced.Name
		}
		isHomeMade := saved.Weapon.Heavy == 9
		if saved.Weapon.Name != test.inHand || isHomeMade != (test.inHand == test.held) ||
			spare != test.spare || replaced != test.replaced || saved.RenamedFrom != test.oldName {
			t.Errorf("%s: %+v", name, saved)
		}
	}
}

func TestAnArchetypeTakesUpASpareOfItsWeaponsName(t *testing.T) {
	s := newServer(t)
	s.saveSheet(characterCollection, roster.Cells{"name": "Red", "weapon": "Longsword", "heavy": "9"})
	s.saveSheet(characterCollection, roster.Cells{"name": "Red", "archetype": "rogue"})
	saved := s.saveSheet(characterCollection, roster.Cells{"name": "Red", "archetype": "knight"})
	if saved.Weapon.Heavy != 9 || len(saved.Spares) != 1 || saved.Archetype.LostStats != nil {
		t.Errorf("got %+v", saved)
	}
}

func TestOnlyAnNPCGetsAnArchetypesStyle(t *testing.T) {
	s := newServer(t)
	for collection, want := range map[Collection]npc.Style{npcCollection: npc.Brute, characterCollection: npc.Veteran} {
		if saved := s.saveSheet(collection, roster.Cells{"name": "Ulf", "archetype": "berserker"}); saved.Style != want {
			t.Errorf("%v gives %s", collection, saved.Style)
		}
	}
}

func TestGearWithACommonNameStartsFromWhatAnNPCHolds(t *testing.T) {
	s := newServer(t)
	s.saveSheet(npcCollection, roster.Cells{"name": "Lich", "weapon": "Katana", "light": "3"})
	if loot := s.saveGear("katana", "4"); loot.Weapon.Light != 3 || loot.IsCommon {
		t.Errorf("the loot is %+v", loot)
	}
}

func TestAChangeOfACommonWeaponReachesItsHoldersInAnyCase(t *testing.T) {
	s := newServer(t)
	s.saveSheet(characterCollection, roster.Cells{"name": "Ulf", "archetype": "berserker"})
	if gear := s.saveGear("Greataxe", "4"); gear.Holders != 1 || !gear.IsCommon {
		t.Errorf("the gear is %+v", gear)
	}
}
