package lang

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestListsNumbersAndDates(t *testing.T) {
	l := English()
	for got, want := range map[string]string{
		l.List([]string{"a"}):                               "a",
		l.List([]string{"a", "b", "c"}):                     "a, b and c",
		l.Alternatives([]string{"a", "b"}):                  "a or b",
		l.Duration(25*time.Hour + 30*time.Minute):           "1 day 1 hour 30 minutes",
		l.Percent(0.666):                                    "67%",
		l.Date(time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)): "1 March 2027",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAGoErrorReachesTheLogAndNoMember(t *testing.T) {
	err := Error("common.list", Text("First", "a file"), Cause("Last", io.ErrUnexpectedEOF))
	if got := English().Explain(err); got != "a file and something unexpected went wrong" {
		t.Errorf("a member reads %q", got)
	}
	if err.Error() != "a file and unexpected EOF" || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("the log has %q", err)
	}
}

func TestAMembersTextIsQuotedOnceAndIsNoTemplate(t *testing.T) {
	cause := Error("common.alternatives", Text("First", "x"), Text("Last", "y"))
	phrase := New("common.list", Text("First", "{{.Last}}"), Cause("Last", cause))
	if got := English().Render(phrase, func(text string) string { return "<" + text + ">" }); got != "<{{.Last}}> and <x or y>" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyACommandWithoutOptionsBecomesALink(t *testing.T) {
	l := English().WithCommandLinks(map[string]string{"duel start": "</duel start:7>"})
	if got := l.List([]string{"`/duel start`", "`/duel start npc:Mook`"}); got != "</duel start:7> and `/duel start npc:Mook`" {
		t.Errorf("got %q", got)
	}
}

func TestAPseudoEntryIsMarkedAndLongerAndHasNoPlainLetter(t *testing.T) {
	for _, entry := range englishMessages() {
		pseudo := toPseudo(entry.Other)
		translated := func(text string) string { return untranslated.ReplaceAllString(text, "") }
		isLonger := 10*utf8.RuneCountInString(translated(pseudo)) >= 14*utf8.RuneCountInString(translated(entry.Other))
		if !isLonger || strings.ContainsAny(translated(pseudo), string(plainLetters)) || FromPseudo(pseudo) != entry.Other {
			t.Errorf("%s becomes %q", entry.ID, pseudo)
		}
	}
}
