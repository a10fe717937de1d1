// Package rulestest is the conformance suite that every rule set must pass. It
// knows no rule set: each hands it a way to make setups.
package rulestest

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/match"
)

// Suite describes a rule set to the tests.
type Suite struct {
	// Setup draws a legal setup.
	Setup func(*rapid.T) match.Setup
	// PhasesPerRound is the most phases that a round can have.
	PhasesPerRound int
	// StaysSecret reports whether a move is still unknown to others once its phase has resolved into this match.
	StaysSecret func(move rules.Move, after match.Match, of, from rules.Seat) bool
}

// Run runs the suite. It is seeded, unless -rapid.seed says otherwise.
func (s Suite) Run(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		must(t, seed.Value.Set("1"))
	}
	for name, property := range map[string]func(*rapid.T, game){
		"every match ends":               s.ends,
		"a record replays the same":      replays,
		"what is stored comes back":      stores,
		"a match never changes":          immutable,
		"no view holds another's secret": s.keepsSecrets,
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) { property(t, play(t, s.Setup(t))) }))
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
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// game is a match played to its end. turns[i+1] came of record.Moves[i].
type game struct {
	record match.Record
	turns  []match.Turn
}

// mostEntries stops a match that would never end.
const mostEntries = 20000

// play makes random legal moves, with second thoughts and the odd yield.
func play(t *rapid.T, setup match.Setup) game {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	anyOf := func(seats rules.Seats) rules.Seat { return slices.Collect(seats.All())[random.IntN(seats.Len())] }
	turn, err := match.Begin(setup)
	must(t, err)
	g := game{match.Record{Setup: setup}, []match.Turn{turn}}
	for m := turn.After; !m.Progress().Over && len(g.turns) < mostEntries; m = turn.After {
		entry := match.Entry{Seat: anyOf(m.Lineup().InFight()), Move: rules.Untargeted(rules.Yield)}
		if random.IntN(150) > 0 {
			if entry.Seat = anyOf(m.Waiting()); random.IntN(8) == 0 {
				entry.Seat = anyOf(m.Asks())
			}
			moves := m.Sight(entry.Seat).Moves()
			entry.Move = moves[random.IntN(len(moves))]
		}
		turn, err = m.Apply(entry, rules.RandomDice{Rand: random})
		must(t, err)
		g.record.Moves, g.record.Dice, g.turns = append(g.record.Moves, entry), append(g.record.Dice, turn.Dice...), append(g.turns, turn)
	}
	return g
}

func (g game) end() match.Match { return g.turns[len(g.turns)-1].After }

func encoded(t *rapid.T, m match.Match) string {
	data, err := m.Encode()
	must(t, err)
	return string(data)
}

func (s Suite) ends(t *rapid.T, g game) {
	phases := 0
	for _, turn := range g.turns {
		if turn.NewStep {
			phases++
		}
	}
	end, limit := g.end(), g.record.Options.MaxRounds
	if progress := end.Progress(); !progress.Over || progress.Rounds > limit || phases > limit*s.PhasesPerRound+2 || end.Waiting() != 0 || end.Ending() == "" {
		t.Fatalf("after %d phases: %+v", phases, end.Summary())
	}
	if _, err := end.Apply(match.Entry{Move: rules.Untargeted(rules.Yield)}, nil); err == nil {
		t.Fatal("a move after the end was taken")
	}
}

func replays(t *rapid.T, g game) {
	file, err := json.Marshal(g.record)
	must(t, err)
	record, err := match.ParseRecord(file)
	must(t, err)
	turns, err := record.Replay()
	must(t, err)
	same(t, "the end", encoded(t, g.end()), encoded(t, turns[len(turns)-1].After))
}

func stores(t *rapid.T, g game) {
	for i, entry := range g.record.Moves {
		loaded, err := match.Decode(g.record.Rules, []byte(encoded(t, g.turns[i].After)))
		must(t, err)
		want := g.turns[i+1]
		got, err := loaded.Apply(entry, &rules.Script{Faces: want.Dice})
		must(t, err)
		same(t, "the match after a reload", encoded(t, want.After), encoded(t, got.After))

		stored, err := match.EncodeEvents(want.Events)
		must(t, err)
		events, err := match.DecodeEvents(stored)
		must(t, err)
		if diff := cmp.Diff(want.Events, events, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("events after a reload:\n%s", diff)
		}
	}
}

func immutable(t *rapid.T, g game) {
	for i, entry := range g.record.Moves {
		before := encoded(t, g.turns[i].After)
		_, err := g.turns[i].After.Apply(entry, &rules.Script{Faces: slices.Repeat([]rules.Die{6}, 200)})
		must(t, err)
		same(t, "the match that was moved in", before, encoded(t, g.turns[i].After))
	}
}

// keepsSecrets swaps each move for another, and requires that no enemy, no GM and no bystander can tell.
func (s Suite) keepsSecrets(t *rapid.T, g game) {
	for i, entry := range g.record.Moves {
		before, actual := g.turns[i].After, g.turns[i+1]
		if entry.Move.Verb == rules.Yield {
			continue
		}
		moves := before.Sight(entry.Seat).Moves()
		other := entry
		// The next move in the list has the same target, if there is such a move.
		if other.Move = moves[(slices.Index(moves, entry.Move)+1)%len(moves)]; other.Move.Target != entry.Move.Target {
			continue
		}
		swapped, err := before.Apply(other, &rules.Script{Faces: actual.Dice})
		must(t, err)
		for seat := range before.Lineup().Enemies(entry.Seat).All() {
			if actual.NewStep && !s.StaysSecret(entry.Move, actual.After, entry.Seat, seat) {
				continue
			}
			for _, audience := range []rules.Audience{{}, {GM: true}, {Seats: rules.SeatsOf(seat)}} {
				same(t, "a view", actual.After.View(audience), swapped.After.View(audience))
				same(t, "the events", actual.After.Tell(actual.Events, audience), swapped.After.Tell(swapped.Events, audience))
			}
			break
		}
	}
}
