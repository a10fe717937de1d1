package sheet

import (
	"maps"
	"slices"
	"testing"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
)

// meanings leads from each English name of one kind to what it stands for.
type meanings map[string]string

// wantTranslated checks that every name is translated, and that no translation can mean two things.
func (m meanings) wantTranslated(t *testing.T, what string, translations lang.Translations) {
	t.Helper()
	if got, want := slices.Sorted(maps.Keys(translations)), slices.Sorted(maps.Keys(m)); !slices.Equal(got, want) {
		t.Errorf("%s has\n%q, want\n%q", what, got, want)
	}
	dictionary := names.NewDictionary(translations)
	for english, all := range translations {
		if len(all) == 0 {
			t.Errorf("%s has no name for %s", what, english)
		}
		for _, name := range all {
			if found, _ := dictionary.Find(name); m[found] != m[english] {
				t.Errorf("%s has %q for both %s and %s", what, name, english, found)
			}
		}
	}
}

func TestEveryStockNameIsTranslatedAndMeansOneThing(t *testing.T) {
	foes, weapons, skills, archetypes := meanings{}, meanings{}, meanings{}, meanings{}
	for _, foe := range ReadyMade(lang.EnglishCode) {
		foes[foe.Name] = foe.Name
	}
	for _, stock := range pressure.StockWeapons() {
		weapons[stock.Name] = stock.Name
	}
	for _, common := range CommonWeapons() {
		weapons[common.Name] = common.FightsAs
	}
	for archetype, b := range builds {
		archetypes[string(archetype)], skills[b.skill.Name] = string(archetype), b.skill.Name
	}
	for _, code := range lang.Codes()[1:] {
		own := code.Vocabulary()
		foes.wantTranslated(t, string(code)+" foes", own.Foes)
		weapons.wantTranslated(t, string(code)+" weapons", own.Weapons)
		skills.wantTranslated(t, string(code)+" skills", own.Skills)
		archetypes.wantTranslated(t, string(code)+" archetypes", own.Archetypes)
		archetypes.wantTranslated(t, string(code)+" classes", own.Classes)
	}
}

func TestAReadyMadeFoeIsFoundByEitherNameAndLeadsOnInEveryLanguage(t *testing.T) {
	english := ReadyMade(lang.EnglishCode)
	for _, code := range lang.Codes() {
		for at, foe := range ReadyMade(code) {
			if ReadyMadeName(code, english[at].Name) != foe.Name || ReadyMadeName(code, foe.Name) != foe.Name {
				t.Errorf("%s does not find %s as %s", code, english[at].Name, foe.Name)
			}
			next, _ := StrongerFoe(code, HashOf(foe.Name))
			if got := TranslateReadyMade(next.Name, code, lang.EnglishCode); got != strongerFoes[english[at].Name] {
				t.Errorf("in %s, %s leads to %q", code, foe.Name, got)
			}
		}
	}
}

func TestAnArchetypeIsFoundByEitherNameInEveryLanguage(t *testing.T) {
	for _, code := range lang.Codes() {
		for _, archetype := range Archetypes() {
			for _, typed := range []string{string(archetype), archetype.NameIn(code)} {
				if class, err := ParseClass(code, typed); err != nil || class.Nearest != archetype || !class.IsArchetype {
					t.Errorf("in %s, %q is %+v, %v", code, typed, class, err)
				}
			}
		}
	}
}
