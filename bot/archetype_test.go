package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/sheet"
)

func TestAnArchetypeIsAWholeCharacter(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Garrick", "hp:44", "archetype:knight").Want("44", "longsword", "Raised Shield", "Defends to gain armour")
	gm.Run("/npc save", "name:Ulf", "archetype:Barbarian", "weapon:Great Sword +1").
		Want("nearest archetype to barbarian is **berserker**", "brute", "fights as the stock maul")
	ayla.Refused(refusal.Invalid, func() answer {
		return ayla.Run("/fighter save", "name:Garrick", "archetype:plumber").Want("knight, berserker", "civilian")
	})

	table.note("— A change of archetype loses nothing silently —")
	ayla.Run("/fighter save", "name:Garrick", "agility:5", "weapon:Oath", "heavy:3", "skill:Crane's Beak, counter: daze")
	ayla.Run("/fighter save", "name:Garrick", "archetype:rogue").
		Want("44", "dagger", "longsword, Oath", "gone from the sheet: Crane's Beak, counter: daze", "agility 5")

	table.note("— Common weapons —")
	ayla.Run("/fighter equip", "weapon:Revolver").Want("**Revolver** fights as the stock pistol")
	gm.Run("/gear save", "name:Halberd", "heavy:2").Want("starts from the stock spear")
	gm.Run("/duel odds", "first:rogue", "second:Ulf", "second_weapon:knife").Want("Parting Cut", "knife", "!default sheet")
	table.WantGolden("archetypes")
}

func TestAClassSuggestsTheNearestArchetype(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	for _, typed := range []string{"", "plumber"} {
		if labels := ayla.Suggestions("/fighter save", "archetype:"+typed); len(labels) != len(sheet.Archetypes()) {
			t.Errorf("%q suggests %q", typed, labels)
		}
	}
	for _, class := range sheet.Classes(lang.EnglishCode) {
		label := ayla.Suggestions("/fighter save", "archetype:"+class.Name)[0]
		if !strings.HasSuffix(label, string(class.Nearest)+": "+class.Nearest.Description().String()) {
			t.Errorf("%s suggests %q", class.Name, label)
		}
	}
	ayla.Run("/fighter save", "name:Red", "archetype:"+ayla.suggestedLabel("/fighter save", "archetype:wiz", "wizard")).Want("firebolt")
	ayla.Run("/fighter save", "name:Red", "weapon:"+ayla.suggestedLabel("/fighter save", "weapon:long bo", "longbow")).
		Want("**longbow** fights as the stock rifle")
	ayla.Run("/duel odds", "first:"+ayla.suggestedLabel("/duel odds", "first:rog", "rogue")).Want("Parting Cut")
}

func TestTheMenuOffersArchetypesInPlaceOfWeapons(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Red", "health:6", "skill:Crane's Beak, counter: daze")
	ayla.Browse("Character", "Archetypes…").Want("!Weapon: maul")
	ayla.Pick("Weapons…").Want("Weapon: maul")
	before := ayla.Pick("Archetypes…").Message
	ayla.Pick("Archetype: mage").Want("health 6", "firebolt", "Poisons with Light", "gone from the sheet: Crane's Beak")

	gm.Run("/duel config", "players_edit_sheets:false")
	ayla.PressOn(before, "Archetype: rogue").Want(ayla.Run("/fighter save", "name:Red", "health:8").text())
	ayla.Browse("Character").Want("firebolt", "!Archetypes…")
}

func TestModernFoesNeedNoSetUpAndTakeNoRoomFromARoster(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	gm.Run("/npc list").Want("**Bystander** (health 2, unarmed)")
	if labels := gm.Suggestions("/duel start", "npc:dro"); !slices.Equal(labels, []string{"Combat Drone"}) {
		t.Errorf("suggested: %q", labels)
	}
	gm.Browse("Run a fight", "Skirmish").Want("Boss", "Shock Trooper", "!More…")
	for i := range 14 {
		gm.Run("/npc save", fmt.Sprintf("name:Orc %c", 'A'+i))
	}
	gm.Browse("Run a fight", "Skirmish").Want("Orc N", "Boss", "!Bystander")
	gm.Pick("More…").Want("Boss", "Bystander")
	gm.Browse("Run a fight", "Skirmish", "More…", "Security Guard", "Shock Trooper", "Combat Drone", "Technician", "Difficulty: deadly").
		Want("**Security Guard** ×1, **Shock Trooper** ×1, **Combat Drone** ×1 and **Technician** ×1")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:2 security guards and a bystander").Want("!No saved NPC")
	table.WantCard("Security Guard", "Bystander")
}
