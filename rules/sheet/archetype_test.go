package sheet

import (
	"strings"
	"testing"

	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

func TestAnArchetypeIsAValidSheetThatLeavesToughnessAlone(t *testing.T) {
	for _, archetype := range Archetypes() {
		fighter := Named("Garrick")
		fighter.Unit, fighter.Health, fighter.Wounds, fighter.Tokens = InHitPoints, 44, 9, 31
		before := fighter
		fighter.Become(archetype)
		if err := fighter.Sheet.Sheet.Check(); err != nil || fighter.Skill.Name == "" || fighter.Style == "" {
			t.Errorf("the %s is %+v: %v", archetype, fighter, err)
		}
		if fighter.Toughness() != before.Toughness() || fighter.Tokens != before.Tokens {
			t.Errorf("the %s has changed the toughness: %+v", archetype, fighter)
		}
		_, isStock := pressure.StockWeapon(fighter.Weapon.Name)
		if _, isCommon := CommonWeaponNamed(fighter.Weapon.Name); !isStock && !isCommon {
			t.Errorf("the %s has an unknown weapon: %s", archetype, fighter.Weapon.Name)
		}
	}
}

func TestEachClassIsListedOnceAndSuggestsItsArchetypeFirst(t *testing.T) {
	for _, class := range Classes(lang.EnglishCode) {
		if parsed, err := ParseClass(lang.EnglishCode, strings.ToUpper(class.Name)); parsed != class {
			t.Errorf("%v is read as %v, %v", class, parsed, err)
		}
		if first := ClassesMatching(lang.EnglishCode, class.Name)[0]; first != class {
			t.Errorf("%v suggests %v", class, first)
		}
	}
}

func TestAClassAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]Archetype{
		" Knight ": Knight, "Man at Arms": Knight, "bounty-hunter": Marksman, "Wizard": Mage, "wiz": "", "": "",
	} {
		if class, err := ParseClass(lang.EnglishCode, typed); class.Nearest != want || (err == nil) != (want != "") {
			t.Errorf("%q is read as %v, %v", typed, class, err)
		}
	}
}
