package render

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var escapedCharacter = regexp.MustCompile(`\\.`)

// FuzzShortName requires that a name fits, and that cutting it never frees a special character from its backslash.
func FuzzShortName(f *testing.F) {
	for _, name := range []string{strings.Repeat(`\`, 30), strings.Repeat("*", 40) + " 12", "a\n# b", `long name of one (\\\\\\\\)`, "👨‍👩‍👧‍👦👨‍👩‍👧‍👦", "https://a.example"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		short := shortName(name, crowdedName)
		bare := escapedCharacter.ReplaceAllString(short, "")
		if utf8.ValidString(name) && (units(short) > crowdedName || strings.ContainsAny(bare, "\\*_~`|<>#[]@\n")) {
			t.Fatalf("%q becomes %q", name, short)
		}
	})
}

func TestAnNPCKeepsItsNumber(t *testing.T) {
	if got := shortName("Goblin of the Eastern Marsh 11", crowdedName); got != "Goblin of t…11" {
		t.Error(got)
	}
}

func TestANamesakeKeepsWhoseTheyAre(t *testing.T) {
	if got := shortName("Samwise the Brave (Brann)", crowdedName); got != "Samwi… (Brann)" {
		t.Error(got)
	}
}

func TestLinesAreCutToFit(t *testing.T) {
	lines := strings.Fields(strings.Repeat("0123456789 ", 5) + "end")
	if got := firstLines(lines, 45); got != "0123456789\n0123456789\n… and 4 more" {
		t.Error(got)
	}
	if got := lastLines(lines, 20, "cut"); got != "cut\n0123456789\nend" {
		t.Error(got)
	}
}
