package theme

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

var wholly = cmp.AllowUnexported(Theme{}, line{})

func mustRead(t *testing.T, file string) *Theme {
	t.Helper()
	theme, err := Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

func asItIs(text string) string { return text }

func TestStockThemesLeaveOutNothing(t *testing.T) {
	for _, name := range StockNames() {
		theme := Stock(lang.EnglishCode, name)
		if theme.Name != name || theme.About == "" || len(theme.schools) == 0 || theme.WeaponName("unarmed") == "unarmed" {
			t.Errorf("%s lacks its name, its summary, its schools or a word for bare hands", name)
		}
		if len(theme.words) != len(allWords) || len(theme.icons) != len(allIcons) {
			t.Errorf("%s has %d words and %d icons", name, len(theme.words), len(theme.icons))
		}
		for _, spec := range moments {
			var distinct []string
			for _, each := range theme.lines[spec.moment] {
				distinct = append(distinct, each.String())
			}
			slices.Sort(distinct)
			if len(slices.Compact(distinct)) < 3 {
				t.Errorf("%s tells %s in fewer than three ways", name, spec.moment)
			}
		}
		for _, effect := range pressure.AllEffects() {
			if theme.lines[Moment(effect)] == nil {
				t.Errorf("%s does not tell %s", name, effect)
			}
		}
	}
}

func TestThemesWithoutSwordsHaveNone(t *testing.T) {
	swordplay := regexp.MustCompile(`(?i)blade|steel|swing|swung|parry|hilt`)
	for _, name := range []string{"guns", "magic", "wits"} {
		if found := swordplay.Find(Export(lang.English(), name)); found != nil {
			t.Errorf("%s has %q", name, found)
		}
	}
	if !swordplay.Match(Export(lang.English(), "blades")) {
		t.Error("the pattern finds nothing even in blades")
	}
}

func TestAnExportReadsBackWhole(t *testing.T) {
	for _, name := range StockNames() {
		read := mustRead(t, string(Export(lang.English(), name)))
		if read.base != Stock(lang.EnglishCode, name) {
			t.Errorf("%s is not based on the stock theme", name)
		}
		read.base = nil
		if diff := cmp.Diff(Stock(lang.EnglishCode, name), read, wholly); diff != "" {
			t.Error(diff)
		}
	}
}

const french = `name: Cape et épée
words:
  light: Botte
  and: et
lines:
  clash:
    - "{fighter} et {foe} croisent le fer."
    - "Égalité."
`

func TestWhatAThemeLeavesOutFallsBack(t *testing.T) {
	own := mustRead(t, french)
	cast := Cast{Fighter: "Ayla", Foe: "Brann"}
	for _, c := range []struct{ got, want string }{
		{own.Over(Stock(lang.EnglishCode, Blades)).Tell(Clash, 2, cast, asItIs), "Ayla et Brann croisent le fer."},
		{own.Over(Stock(lang.EnglishCode, Blades)).Tell(Fall, 0, cast, asItIs), "Ayla goes down, and stays there."},
		{own.Over(Stock(lang.EnglishCode, Blades)).Word("light"), "Botte"},
		{own.Over(Stock(lang.EnglishCode, Blades)).Word("heavy"), "Heavy"},
		{own.Over(Stock(lang.EnglishCode, Wuxia)).Word("rock"), "Mountain"},
		{mustRead(t, french+"based_on: Guns").Over(Stock(lang.EnglishCode, Wuxia)).Word("rock"), "Hold"},
		{mustRead(t, french+"based_on: guns").Over(Stock(lang.EnglishCode, Blades)).WeaponName("Sword"), "sidearm"},
		{mustRead(t, "name: blades\nwords: {light: Botte}").Over(Stock(lang.EnglishCode, Blades)).Word("heavy"), "Heavy"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestOnlyALinesOwnTextIsEscaped(t *testing.T) {
	own := mustRead(t, `{name: x, lines: {clash: "a {fighter} b { Foe }"}}`)
	if got := own.Tell(Clash, 0, Cast{Fighter: "{foe}", Foe: "c"}, strings.ToUpper); got != "A {foe} B c" {
		t.Error(got)
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	encoded := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(french)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for how, file := range map[string]string{
		"with a byte-order mark": "\ufeff" + french,
		"on Windows":             strings.ReplaceAll(french, "\n", "\r\n"),
		"on an old Mac":          strings.ReplaceAll(french, "\n", "\r"),
		"as UTF-16 LE":           encoded(unicode.LittleEndian),
		"as UTF-16 BE":           encoded(unicode.BigEndian),
		"with accents apart":     norm.NFD.String(french),
		"without a last newline": strings.TrimSpace(french),
		"with trailing blanks":   strings.ReplaceAll(french, "\n", " \t\n") + "\n\n",
		"between markers":        "---\n" + french + "---\n",
		"indented further":       strings.ReplaceAll(french, "  ", "    "),
		"with capital keys":      strings.NewReplacer("name:", "Name:", "clash:", "CLASH:").Replace(french),
		"with a wrapped line":    strings.Replace(french, " croisent", "\n      croisent", 1),
		"with emptied keys":      french + "  fall:\nicons:\nschools: ~\n",
	} {
		got, err := Read([]byte(file))
		if diff := cmp.Diff(mustRead(t, french), got, wholly); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", how, err, diff)
		}
	}
}

func TestABadFileIsRefusedWithItsLineAndCause(t *testing.T) {
	withLine := func(line string) string { return french + "    - " + line + "\n  fall: Fini.\n" }
	for file, want := range map[string]string{
		"":                     "the file is empty",
		"# only this":          "the file is empty",
		"name,health\nOrc,4":   `line 1: this must be lines of "key: value"`,
		"about: x":             "line 1: the theme has no name",
		"name: Default":        "line 1: \"default\" is how a command asks for no theme",
		"name: a\nabout: \xe9": "line 2: this is not UTF-8",

		french + "name: b":                           `line 9: "name" is on line 1 already`,
		french + "based_on: noir":                    `line 9: based_on must be a stock theme, not "noir"`,
		french + "  clahs: x":                        `line 9: there is no key "clahs" here: did you mean clash?`,
		french + "---\nname: b":                      "line 10: a second document",
		french + "icons: {light: x}":                 `line 9: "x" is not one of the icons`,
		"name: a\nwords:\n  light: heavy":            "line 3: light has the same name as heavy",
		"name: a\nwords:\n  rock: Mantis":            "line 3: rock has the same name as scissors",
		"name: a\nwords:\n  and:\n  - a":             "line 4: this takes one text",
		"name: &a a\nabout: *a":                      "line 1: a text cannot begin with &",
		french + "#" + strings.Repeat("x", MaxBytes): "over the limit of 128 KiB",

		withLine(`"{villain} lunges."`): "line 9: {villain} is no placeholder of this moment, which has {fighter} {weapon}",
		withLine(`"{fighter lunges."`):  "line 9: a brace has no partner",
		withLine(`"{{.Names}}"`):        "line 9: {.Names} is no placeholder",
		withLine(`" "`):                 "line 9: the text is missing",

		withLine(strings.Repeat("é", MaxLineLength+1)):              "line 9: the limit is 200 characters",
		withLine("a" + strings.Repeat(" {foe}", MaxPlaceholders+1)): "line 9: a line has 8 placeholders at most",
		french + strings.Repeat("    - \"{nobody}\"\n", 7):          "\nand 2 more",
	} {
		if theme, err := Read([]byte(file)); theme != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.300q gives %v, want %q", file, err, want)
		} else {
			wantWhollyFromCatalogue(t, file, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(french))
	f.Add([]byte("name: a\nbased_on: wits\nicons: {light: ⚔}\nweapons: {sword: pen}\nschools: [a]\nwords: {and: و}"))
	f.Add([]byte("name: &a [*a]\n? [a]\n: !!binary b\n<<: *a"))
	f.Fuzz(func(t *testing.T, file []byte) {
		theme, err := Read(file)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") && err != errEmpty && err != errEncoding && len(file) <= MaxBytes { //nolint:errorlint // Those are never wrapped.
				t.Errorf("the refusal has no line: %v", err)
			}
			return
		}
		whole := theme.Over(Stock(lang.EnglishCode, Wuxia))
		told := []string{whole.SchoolsOf([]string{"Ayla"})[0], whole.WeaponName("sword"), whole.Icon(ClashIcon), whole.Name}
		for _, word := range allWords {
			told = append(told, whole.Word(word))
		}
		for _, spec := range moments {
			cast := Cast{}
			for _, placeholder := range spec.allows {
				cast[placeholder] = "x"
			}
			told = append(told, whole.Tell(spec.moment, bytes.Count(file, []byte("-")), cast, asItIs))
		}
		for _, text := range told {
			if text == "" || strings.ContainsAny(text, "\n\r\x1b") {
				t.Errorf("the theme tells %q", text)
			}
		}
	})
}

func TestWideBracesAreNoSilentText(t *testing.T) {
	wantRefusal(t, "name: x\nlines:\n  fall: ｛fighter｝倒下", "line 3: write a placeholder with plain braces")
}

func TestNoStockLineGivesAFighterTheOthersWeapon(t *testing.T) {
	for _, name := range StockNames() {
		for _, slip := range []string{"{foe}'s {weapon}", "{fighter}'s {foe_weapon}"} {
			if strings.Contains(string(Export(lang.English(), name)), slip) {
				t.Errorf("%s has %s", name, slip)
			}
		}
	}
}
