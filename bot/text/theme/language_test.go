package theme

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"duelbot/rules/lang"
)

func TestAStockThemeHasAllThatItsEnglishOneHasAndCanBeImported(t *testing.T) {
	for _, code := range lang.Codes() {
		for _, name := range StockNames() {
			stock, english := Stock(code, name), Stock(lang.EnglishCode, name)
			if harms := english.DoesBodilyHarm(); stock.language != code || stock.Name != name || stock.DoesBodilyHarm() != harms {
				t.Errorf("%s/%s must have name: %[2]s, language: %[1]s and bodily_harm: %[3]t", code, name, harms)
			}
			sameWeapons := slices.Equal(slices.Sorted(maps.Keys(stock.weapons)), slices.Sorted(maps.Keys(english.weapons)))
			if len(stock.words) != len(allWords) || len(stock.icons) != len(allIcons) || !sameWeapons {
				t.Errorf("%s/%s lacks a word, an icon or a weapon", code, name)
			}
			// An import also refuses a move that is called like another, or like a button.
			if _, err := Read(Export(lang.Of(code), name)); err != nil {
				t.Errorf("%s/%s: %v", code, name, err)
			}
		}
	}
}

func TestBladesCallsTheActionsAsTheRulebookDoes(t *testing.T) {
	for _, code := range lang.Codes() {
		for _, word := range append(slices.Clone(actionWords), Health, Pressure, Round, Exchange) {
			if got, want := Stock(code, Blades).Word(word), Rulebook(code).Word(word); got != want {
				t.Errorf("%s has %q and %q for %s", code, got, want, word)
			}
		}
	}
}

func TestWhatAThemeLeavesOutIsInItsLanguageOrElseInTheDuels(t *testing.T) {
	for file, want := range map[string]*Theme{
		"name: x":                               Stock("de", Blades),
		"name: x\nbased_on: guns":               Stock("de", "guns"),
		"name: x\nlanguage: fr":                 Stock("fr", Blades),
		"name: x\nlanguage: pt\nbased_on: wits": Stock("pt-BR", "wits"),
		"name: x\nlanguage: en":                 Stock("en", Blades),
	} {
		whole := mustRead(t, file).Over(Stock("de", Blades))
		lull := func(of *Theme) string { return of.Tell(Lull, 0, nil, strings.Clone) }
		if lull(whole) != lull(want) || whole.Word("heavy") != want.Word("heavy") || whole.WeaponName("whip") != want.WeaponName("whip") {
			t.Errorf("%q has %q, %q and %q", file, lull(whole), whole.Word("heavy"), whole.WeaponName("whip"))
		}
	}
}

func TestAThemeRenamesAStockWeaponByEitherName(t *testing.T) {
	whole := mustRead(t, "name: x\nweapons:\n  Dolch: Nadel\n  whip: Tau").Over(Stock("de", Blades))
	for weapon, want := range map[string]string{"dagger": "Nadel", "whip": "Tau", "sword": "Schwert", "Nachtzahn": "Nachtzahn"} {
		if got := whole.WeaponName(weapon); got != want {
			t.Errorf("%s is called %q, want %q", weapon, got, want)
		}
	}
}

func TestAFrenchLineIsElidedBeforeAName(t *testing.T) {
	french := mustRead(t, "name: x\nlanguage: fr\nlines:\n  evade: Le pas de {fighter}, un coup de {weapon}.")
	got := french.Tell(Evade, 0, Cast{Fighter: "**Ayla**", Weapon: "dague"}, strings.Clone)
	if got != "Le pas d'**Ayla**, un coup de dague." {
		t.Errorf("got %q", got)
	}
}

func TestAThemesLanguageMustBeKnownAndItsMovesNoButtonsOfIt(t *testing.T) {
	wantRefusal(t, "name: x\nlanguage: Elvish", "line 2: language must be one of en, ")
	wantRefusal(t, "name: x\nlanguage: de\nwords:\n  evade: Aufgeben", "line 4: the bot has a button called Aufgeben")
	mustRead(t, "name: x\nwords:\n  evade: Aufgeben") // A release has accepted this.
}

func TestAThemeWithoutALanguageNeverGivesTwoButtonsOneName(t *testing.T) {
	const file = "name: x\nwords:\n  light: Schwer\n  defend: Leicht\n  fold: Aufgeben\n  counter: Finte"
	if _, _, err := Import([]byte(file), "de"); err == nil || !strings.Contains(err.Error(), "line 3") {
		t.Errorf("a German server gets %v", err)
	}
	imported := mustRead(t, file)
	german, french := imported.Over(Stock("de", Blades)), imported.Over(Stock("fr", Blades))
	for word, want := range map[Word]string{"light": "Leicht", "defend": "Abwehr", Folding: "Passen", "counter": "Finte"} {
		if german.Word(word) != want || french.Word(word) != imported.Word(word) {
			t.Errorf("%s is %q in German, and %q in French", word, german.Word(word), french.Word(word))
		}
	}
}
