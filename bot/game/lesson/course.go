package lesson

import (
	"regexp"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
)

// course is the script of one rule set's lesson. In the coach's texts, a word in
// braces is one that a theme names, such as {light} or {tokens}.
type course struct {
	setup match.Setup
	steps []step
	// closing is what the coach says on the last page.
	closing string
}

// step is one idea, and the one press that tries it out.
type step struct {
	topic string
	// prepare is what the coach changes first, as a GM would, so that the idea shows whatever was played before.
	prepare []match.Entry
	// teach explains the idea, from what the learner can see.
	teach func(rules.View) string
	// needsSecrets is set if the idea rests on what only the learner knows. A phone has no room for that on every page.
	needsSecrets bool
	// partner chooses from what the partner can see, and so never from the learner's move.
	partner func(rules.View) rules.Verb
	// dice has enough faces for whatever the learner plays.
	dice []rules.Die
	// remark comments on what the learner did.
	remark func(outcome) string
	// takeBack, if set, is a move that would skip what is still to be taught. It is played and told, and then undone.
	takeBack rules.Verb
}

// outcome is what came of the learner's move.
type outcome struct {
	verb   rules.Verb
	events []rules.Event
	// table is what the learner can see afterwards.
	table rules.View
}

// says and plays are for a step that is the same however the match stands.
func says(text string) func(rules.View) string {
	return func(rules.View) string { return text }
}

func plays(verb rules.Verb) func(rules.View) rules.Verb {
	return func(rules.View) rules.Verb { return verb }
}

// sparring returns a setup for the learner and the partner, with every option at its default.
func sparring(name rules.Name, learner, partner match.Sheet) match.Setup {
	return match.Setup{
		Rules:    name,
		Options:  match.DefaultOptions(),
		Fighters: []match.Fighter{{Side: 0, Sheet: learner}, {Side: 1, Sheet: partner, Name: PartnerName}},
	}
}

// firstEvent returns the first of the events that has a type.
func firstEvent[E rules.Event](events []rules.Event) (first E, found bool) {
	for _, event := range events {
		if e, is := event.(E); is {
			return e, true
		}
	}
	return first, false
}

var placeholder = regexp.MustCompile(`\{[a-z]+\}`)

// inWordsOf fills in a text of the coach's.
func inWordsOf(toldIn *theme.Theme, text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(braced string) string {
		return toldIn.Word(theme.Word(braced[1 : len(braced)-1]))
	})
}
