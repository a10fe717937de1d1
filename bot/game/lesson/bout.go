package lesson

import (
	"slices"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
)

// bout is a course that is being played through.
type bout struct {
	course course
	match  match.Match
	// played has the learner's move in each step so far, as its place among those on offer.
	played []int
	// news and remark are of the last move.
	news   []rules.Event
	remark string
}

func begin(c course) (*bout, error) {
	turn, err := match.Begin(c.setup)
	if err != nil {
		return nil, err
	}
	b := &bout{course: c, match: turn.After}
	return b, b.prepare()
}

func (b *bout) isOver() bool { return len(b.played) == len(b.course.steps) }

func (b *bout) stepAtHand() step { return b.course.steps[len(b.played)] }

func (b *bout) verbs() []rules.Verb {
	if b.isOver() {
		return nil
	}
	var verbs []rules.Verb
	for _, move := range b.match.Sight(Learner).Moves() {
		verbs = append(verbs, move.Verb)
	}
	return verbs
}

// follow plays the moves of a path.
func (b *bout) follow(path Path) error {
	for _, place := range path.Earlier {
		verbs := b.verbs()
		if place < 0 || place >= len(verbs) {
			return ErrNoSuchPage
		}
		if err := b.play(verbs[place]); err != nil {
			return err
		}
	}
	if path.Move == "" {
		return nil
	}
	return b.play(path.Move)
}

// play makes the learner's move, and goes on to the next step unless the coach takes the move back.
func (b *bout) play(verb rules.Verb) error {
	place := slices.Index(b.verbs(), verb)
	if place < 0 {
		return ErrNoSuchPage
	}
	step := b.stepAtHand()
	turn, err := step.resolve(b.match, verb)
	if err != nil {
		return err
	}
	b.news = turn.After.Tell(turn.Events, learnersEyes)
	b.remark = step.remark(outcome{verb: verb, events: b.news, table: turn.After.Sight(Learner).View()})
	if verb == step.takeBack {
		return nil
	}
	b.match, b.played = turn.After, append(b.played, place)
	return b.prepare()
}

// resolve plays the partner's move, if the rules ask for one, and then the learner's.
func (s step) resolve(m match.Match, verb rules.Verb) (match.Transition, error) {
	dice := &rules.Script{Faces: s.dice}
	if m.Waiting().Has(Partner) {
		move := rules.Untargeted(s.partner(m.Sight(Partner).View()))
		sealed, err := m.Apply(match.Entry{Seat: Partner, Move: move}, dice)
		if err != nil {
			return match.Transition{}, err
		}
		m = sealed.After
	}
	return m.Apply(match.Entry{Seat: Learner, Move: rules.Untargeted(verb)}, dice)
}

// prepare makes the coach's changes for the step at hand.
func (b *bout) prepare() error {
	if b.isOver() {
		return nil
	}
	for _, entry := range b.stepAtHand().prepare {
		turn, err := b.match.Apply(entry, &rules.Script{}) // A GM's change rolls nothing.
		if err != nil {
			return err
		}
		b.match = turn.After
	}
	return nil
}

var learnersEyes = rules.Audience{Seats: rules.SeatsOf(Learner)}

func (b *bout) page(toldIn *theme.Theme) Page {
	view := b.match.View(learnersEyes)
	next := step{topic: "That is the lesson", teach: says(b.course.closing)}
	if !b.isOver() {
		next = b.stepAtHand()
	}
	return Page{
		Rules:        b.course.setup.Rules,
		Theme:        toldIn,
		Setup:        b.course.setup,
		Match:        view,
		Public:       b.match.View(rules.Audience{}),
		Step:         len(b.played) + 1,
		Steps:        len(b.course.steps),
		News:         b.news,
		Remark:       inWordsOf(toldIn, b.remark),
		Topic:        inWordsOf(toldIn, next.topic),
		Teaching:     inWordsOf(toldIn, next.teach(view.Table)),
		NeedsSecrets: next.needsSecrets,
		Verbs:        b.verbs(),
		played:       b.played,
	}
}
