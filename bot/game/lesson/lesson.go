// Package lesson is a coached duel of a few presses, on the real rules, against a scripted partner and with
// scripted dice. It keeps nothing: each page comes of replaying the learner's moves from the start.
// It knows nothing of Discord, and adds no markup.
package lesson

import (
	"errors"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// The seats of a lesson.
const (
	Learner rules.Seat = 0
	Partner rules.Seat = 1
)

// PartnerName is the ready-made foe who is the sparring partner, by its English name.
const PartnerName = "Mook"

// Path is the way to a page. One without moves leads to the first.
type Path struct {
	Rules rules.Name
	// Earlier has each move before the last, as its place among those on offer. Spelled out, they would not fit a button.
	Earlier []int
	// Move is the last.
	Move rules.Verb
}

// ErrNoSuchPage is a path that no page of a lesson offers.
var ErrNoSuchPage = errors.New("no such page in the lesson")

// Page is a lesson as the learner sees it between two presses.
type Page struct {
	Rules rules.Name
	Theme *theme.Theme
	Setup match.Setup
	// Match is what the learner knows of the match.
	Match match.View
	// Step counts from 1 to Steps. On the last page it is one more.
	Step, Steps int

	// News is what the last move brought about, and Remark what the coach says of that move.
	News   []rules.Event
	Remark string
	// Topic names the next idea, and Teaching explains it.
	Topic, Teaching string
	// NeedsSecrets is set if what only the learner knows is to be shown with the teaching.
	NeedsSecrets bool
	// Verbs lists the learner's legal moves. It is empty on the last page.
	Verbs []rules.Verb

	played []int
}

// IsFirst reports whether the learner has yet to move.
func (p Page) IsFirst() bool { return len(p.played) == 0 }

// IsLast reports whether the lesson is over.
func (p Page) IsLast() bool { return p.Step > p.Steps }

// After returns the path that one of the page's moves leads to.
func (p Page) After(verb rules.Verb) Path { return Path{Rules: p.Rules, Earlier: p.played, Move: verb} }

// Open replays a path through a course, and returns its page in the words of a theme that leaves nothing out.
func (c Course) Open(l lang.Language, path Path, words *theme.Theme) (Page, error) {
	if len(path.Earlier) > 0 && path.Move == "" {
		return Page{}, ErrNoSuchPage
	}
	a, err := begin(c)
	if err != nil {
		return Page{}, err
	}
	if err := a.follow(path); err != nil {
		return Page{}, err
	}
	return a.page(l, words), nil
}
