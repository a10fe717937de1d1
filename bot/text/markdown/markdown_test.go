package markdown

import (
	"strings"
	"testing"
	"unicode/utf8"

	"duelbot/rules/names"
)

// FuzzShortName requires that a name fits, and that cutting it never frees a special character from its backslash.
func FuzzShortName(f *testing.F) {
	for _, name := range []string{strings.Repeat(`\`, 30), strings.Repeat("*", 40) + " 12", "a\n# b", `long name of one (\\\\\\\\)`, "👨‍👩‍👧‍👦👨‍👩‍👧‍👦", "https://a.example", `\<:ab:1>*`, "שרה של הביצה הגדולה"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		short := strings.Trim(ShortName(name, CrowdedNameLength), "\u2068"+"\u2069")
		short = names.ServerEmoji.ReplaceAllString(short, "🙂")
		bare := escapedCharacter.ReplaceAllString(short, "")
		if utf8.ValidString(name) && (Length(short) > CrowdedNameLength || strings.ContainsAny(bare, "\\*_~`|<>#[]@\n")) {
			t.Fatalf("%q becomes %q", name, short)
		}
	})
}

func TestHowAMembersTextIsShown(t *testing.T) {
	const crown = "<:iron_crown:123456789012345678>"
	for _, c := range []struct{ what, got, want string }{
		{"an emoji", Escape("*The* " + crown + " <@1>"), `\*The\* ` + crown + ` \<\@1\>`},
		{"an emoji in a name", ShortName("Rex "+crown, CrowdedNameLength), "Rex " + crown},
		{"an emoji in a name that is cut", ShortName(crown+" Rex the Unready", CrowdedNameLength), `:iron\_crown:…`},
		{"an emoji in a label", PlainText("Rex " + crown), "Rex :iron_crown:"},
		{"a right-to-left name", BoldName("שרה"), "**\u2068שרה\u2069**"},
		{"an override of direction", BoldName("Ayla\u202e"), "**Ayla**"},
		{"a title", ForTitle(Escape("Jean-Luc* vs _Q_")), `Jean-Luc* vs \_Q\_`},
	} {
		if c.got != c.want {
			t.Errorf("%s is %q, want %q", c.what, c.got, c.want)
		}
	}
}

func TestNamesThatBeginAlikeAreCutApart(t *testing.T) {
	for whole, want := range map[string]string{
		"Captain Blackwood, Captain Blackburn, Ayla":              "…Blackwood, …Blackburn, Ayla",
		"Goblin of the East Marsh, Goblin of the West Marsh":      "…East Marsh, …West Marsh",
		"Sir Percivale, Sir Percivale the Younger":                "Sir Percivale, …the Younger",
		"Rumpelstiltskinson, Rumpelstiltskinsdottir":              "Rumpelstilts…1, Rumpelstilts…2",
		"Goblin of the Marsh 1, Goblin of the Marsh 2, Grimbold?": "Goblin of th…1, Goblin of th…2, Grimbold?",
	} {
		if got := strings.Join(ShortNames(strings.Split(whole, ", "), CrowdedNameLength), ", "); got != want {
			t.Errorf("%s are cut to %s, want %s", whole, got, want)
		}
	}
}

func TestAnNPCKeepsItsNumber(t *testing.T) {
	if got := ShortName("Goblin of the Eastern Marsh 11", CrowdedNameLength); got != "Goblin of t…11" {
		t.Error(got)
	}
}

func TestANamesakeKeepsWhoseTheyAre(t *testing.T) {
	if got := ShortName("Samwise the Brave (Brann)", CrowdedNameLength); got != "Samwi… (Brann)" {
		t.Error(got)
	}
}

func TestLinesAreCutToFit(t *testing.T) {
	lines := strings.Fields(strings.Repeat("0123456789 ", 5) + "end")
	if got := FirstLines(lines, 35); got != "0123456789\n0123456789\n… (+4)" {
		t.Error(got)
	}
	if got := LastLines(lines, 20, "cut"); got != "cut\n0123456789\nend" {
		t.Error(got)
	}
}
