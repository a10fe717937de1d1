package theme

import (
	"regexp"
	"testing"

	"duelbot/rules/lang"
)

func asTyped(text string) string { return text }

func TestANameKeepsItsArticleOnlyWhereTheLineHasNone(t *testing.T) {
	cast := Cast{Fighter: "Ayla", Weapon: "The Widowmaker", FoeWeapon: "Anvil", Skill: "A Thousand Cuts"}
	for sentence, want := range map[string]string{
		"{fighter} lifts the {weapon}.":      "Ayla lifts the Widowmaker.",
		"{fighter}'s trusty {weapon} sings.": "Ayla's trusty Widowmaker sings.",
		"It meets the {foe_weapon}.":         "It meets the Anvil.",
		"This is {fighter}’s {skill}.":       "This is Ayla’s Thousand Cuts.",
		"Her {skill} is famous.":             "Her Thousand Cuts is famous.",
		"{fighter} knows {skill}!":           "Ayla knows A Thousand Cuts!",
	} {
		parsed, err := parseLine(sentence, []Placeholder{Fighter, Weapon, FoeWeapon, Skill})
		if got := parsed.fill(lang.EnglishCode, cast, asTyped); err != nil || got != want {
			t.Errorf("%q gives %q, %v", sentence, got, err)
		}
	}
}

func TestNoStockLineDoublesAnArticle(t *testing.T) {
	cast := Cast{Weapon: "The Widowmaker", FoeWeapon: "An Old Friend", Skill: "The Viper"}
	doubled := regexp.MustCompile(`(?i)(\bthe|\ban?|'s) (The Widowmaker|An Old Friend|The Viper)`)
	for _, name := range StockNames() {
		for _, lines := range Stock(lang.EnglishCode, name).lines {
			for _, line := range lines {
				if told := line.fill(lang.EnglishCode, cast, asTyped); doubled.MatchString(told) {
					t.Errorf("%s: %s", name, told)
				}
			}
		}
	}
}
