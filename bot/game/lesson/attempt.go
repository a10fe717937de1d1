package lesson

import (
	"slices"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// attempt is a course that a learner is playing through.
type attempt struct {
	course Course
	match  match.Match
	// played has the learner's move in each step so far, as its place among those on offer.
	played []int
	// news and remark are of the last move.
	news   []rules.Event
	remark lang.Phrase
}

func begin(c Course) (*attempt, error) {
	turn, err := match.Begin(c.Setup)
	if err != nil {
		return nil, err
	}
	a := &attempt{course: c, match: turn.After}
	return a, a.prepare()
}

func (a *attempt) isOver() bool { return len(a.played) == len(a.course.Steps) }

func (a *attempt) currentStep() Step { return a.course.Steps[len(a.played)] }

func (a *attempt) verbs() []rules.Verb {
	if a.isOver() {
		return nil
	}
	return rules.VerbsOf(a.match.Sight(Learner).Moves())
}

// follow plays the moves of a path.
func (a *attempt) follow(path Path) error {
	for _, place := range path.Earlier {
		verbs := a.verbs()
		if place < 0 || place >= len(verbs) {
			return ErrNoSuchPage
		}
		if err := a.play(verbs[place]); err != nil {
			return err
		}
	}
	if path.Move == "" {
		return nil
	}
	return a.play(path.Move)
}

// play makes the learner's move, and goes on to the next step unless the coach takes the move back.
func (a *attempt) play(verb rules.Verb) error {
	place := slices.Index(a.verbs(), verb)
	if place < 0 {
		return ErrNoSuchPage
	}
	step := a.currentStep()
	turn, err := step.resolve(a.match, verb)
	if err != nil {
		return err
	}
	a.news = turn.After.Tell(turn.Events, learnerAudience)
	a.remark = step.Remark(Outcome{Verb: verb, Events: a.news, Table: turn.After.Sight(Learner).View()})
	if verb == step.TakeBack {
		return nil
	}
	a.match, a.played = turn.After, append(a.played, place)
	return a.prepare()
}

// resolve plays the partner's move, if the rules ask for one, and then the learner's.
func (s Step) resolve(m match.Match, verb rules.Verb) (match.Transition, error) {
	dice := &rules.Script{Faces: s.Dice}
	if m.Waiting().Has(Partner) {
		move := rules.Untargeted(s.Partner(m.Sight(Partner).View()))
		sealed, err := m.Apply(match.Entry{Seat: Partner, Move: move}, dice)
		if err != nil {
			return match.Transition{}, err
		}
		m = sealed.After
	}
	return m.Apply(match.Entry{Seat: Learner, Move: rules.Untargeted(verb)}, dice)
}

// prepare makes the coach's changes for the current step.
func (a *attempt) prepare() error {
	if a.isOver() {
		return nil
	}
	for _, entry := range a.currentStep().Prepare {
		turn, err := a.match.Apply(entry, &rules.Script{}) // A GM's change rolls nothing.
		if err != nil {
			return err
		}
		a.match = turn.After
	}
	return nil
}

var learnerAudience = rules.Audience{Seats: rules.SeatsOf(Learner)}

func (a *attempt) page(l lang.Language, words *theme.Theme) Page {
	l = words.In(l)
	view := a.match.View(learnerAudience)
	next := Step{Topic: "lesson.last_topic", Teach: Says(a.course.Closing)}
	if !a.isOver() {
		next = a.currentStep()
	}
	page := Page{
		Rules:        a.course.Setup.Rules,
		Theme:        words,
		Setup:        a.course.Setup,
		Match:        view,
		Step:         len(a.played) + 1,
		Steps:        len(a.course.Steps),
		News:         a.news,
		Topic:        l.Say(next.Topic),
		Teaching:     l.Render(next.Teach(view.Table), nil),
		NeedsSecrets: next.NeedsSecrets,
		Verbs:        a.verbs(),
		played:       a.played,
	}
	if a.remark.Key != "" {
		page.Remark = l.Render(a.remark, nil)
	}
	return page
}
