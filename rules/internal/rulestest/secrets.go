package rulestest

import (
	"slices"

	"pgregory.net/rapid"

	"duelbot/rules"
)

// keepsSecrets swaps each move for another, and requires that no enemy, no GM and no bystander can tell.
func (s Suite) keepsSecrets(t *rapid.T, g game) {
	for i, step := range g.steps {
		if kindOf(step.entry) != choice {
			continue
		}
		moves := step.before.Sight(step.entry.Seat).Moves()
		// The next move in the list has the same target, if there is such a move.
		other := moves[(slices.Index(moves, step.entry.Move)+1)%len(moves)]
		if other.Target == step.entry.Move.Target {
			s.compareWhileSecret(t, g.steps[i:], other)
		}
	}
}

// compareWhileSecret plays the steps again with another move in the first. It compares the two
// matches after each entry, for as long as the rules keep that move from some enemy.
func (s Suite) compareWhileSecret(t *rapid.T, steps []step, other rules.Move) {
	secret, twin := steps[0].entry, steps[0].before
	unaware := twin.Lineup().Enemies(secret.Seat)
	resolved := false
	for i, actual := range steps {
		if actual.resolves() {
			if resolved {
				return // A move that outlasted its own phase may come out in any later one.
			}
			resolved = true
		}
		// An entry that resolves nothing can give a move away only by ending the match.
		if actual.resolves() || resolved && actual.After.Progress().Over {
			for seat := range unaware.All() {
				if !s.StaysSecret(secret.Move, actual.After, secret.Seat, seat) {
					unaware &^= rules.SeatsOf(seat)
				}
			}
		}
		if unaware == 0 {
			return
		}
		entry := actual.entry
		if i == 0 {
			entry.Move = other
		}
		swapped, err := twin.Apply(entry, &rules.Script{Faces: actual.Dice})
		must(t, err)
		twin = swapped.After
		for _, audience := range []rules.Audience{{}, {GM: true}, {Seats: unaware}} {
			same(t, "a view", actual.After.View(audience), twin.View(audience))
			same(t, "the events", actual.After.Tell(actual.Events, audience), twin.Tell(swapped.Events, audience))
		}
	}
}

// keepsVeils requires that all the other seats together learn nothing of a veiled fighter's sheet.
func (s Suite) keepsVeils(t *rapid.T, g game) {
	if s.ShowsSheet == nil {
		return
	}
	cast := g.cast()
	for _, step := range g.steps {
		seats := allSeats(step.After)
		for seat := range seats.All() {
			if !cast[seat].Veiled {
				continue
			}
			others := rules.Audience{Seats: seats &^ rules.SeatsOf(seat)}
			if s.ShowsSheet(step.After.View(others).Table, step.After.Tell(step.Events, others), seat) {
				t.Fatalf("after %s, others see the sheet of seat %d", step.entry, seat)
			}
		}
	}
}
