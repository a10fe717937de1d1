package theme

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"duelbot/rules/lang"

	"github.com/google/go-cmp/cmp"
)

const pirates = `name: Pirates
about: Fights on deck
words:
  light: Jab
  heavy: Broadside
weapons:
  sword: cutlass
schools:
  - the navy
  - the docks
lines:
  yield:
    - "{fighter} strikes the colours."
    - "Parley, says {fighter}."
  victory:
    - "The ship is {fighter}'s."
`

// The first two items of yield, on lines 13 and 14.
const (
	strikes = `    - "{fighter} strikes the colours."`
	parley  = `    - "Parley, says {fighter}."`
)

// piratesWith replaces each old text with the new one after it.
func piratesWith(oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(pirates)
}

// piratesQuoted has other marks around each quoted text.
func piratesQuoted(opening, closing string) string {
	return piratesWith(` "`, " "+opening, "\"\n", closing+"\n")
}

func wantRefusal(t *testing.T, file, want string) {
	t.Helper()
	theme, err := Read([]byte(file))
	if theme != nil || !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v\nwant %s\nfor:\n%s", err, want, file)
		return
	}
	wantWhollyFromCatalogue(t, file, err)
}

func TestTheReportedFiles(t *testing.T) {
	for name, clean := range map[string]string{
		"cause":  "name: Pirates\nabout: Fights on deck",
		"curly":  `{name: Noir, lines: {yield: "{fighter} drops the gun."}}`,
		"merged": `{name: Pirates, lines: {yield: ["First, {fighter} strikes the colours.", "Second, {fighter} asks for parley."]}}`,
	} {
		file, err := os.ReadFile("testdata/" + name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(mustRead(t, clean), mustRead(t, string(file)), wholly); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAFileAsPeopleTypeItReadsLikeTheCleanOne(t *testing.T) {
	for how, file := range map[string]string{
		"no space after a dash":        piratesWith("- ", "-"),
		"one dash without its space":   piratesWith(`- "Parley`, `-"Parley`),
		"no space after a colon":       piratesWith(": ", ":"),
		"a space before a colon":       piratesWith(":", "\u202f:"),
		"wide colons":                  piratesWith(": ", "：", ":", "："),
		"no-break spaces":              piratesWith(" ", "\u00a0"),
		"some no-break spaces":         piratesWith("  ", "\u00a0 ", ": ", ":\u00a0 ", "\n", "\u00a0\n"),
		"thin and wide spaces":         piratesWith("  ", "\u3000", ": ", ":\u2009", "- ", "-\u2003"),
		"spaces of no width":           piratesWith("  ", "\u200b  ", ": ", "\u200b:\ufeff ", "\n", "\u200e\n"),
		"tabs":                         piratesWith("  ", "\t", ": ", ":\t", "- ", "-\t"),
		"one tab":                      piratesWith("  heavy", "\theavy", parley, "\t"+parley[4:]),
		"blank lines of tabs":          piratesWith("\n", "\n\t\u00a0\n"),
		"en dashes":                    piratesWith("- ", "– "),
		"em dashes":                    piratesWith("- ", "—"),
		"bullets from Notes":           piratesWith("    - ", "\t•\t", "  - ", "\t◦\t"),
		"bullets from Word":            piratesWith("    - ", "\uf0b7\t", "  - ", "·   "),
		"a fence from a chat":          "```yaml\n" + pirates + "```",
		"wrapped with no quotes":       piratesWith("Fights on", "Fights\n  on", strikes, "    - {fighter} strikes\n      the colours."),
		"stars":                        piratesWith("- ", "* "),
		"soft line breaks":             piratesWith("\n", "\v"),
		"an item indented too far":     piratesWith(parley, "  "+parley, "  - the docks", "     - the docks"),
		"an item not indented":         piratesWith(parley, parley[4:]),
		"a key indented too far":       piratesWith("  heavy", "     heavy", "  victory", "    victory"),
		"a key indented too little":    piratesWith("  heavy", " heavy"),
		"all of it indented":           "    " + piratesWith("\n", "\n    "),
		"no quotes":                    piratesQuoted("", ""),
		"no quotes and no spaces":      piratesWith(`- "`, "-", `"`, ""),
		"curly quotes":                 piratesQuoted("“", "”"),
		"single curly quotes":          piratesQuoted("‘", "’"),
		"German quotes":                piratesQuoted("„", "“"),
		"single German quotes":         piratesQuoted("‚", "‘"),
		"French quotes":                piratesQuoted("«\u00a0", "\u00a0»"),
		"Danish quotes":                piratesQuoted("»", "«"),
		"Swedish quotes":               piratesQuoted("”", "”"),
		"a curly opening quote":        piratesQuoted("“", `"`),
		"a curly closing quote":        piratesQuoted(`"`, "”"),
		"curly quotes and a comment":   piratesQuoted("“", "” # the “best” one"),
		"curly quotes everywhere":      piratesWith("Pirates", "“Pirates”", "Jab", "‘Jab’", "sword: cutlass", "“sword”: „cutlass“", "the navy", "«the navy»"),
		"comments":                     piratesWith("Jab", "Jab # quick", "lines:", "lines: #mine", "deck", "deck  # short", "words:", "\t# words\nwords:"),
		"a text below its key":         piratesWith("name: ", "name:\n  ", `- "The ship`, `"The ship`),
		"a text beside its moment":     piratesWith("victory:\n    -", "victory:"),
		"a folded text":                piratesWith("Fights on deck", ">-\n  Fights on\n  deck"),
		"a wrapped text":               piratesWith("strikes the", "strikes\nthe"),
		"brackets":                     piratesWith("\n  - the navy\n  - the docks", " [the navy,\n  'the docks']", "\n  sword: cutlass", " {sword: cutlass}"),
		"a comment after no quotes":    piratesWith(parley, "    - Parley, says {fighter}. # rare"),
		"quotes around a key, as JSON": piratesWith("name:", `"name":`),
	} {
		got, toStore, err := Import([]byte(file), lang.EnglishCode)
		if diff := cmp.Diff(mustRead(t, pirates), got, wholly); err != nil || diff != "" {
			t.Errorf("%s: %v\n%.400s", how, err, diff)
			continue
		}
		stored, err := readStored(toStore)
		if diff := cmp.Diff(got, stored, wholly); err != nil || diff != "" {
			t.Errorf("%s, once stored: %v\n%s", how, err, diff)
		}
		if _, again, err := Import(toStore, lang.EnglishCode); err != nil || !bytes.Equal(again, toStore) {
			t.Errorf("%s, exported and imported again: %v\n%s", how, err, again)
		}
	}
}

func TestALineIsToldAsItWasMeant(t *testing.T) {
	const same = ""
	for typed, want := range map[string]string{
		`{fighter} yields.`:                       same,
		`{fighter}`:                               same,
		`One rule: no biting.`:                    same,
		`{fighter} says: "Enough."`:               same,
		`{fighter} says “enough”`:                 same,
		`“Enough!” cries {fighter}.`:              same,
		`“Halt,” says {fighter}, “or else.”`:      same,
		`„Halt“, ruft {fighter}, „genug!“`:        same,
		`« Assez ! », dit {fighter}, « pitié ! »`: same,
		`‘Halt,’ says {fighter}, ‘I’m done.’`:     same,
		`“住手，”{fighter}说，“够了。”`:                   same,
		`「降参だ」`:                                   same,
		`’Tis but a scratch.`:                     same,
		`{fighter}'s sword is the guards'`:        same,
		`— Assez, dit {fighter}.`:                 same,
		`[Laughs] {fighter} yields.`:              same,
		`*Sigh.* {fighter} yields - at last.`:     same,
		`…and {fighter} plays C# 100% flat \o/`:   same,
		`Null`:                                         same,
		`"“I yield!”"`:                                 `“I yield!”`,
		`"Round #1: \"go\""`:                           `Round #1: "go"`,
		`'{fighter}''s done.'`:                         `{fighter}'s done.`,
		`“Round #1: {fighter} yields.”`:                `Round #1: {fighter} yields.`,
		`“{fighter} says “no” and goes.”`:              `{fighter} says “no” and goes.`,
		`““No,” says {fighter}.”`:                      `“No,” says {fighter}.`,
		`“{fighter} says "no"”`:                        `{fighter} says "no"`,
		`”{fighter} säger ”nej” och går.”`:             `{fighter} säger ”nej” och går.`,
		`« {fighter} dit « non » et part. »`:           `{fighter} dit « non » et part.`,
		`‘{fighter}’s sword is on the guards’ table.’`: `{fighter}’s sword is on the guards’ table.`,
	} {
		if want == same {
			want = typed
		}
		theme, err := Read([]byte("name: x\nlines:\n  yield:\n    - " + typed))
		if err != nil {
			t.Errorf("%s: %v", typed, err)
		} else if got := fmt.Sprint(theme.lines[Yield]); got != "["+want+"]" {
			t.Errorf("%s is told as %s", typed, got)
		}
	}
}

func TestADoubtfulTextIsRefusedWithItsRealCause(t *testing.T) {
	for typed, want := range map[string]string{
		`'{fighter}'s sword falls.'`:       "an apostrophe ends the text early",
		`'Tis but a scratch.`:              "the apostrophe at the start opens a quotation",
		`"{fighter} says "no" and goes."`:  `a quotation mark ends the text early, before "no`,
		`"Enough!" cries {fighter}.`:       "a quotation mark ends the text early",
		`"{fighter} yields.`:               "the quotation mark at the start is never closed",
		`"{fighter} says “no”`:             "the quotation mark at the start is never closed",
		`“{fighter} yields.`:               "the quotation mark “ has no partner",
		`‘{fighter}’s done.`:               "the quotation mark ‘ has no partner",
		`{fighter} yields."`:               `the quotation mark " has no partner`,
		`{fighter} cède. »`:                "the quotation mark » has no partner",
		`"{fighter} yields".`:              "the . stands after the closing quotation mark",
		`“{fighter} yields.”,`:             "the , stands after the closing quotation mark",
		`{fighter} is #1.`:                 "the # would turn the rest into a comment",
		`{fighter} is no longer # 1.`:      "the # would turn the rest into a comment",
		`{fighter} draws a # in the sand.`: "the # would turn the rest into a comment",
		`#1 is {fighter}.`:                 "the # would turn the rest into a comment",
		`"left\right"`:                     "inside quotes, a backslash must be written twice",
		`"\o/"`:                            "inside quotes, a backslash must be written twice",
		`"{fighter} is "#1"."`:             "a quotation mark ends the text early",
		`"One." - "Two."`:                  "two texts share this line",
		`“One.” - “Two.”`:                  "two texts share this line",
		`“One.”, “Two.”`:                   "two texts share this line",
		`- "One."`:                         "this line has two dashes",
		`fall:`:                            `the colon makes "fall" look like a key`,
		"|\n      One.\n      Two.":        "the | would run the lines below it together",
		">\n      - One.\n      - Two.":    "the > would run the lines below it together",
		"One.\x1a":                         "this line has the invisible control character U+001A",
		"“”":                               "the text is missing",
		"":                                 "the text is missing",
	} {
		wantRefusal(t, piratesWith(strikes, "    - "+typed), "line 13: "+want)
	}
}

func TestADoubtfulLayoutIsRefusedWithItsRealCause(t *testing.T) {
	for file, want := range map[string]string{
		piratesWith(parley, `      "Parley."`):                            "line 14: this line has no dash",
		piratesWith(parley, `    Parley.`):                                "line 14: this line has no dash",
		piratesWith(parley, `      One rule: no biting.`):                 "line 14: this line has no dash",
		piratesWith(parley, `  The captain says:`):                        "line 14: this line has no dash",
		piratesWith(strikes, `    {fighter} strikes.`):                    "line 13: this line has no dash",
		piratesWith(strikes, "    One.", parley, "    Two."):              "line 13: this line has no dash",
		piratesWith(strikes, "    - One.", parley, "      Two."):          "line 14: this line has no dash",
		piratesWith(strikes, "    - one falls", parley, "      two fall"): "line 14: this line has no dash",
		piratesWith(strikes, "    - „Eins“", parley, "      zwei."):       "line 14: this line has no dash",
		piratesWith("- the docks", "  the docks"):                         "line 10: this line has no dash",
		piratesWith(strikes, `    1. One.`):                               "line 13: begin each line of a list with a dash",
		piratesWith(parley, `    Victory: at last.`):                      "line 14: victory is indented further than the key above",
		piratesWith(`colours."`, `colours.`, `"Parley`, `Parley`):         "line 13: the quotation mark at the start is never closed",
		piratesWith("victory:", "victory"):                                "line 15: victory needs a colon",
		piratesWith("victory:", "victory;"):                               "line 15: victory needs a colon",
		piratesWith("lines:", "lines"):                                    "line 11: lines needs a colon",
		piratesWith("heavy:", "heavy"):                                    `line 5: this must be lines of "key: value", and this one has no colon`,
		piratesWith("about:", "  "):                                       `line 2: this must be lines of "key: value", and this one has no colon`,
		piratesWith("about:", " about:"):                                  "line 2: about is indented: begin it at the left edge",
		piratesWith("about:", "\u00a0about:"):                             "line 2: about is indented by a no-break space",
		piratesWith("about:", "\tabout:"):                                 "line 2: about is indented by a tab",
		piratesWith("victory:\n    -", "victory"):                         "line 15: victory needs a colon",
		piratesWith("schools:", "  schools:"):                             "line 8: schools is indented",
		piratesWith("  victory:", "victory:"):                             `line 15: victory is in the wrong place: it must be indented below the line "lines:"`,
		piratesWith("  heavy:", "heavy:"):                                 `line 5: heavy is in the wrong place`,
		piratesWith("  light:", "light:"):                                 `line 4: light is in the wrong place`,
		piratesWith("words:\n", ""):                                       `line 3: light is in the wrong place`,
		piratesWith("lines:\n", ""):                                       `line 11: yield is in the wrong place`,
		piratesWith("cutlass", "cutlass\n  fall: {fighter} falls."):       "line 8: this is under weapons",
		piratesWith("  light:", "  - light:"):                             `line 4: this must be lines of "key: value", with no dash`,
		piratesWith("  heavy:", "  - heavy:"):                             "line 5: a dash begins a list, and light on line 4 takes only one text",
		piratesWith("  yield:\n", ""):                                     "line 12: a moment must come first",
		piratesWith("yield:\n    -", "yield:"):                            "line 12: yield has a list below it",
		piratesWith("victory:\n   ", "victory:"):                          "line 15: a list begins on the line below its key",
		piratesWith("Pirates\n", "Pirates "):                              `line 1: the colon makes "about" look like a key`,
		piratesWith("cutlass", "cutlass club: pin"):                       `line 7: the colon makes "club" look like a key`,
		piratesWith("Pirates", "Crew # 5"):                                "line 1: the # would turn the rest into a comment",
		piratesWith("\n  - the navy\n  -", " the navy,"):                  "line 8: commas do not make a list",
		"name: x\nschools: [“a”, “b”]":                                    "line 2: inside brackets, put each text in straight quotes, and not in curly ones",
		"name: x\nschools: [a, b\nabout: y":                               "line 2: the [ is never closed",
		"name: x\nlines:\n  fall: [{fighter} falls.]":                     "line 3: inside these brackets, put each text in straight quotes",
		"name: x\nschools: [a\n  b]":                                      "line 2: inside these brackets",
		"name: x\nlines:\n  fall: >\n    One.\n    Two.":                  "line 3: the > would run the lines below it together",
		piratesWith("  sword:", "sword:"):                                 `line 7: there is no section "sword": if that is a weapon, it must be indented`,
		`{\rtf1\ansi name: x}`:                                            "line 1: this is rich text",
	} {
		wantRefusal(t, file, want)
	}
}

func TestAFileInJSONIsRead(t *testing.T) {
	got := mustRead(t, "{\n\t\"name\": \"x\",\n\t\"bodily_harm\": false,\n\t\"schools\": [\n\t\t\"“a” [1\",\n\t\t\"b\"\n\t]\n}")
	if fmt.Sprint(got.schools) != "[“a” [1 b]" || got.DoesBodilyHarm() {
		t.Errorf("got %+v", got)
	}
}

func TestAFileThatNeedsNoTidyingIsStoredAsItIs(t *testing.T) {
	file := []byte("\ufeff" + piratesWith("\n", "\r\n", "  ", "    "))
	if _, toStore, err := Import(file, lang.EnglishCode); err != nil || !bytes.Equal(toStore, file) {
		t.Errorf("%v: %q", err, toStore)
	}
}

func TestAStoredFileReadsAsItDidWhenItWasImported(t *testing.T) {
	for typed, want := range map[string]string{
		`- “One.”`:                 `“One.”`,
		"-\"One.\"\n    -\"Two.\"": `-"One." -"Two."`,
		"- One.\n      Two.":       "One. Two.",
		"- Round # 1":              "Round",
		`- "left\right"`:           "left ight",
	} {
		file := []byte("name: “Old”\nwords: {escape: Yield}\nlines:\n  yield:\n    " + typed)
		read, err := Find(IDOf(file), func() ([]byte, error) { return file, nil })
		old := read()
		if err != nil || old == nil {
			t.Fatalf("%s no longer opens: %v", typed, err)
		}
		if got := old.Tell(Yield, 0, nil, asItIs); got != want || old.Name != "“Old”" || old.Word("escape") != "Yield" {
			t.Errorf("%s is now %q, in %+v", typed, got, old)
		}
	}
}

func TestATinyFileIndentedWithTabsIsRead(t *testing.T) { mustRead(t, "\t\t\tname: x") }
