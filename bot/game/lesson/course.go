package lesson

import (
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// Course is the script of one rule set's lesson.
type Course struct {
	Setup match.Setup
	Steps []Step
	// Closing is what the coach says on the last page.
	Closing lang.Key
}

// Step is one idea, and the one press that tries it out.
type Step struct {
	Topic lang.Key
	// Prepare is what the coach changes first, as a GM would, so that the idea shows whatever was played before.
	Prepare []match.Entry
	// Teach explains the idea, from what the learner can see.
	Teach func(rules.View) lang.Phrase
	// NeedsSecrets is set if the idea rests on what only the learner knows. A phone has no room for that on every page.
	NeedsSecrets bool
	// Partner chooses from what the partner can see, and so never from the learner's move.
	Partner func(rules.View) rules.Verb
	// Dice has enough faces for whatever the learner plays.
	Dice []rules.Die
	// Remark comments on what the learner did.
	Remark func(Outcome) lang.Phrase
	// TakeBack, if set, is a move that would skip what is still to be taught. It is played and told, and then undone.
	TakeBack rules.Verb
}

// Outcome is what came of the learner's move.
type Outcome struct {
	Verb   rules.Verb
	Events []rules.Event
	// Table is what the learner can see afterwards.
	Table rules.View
}

// Says is a Teach that is the same however the match stands.
func Says(key lang.Key) func(rules.View) lang.Phrase {
	return func(rules.View) lang.Phrase { return lang.New(key) }
}

// Plays is a Partner who makes the same move however the match stands.
func Plays(verb rules.Verb) func(rules.View) rules.Verb {
	return func(rules.View) rules.Verb { return verb }
}

// SetPartners is a Prepare that sets one of the partner's numbers.
func SetPartners(stat rules.Stat, value int) []match.Entry {
	return []match.Entry{{GM: match.Set, Seat: Partner, Stat: stat, Value: value}}
}

// NewSetup returns a setup for the learner and the partner, with every option at its default.
func NewSetup(name rules.Name, learner, partner match.Sheet) match.Setup {
	return match.Setup{
		Rules:    name,
		Options:  match.DefaultOptions(),
		Fighters: []match.Fighter{{Side: 0, Sheet: learner}, {Side: 1, Sheet: partner, Name: PartnerName}},
	}
}

// FirstEvent returns the first of the events that has a type.
func FirstEvent[E rules.Event](events []rules.Event) (first E, found bool) {
	for _, event := range events {
		if e, is := event.(E); is {
			return e, true
		}
	}
	return first, false
}
