package roster_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/roster"
)

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSheetsAsGMsSaveThem(t *testing.T) {
	var wants map[string]json.RawMessage
	if err := json.Unmarshal(sample(t, "want.json"), &wants); err != nil {
		t.Fatal(err)
	}
	for name, want := range wants {
		file, err := read(t, sample(t, name))
		var refused struct{ Refusal []string }
		if json.Unmarshal(want, &refused) == nil {
			for _, word := range refused.Refusal {
				if err == nil || !strings.Contains(strings.ToLower(err.Error()), word) {
					t.Errorf("%s: got %v, want a refusal with %q", name, err, word)
				}
			}
			continue
		}
		// Only the keys shown must match: laid over what was read, they must change nothing.
		overlaid := slices.Clone(file.NPCs)
		if err := errors.Join(err, json.Unmarshal(want, &overlaid)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(overlaid, file.NPCs); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestWaysOfTypingTheSameSheet(t *testing.T) {
	want, err := read(t, []byte("name,hp,weapon,effects\nOgre,3,maul,\"heavy: daze, defend: rattle\"\nZoë,,,\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"name,hp,weapon,effects\rOgre,3,maul,\"heavy: daze, defend: rattle\"\rZoe\u0308",
		"```csv\nname,hp,weapon,effects,note\nOgre,３,maul,heavy daze defend rattle\n,,,,act II\nZoë\n```",
		"sep=;\r\nFoes, act II\r\n NPC ;Hit_Points;WEAPON;Effects;\r\nOgre;3,0;Maul;HEAVY daze, Defend:rattle;\r\n;;;;\r\nZoë;N/A;-;;\r\n",
		"name\tnotes\thp\tweapon\teffects\nOgre\t9'2\" tall\t+3 (1d6)\tmaul\theavy: daze; defend: rattle\nname\tnotes\thp\tweapon\teffects\nZoë\t\t\t\t",
		"Name, Creature, HP, Weapon, Effects\nOgre\u00a0, \"giant,\nlarge\", 3.00, maul, \"heavy: daze, defend: rattle\"\n Zoë ,elf,,,none",
	} {
		got, err := read(t, []byte(text))
		if diff := cmp.Diff(want.NPCs, got.NPCs); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestWhatIsInDoubtIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"name\nWyrm, Elder":                                    "put a name that has a comma in quotes",
		"name,hp\nOgre,2,5":                                    "row 2, column 3",
		"name,hp\nOgre,2.5":                                    "row 2, column hp",
		"name;hp\nOgre;1,000":                                  "not a whole number",
		"name,hp\n,3\nImp,2":                                   "row 2, column name: the name is missing",
		"name,hp,health\nOgre,1,2":                             "either health or hp, not both",
		"name,hp,hit points\nOgre,1,2":                         "both hold the hp",
		"name,notes\nOgre,\"big\nImp,small":                    "row 2: a cell that opens with",
		"name,notes,hp\nOgre,\"a\nb\",1\n\nImp,,x":             "row 4, column hp",
		"name,style\nOgre,sly":                                 `not "sly"`,
		"name,effects\nOgre,heavy daze heavy rattle":           "two for heavy",
		"name,effects\nOgre,heavy daze light daze defend daze": "two actions at most",
		"name\n" + strings.Repeat("x", 65):                     "64 characters",
		"name,effects\nOgre,daze":                              `"daze" should read like`,
		"name,hp\n":                                            "no NPCs",
		"PK\x03\x04\x14\x00":                                   "cut off",
		"n\x00a\x00m\x00e\x00":                                 "CSV UTF-8",
	} {
		if _, err := read(t, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestTenBadCellsAreListedAtOnce(t *testing.T) {
	text := "name,hp,init\n"
	for row := range 20 {
		text += fmt.Sprintf("Foe %d,x,y\n", row)
	}
	if _, err := read(t, []byte(text)); err == nil || strings.Count(err.Error(), "not a whole number") != 10 {
		t.Error(err)
	}
}

// FuzzRoster requires that whatever is read comes back unchanged from an export, with no formula in it.
func FuzzRoster(f *testing.F) {
	for _, name := range []string{"clean.csv", "excel-europe.csv", "unicode-text.txt", "other-game.csv"} {
		f.Add(sample(f, name))
	}
	f.Add([]byte("name,weapon\n=1+1,@x\n'-,'n/a\n''+,'tis\n'Total,sum"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := read(t, data)
		if err != nil {
			return
		}
		exported, err := roster.Write(file.NPCs, roster.Armoury{})
		if err != nil {
			t.Fatal(err)
		}
		back, err := read(t, exported)
		if diff := cmp.Diff(file.NPCs, back.NPCs); err != nil || diff != "" || regexp.MustCompile(`(?m)^"?[=+@-]`).Match(exported) {
			t.Fatalf("%s\n%v\n%s", exported, err, diff)
		}
	})
}
