// Package rulestest is the conformance suite that every rule set must pass. It
// knows no rule set: each hands it a way to make setups.
package rulestest

import (
	"flag"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/match"
)

// Suite describes a rule set to the tests.
type Suite struct {
	// Setup draws a legal setup.
	Setup func(*rapid.T) match.Setup
	// Reinforcement draws a fighter for a GM to add. It is nil if the rule set takes none.
	Reinforcement func(*rapid.T) match.Fighter
	// Settable lists the numbers of a fighter that a GM may set, with the values to try.
	Settable func(match.Fighter) []rules.Range
	// HasEscape is set if a GM can have a fighter escape.
	HasEscape bool
	// Stunts lists those that a GM may rule, without their seat. ShowsStunt reports whether a view has one in force.
	Stunts     []match.Entry
	ShowsStunt func(view rules.View, stunt match.Entry) bool
	// PhasesPerRound is the most phases that a round can have.
	PhasesPerRound int
	// RestartsRound is set if set, stunt, add and remove go back to the round's first phase.
	RestartsRound bool
	// StaysSecret reports whether a move is still unknown to others once its phase has resolved into this match.
	StaysSecret func(move rules.Move, after match.Match, of, from rules.Seat) bool
	// ShowsSheet reports whether a view or its events hold what a veil hides. It is nil if the rule set veils nobody.
	ShowsSheet func(view rules.View, told []rules.Event, of rules.Seat) bool
}

// Run runs the suite. It is seeded, unless -rapid.seed says otherwise.
func (s Suite) Run(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		must(t, seed.Value.Set("1"))
	}
	properties := []struct {
		name  string
		check func(*rapid.T, game)
	}{
		{"every match ends", s.ends},
		{"a record replays the same", replays},
		{"what is stored comes back", stores},
		{"a match never changes", immutable},
		{"a choice stands until it is voided", s.keepsChoices},
		{"an entry does what it says", s.obeys},
		{"no view holds another's secret", s.keepsSecrets},
		{"no view holds a veiled sheet", s.keepsVeils},
	}
	played := map[kind]bool{}
	rapid.Check(t, func(t *rapid.T) {
		g := s.play(t)
		for _, property := range properties {
			t.Log("checking that", property.name)
			property.check(t, g)
		}
		for _, step := range g.steps {
			played[kindOf(step.entry)] = true
		}
	})
	if testing.Short() {
		return // With -short rapid plays a fifth of the matches, too few to be sure of every kind.
	}
	for _, wanted := range s.kinds() {
		if !played[wanted] {
			t.Errorf("no match had an entry of the kind %q", wanted)
		}
	}
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *rapid.T, what string, want, got T) {
	t.Helper()
	// cmp.Diff is too slow to run on every pair.
	if !reflect.DeepEqual(want, got) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

func encoded(t *rapid.T, m match.Match) string {
	data, err := m.Encode()
	must(t, err)
	return string(data)
}
