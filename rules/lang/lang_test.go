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
	for _, entry := range messagesOf(EnglishCode) {
		pseudo := toPseudo(entry.Other)
		translated := func(text string) string { return untranslated.ReplaceAllString(text, "") }
		isLonger := 10*utf8.RuneCountInString(translated(pseudo)) >= 14*utf8.RuneCountInString(translated(entry.Other))
		if !isLonger || strings.ContainsAny(translated(pseudo), string(plainLetters)) || FromPseudo(pseudo) != entry.Other {
			t.Errorf("%s becomes %q", entry.ID, pseudo)
		}
	}
}

func TestALanguageIsFoundByItsLocaleOrAsPeopleTypeIt(t *testing.T) {
	for locale, want := range map[string]Code{"de": "de", "es-419": "es", "es-ES": "es", "en-GB": "en", "x-elvish": "fr", "": "fr"} {
		if got := ForLocale(locale, "fr"); got != want {
			t.Errorf("the locale %q gives %q, want %q", locale, got, want)
		}
	}
	for typed, want := range map[string]Code{"pt-br": "pt-BR", "pt": "pt-BR", "es_ES": "es", "deutsch": "de", "elvish": "", "": ""} {
		if got, found := CodeNamed(typed); got != want || found != (want != "") {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestAWordChangesBeforeTheSoundOfAName(t *testing.T) {
	french, spanish := Of("fr"), Of("es")
	for got, want := range map[string]string{
		french.Vocabulary().FitBefore("un coup de ", "épée"): "un coup d'",
		french.Vocabulary().FitBefore("De ", "**Ayla**"):     "D'",
		french.Vocabulary().FitBefore("le tour de ", "Hugo"): "le tour de ",
		french.Vocabulary().FitBefore("il garde ", "Ayla"):   "il garde ",
		spanish.List([]string{"Ana", "**Inés**"}):            "Ana e **Inés**",
		spanish.List([]string{"Ana", "Hielo"}):               "Ana y Hielo",
		spanish.Alternatives([]string{"Ana", "Orco"}):        "Ana u Orco",
		// A member's own words stay as they are.
		spanish.List([]string{"Eva y Inés", "Ana"}): "Eva y Inés y Ana",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMillionHasAPluralInEveryLanguage(t *testing.T) {
	for _, code := range Codes() {
		two, million := Of(code).Say("common.days", Count(2)), Of(code).Say("common.days", Count(1_000_000))
		if million != strings.Replace(two, "2", "1000000", 1) {
			t.Errorf("%s has %q beside %q", code, million, two)
		}
	}
}
