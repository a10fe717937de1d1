package roster_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/sheet"
)

// The tests of this package read through these functions. So whatever is wrong with any of their files,
// cells and lists is also said in the pseudo-language, where English that is left in the code shows.

func read(t *testing.T, data []byte) (roster.File, error) {
	t.Helper()
	translated, err := roster.ReadOver(lang.Pseudo(), roster.Upload{Data: data}, match.DefaultSheet(), roster.Armoury{})
	wantExplained(t, string(data), err)
	notes := append(slices.Clone(translated.Ignored), translated.Warning())
	for _, row := range translated.LeftOut {
		notes = append(notes, lang.Pseudo().Render(row.Phrase(), nil))
	}
	wantNoEnglish(t, string(data), strings.Join(notes, "\n"))
	if err != nil {
		return roster.File{}, err
	}
	return roster.Read(roster.Upload{Data: data})
}

func apply(t *testing.T, n *sheet.Fighter, cells roster.Cells) []roster.CellError {
	t.Helper()
	problems := roster.Apply(lang.EnglishCode, n, roster.Armoury{}, cells)
	for _, problem := range problems {
		wantExplained(t, fmt.Sprint(cells), problem.Err)
	}
	return problems
}

func wantExplained(t *testing.T, input string, err error) {
	t.Helper()
	if err == nil {
		return
	}
	explanation := lang.Pseudo().Explain(err)
	if lang.FromPseudo(explanation) != lang.FromPseudo(err.Error()) {
		t.Errorf("a member is told %q in place of %q", explanation, err)
	}
	wantNoEnglish(t, input, explanation)
}

var plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// typedWords are the same in every language: the columns, the values of cells, and the start of a link.
var typedWords = func() string {
	header, _ := roster.Write(nil, roster.Armoury{})
	return fmt.Sprint(string(header), npc.Styles(), "defend evade https ",
		"brutal rattle steady daze stun poison disarm drain armour focus riposte")
}()

// wantNoEnglish fails for a plain word that is neither in the input nor one that a member types.
func wantNoEnglish(t *testing.T, input, pseudo string) {
	t.Helper()
	known := plainWord.FindAllString(strings.ToLower(typedWords), -1)
	input = strings.ToLower(strings.ReplaceAll(input, "\x00", "")) // One sample is in UTF-16.
	for _, word := range plainWord.FindAllString(strings.ToLower(pseudo), -1) {
		if !slices.Contains(known, word) && !strings.Contains(input, word) {
			t.Errorf("%.60q gives %q, whose %q is not from the catalogue", input, pseudo, word)
			return
		}
	}
}

func TestEveryReasonToLeaveARowOutHasAnEntry(t *testing.T) {
	for _, reason := range []roster.Reason{
		roster.TitleOrNote, roster.Totals, roster.OtherTable, roster.NoName, roster.NumberInName,
	} {
		row := roster.LeftOutRow{Number: 2, Text: `6'2"`, Reason: reason}
		if got := row.String(); !strings.HasPrefix(got, `row 2 ("6'2\""): `) {
			t.Errorf("%s gives %s", reason, got)
		}
	}
}

func TestAColumnWithoutAHeaderIsNamedInTheReadersLanguage(t *testing.T) {
	file, err := read(t, []byte("name,,hp\nOrc,big,3"))
	if err != nil || !slices.Equal(file.Ignored, []string{"column 2, which has no header"}) {
		t.Errorf("it ignores %q, %v", file.Ignored, err)
	}
}
