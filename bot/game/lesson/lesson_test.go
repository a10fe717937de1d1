package lesson_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/game/lesson"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// press is one move, with the page that offered it and the page that it led to.
type press struct {
	*testing.T
	verb          rules.Verb
	before, after lesson.Page
}

func open(t *testing.T, path lesson.Path) lesson.Page {
	t.Helper()
	page, err := rulesets.Must(path.Rules).Lesson().Open(lang.English(), path, theme.Rulebook(lang.EnglishCode))
	if err != nil {
		t.Fatalf("%+v: %v", path, err)
	}
	return page
}

// instead returns the press that another move would have been.
func (p press) instead(verb rules.Verb) press {
	return press{p.T, verb, p.before, openOnce(p.T, p.before.After(verb))}
}

// opened holds the pages that any test has walked to, by path. Opening one plays its lesson from the start.
var opened = map[string]lesson.Page{}

func openOnce(t *testing.T, path lesson.Path) lesson.Page {
	t.Helper()
	key := fmt.Sprintf("%#v", path)
	if _, known := opened[key]; !known {
		opened[key] = open(t, path)
	}
	return opened[key]
}

// everyPress visits each move on each page of a lesson.
func everyPress(t *testing.T, name rules.Name, visit func(press)) {
	var walk func(lesson.Page)
	walk = func(page lesson.Page) {
		for _, verb := range page.Verbs {
			next := openOnce(t, page.After(verb))
			visit(press{t, verb, page, next})
			if t.Failed() {
				t.Fatalf("that was after %+v", page.After(verb))
			}
			if next.Step > page.Step {
				walk(next)
			}
		}
	}
	walk(open(t, lesson.Path{Rules: name}))
}

// claims has phrases of the coach's, each with what must hold wherever it is said.
type claims map[string]func(press) bool

// checkClaims holds the coach to each remark on a move, and to each teaching before one, on every path.
func checkClaims(t *testing.T, name rules.Name, all claims) {
	said := map[string]bool{}
	everyPress(t, name, func(p press) {
		for phrase, holds := range all {
			if !strings.Contains(p.before.Teaching, phrase) && !strings.Contains(p.after.Remark, phrase) {
				continue
			}
			said[phrase] = true
			if !holds(p) {
				t.Errorf("%q is false: %+v", phrase, p.after.News)
			}
		}
	})
	for phrase := range all {
		if !said[phrase] {
			t.Errorf("the coach never says %q", phrase)
		}
	}
}

func TestEveryPathReachesTheLastPage(t *testing.T) {
	for _, name := range match.RuleSets() {
		t.Run(string(name), func(t *testing.T) {
			ends := 0
			everyPress(t, name, func(p press) {
				page := p.after
				switch {
				case page.Remark == "" || page.Teaching == "" || len(page.News) == 0:
					t.Errorf("a part of the page is missing: %+v", page)
				case page.IsLast():
					ends++
				case page.Match.Over || len(page.Verbs) == 0:
					t.Error("a dead end")
				case len(page.Verbs) > 10:
					t.Error("a custom id has only one digit for a move")
				case page.Step == p.before.Step && !strings.Contains(page.Remark, "taken it back"):
					t.Error("the lesson stands still, and does not say why")
				}
				if text := page.Remark + " " + page.Topic + " " + page.Teaching; strings.ContainsAny(text, "{}%") || strings.Contains(text, "  ") {
					t.Errorf("a word is missing from %q", text)
				}
			})
			t.Logf("%d paths", ends)
		})
	}
}

func TestAPathThatNoPageOffersLeadsNowhere(t *testing.T) {
	for why, path := range map[string]lesson.Path{
		"an unknown move":       {Rules: rules.Pressure, Move: "dance"},
		"a yield":               {Rules: rules.Pressure, Move: rules.Yield},
		"a move out of turn":    {Rules: rules.Swords, Move: "throw rock"},
		"a place past the last": {Rules: rules.Pressure, Earlier: []int{5}, Move: "light"},
		"a negative place":      {Rules: rules.Pressure, Earlier: []int{-1}, Move: "light"},
		"no last move":          {Rules: rules.Pressure, Earlier: []int{0}},
		"a move after the end":  {Rules: rules.Pressure, Earlier: slices.Repeat([]int{0}, 6), Move: "light"},
	} {
		if _, err := rulesets.Must(path.Rules).Lesson().Open(lang.English(), path, theme.Rulebook(lang.EnglishCode)); !errors.Is(err, lesson.ErrNoSuchPage) {
			t.Errorf("%s gives %v", why, err)
		}
	}
}
