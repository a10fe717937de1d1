package render

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzControl(f *testing.F) {
	for _, id := range []string{"1:move:12:3::bid rock paper", "1:aim:1:1:11:", "1:history:0:0::2:77:9", "1:end:1:1:12:-1", "1:::::", ""} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		control, err := ParseControl(id)
		if err != nil {
			return
		}
		control.HistoryQuery()
		control.Shelf()
		if again, err := ParseControl(control.String()); err != nil || again != control {
			t.Fatalf("%+v comes back as %+v, %v", control, again, err)
		}
	})
}

var escapedCharacter = regexp.MustCompile(`\\.`)

// FuzzShortName requires that a name fits, and that cutting it never frees a special character from its backslash.
func FuzzShortName(f *testing.F) {
	for _, name := range []string{strings.Repeat(`\`, 30), strings.Repeat("*", 40) + " 12", "a\n# b", "👨‍👩‍👧‍👦👨‍👩‍👧‍👦", "https://a.example"} {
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

func TestLinesAreCutToFit(t *testing.T) {
	lines := strings.Fields(strings.Repeat("0123456789 ", 5) + "end")
	if got := firstLines(lines, 45); got != "0123456789\n0123456789\n… and 4 more" {
		t.Error(got)
	}
	if got := lastLines(lines, 20, "cut"); got != "cut\n0123456789\nend" {
		t.Error(got)
	}
}
