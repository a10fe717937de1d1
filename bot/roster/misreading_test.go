package roster_test

import (
	"strings"
	"testing"
)

func TestALikelyMisreadingIsWarnedOf(t *testing.T) {
	for sheet, want := range map[string]string{
		"Name,AC / Orc,5 / Tom / Elf,3":       `only a name in row 3 ("Tom").`,
		"Name,AC / A / B / C / D / E / Elf,3": `row 2 ("A"), row 3 ("B"), row 4 ("C") and 2 more`,
		"Name,HP / Orc / Elf":                 "",
		"Name,HP / Orc,5 / Elf,-":             "",

		"Name,Orc,Imp / HP,5,3 / AC,12,9":       `A stat is taken for an NPC in row 2 ("HP").`,
		"Name,Weapon / Light,club / Heavy,maul": "turned on its side",
		"Name,HP / Style,2 / Counter,5":         "",
		"Name / Style / Counter":                "",

		"Name,Avg HP / Orc,5":           `"Avg HP" of row 1 is ignored, so everyone gets the default health of 4. To use it, head it "hp"`,
		"Name,Hit Pts / Orc,5":          "default health",
		"Name,Health points / Orc,5":    "default health",
		"Name,HP,Max HP / Orc,5,6":      `"Max HP" is read, and "HP" is ignored`,
		"Name,Max HP,Health / Orc,50,6": `"Health" is read, and "Max HP" is ignored`,
		"Name,Health notes / Orc,ok":    "",
		"Name,MPH,Lifespan / Orc,5,6":   "",
	} {
		for _, text := range everySaving(sheet) {
			file, err := read(t, []byte(text))
			warning := file.Warning()
			if err != nil || !strings.Contains(warning, want) || (warning == "") != (want == "") {
				t.Errorf("%q: got %q, %v, want %q", text, warning, err, want)
				break
			}
		}
	}
}

func TestASheetOnItsSideIsRefused(t *testing.T) {
	for sheet, want := range map[string]string{
		"Name,Orc,Imp / HP,5,3 / Init,2,1":                `on its side, with stats for names in row 2 ("HP"), row 3 ("Init")`,
		"Act II / Monster,Orc / Health,5 / Weapon,maul":   `row 3 ("Health"), row 4 ("Weapon")`,
		"Name,Orc,Imp / Agility,1,2 / AC,9,9 / Heavy,3,1": "give each NPC a row",
	} {
		for _, text := range everySaving(sheet) {
			if _, err := read(t, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", text, err, want)
				break
			}
		}
	}
}
