package rulestest

import (
	"slices"

	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/match"
)

// reopens reports whether the entry has everyone choose again.
func (s step) reopens() bool {
	switch s.entry.GM {
	case match.Set, match.Stunt, match.Add, match.Remove, match.Escape:
		return true
	}
	return false
}

// resolves reports whether the step played the sealed choices, where other new steps void them.
func (s step) resolves() bool {
	switch s.After.Ending() {
	case match.ByYield, match.OnTime, match.ByGM, match.OnTerms, match.Abandoned:
		return false
	}
	return s.NewStep && !s.reopens()
}

// leavers returns the seats that the entry has yield: those that it names, and the side of any who is vital.
func (s step) leavers() rules.Seats {
	var leavers rules.Seats
	switch {
	case kindOf(s.entry) == yield || s.entry.GM == match.Remove:
		leavers = rules.SeatsOf(s.entry.Seat)
	case s.entry.GM == match.Time:
		leavers = rules.SeatsOf(s.entry.Seats...)
	default:
		return 0
	}
	// A rout that follows the leavers' own events is theirs. A later one comes of the round.
	if len(s.Events) > leavers.Len() {
		if routed, is := s.Events[leavers.Len()].(match.Routed); is {
			leavers |= routed.Seats
		}
	}
	return leavers
}

func (s Suite) ends(t *rapid.T, g game) {
	limit := g.setup.Options.MaxRounds
	// One phase more is allowed for what comes before the first round, such as a blind.
	phases, mostPhases := 0, limit*s.PhasesPerRound+1
	for _, step := range g.steps {
		if step.resolves() {
			phases++
		}
		if step.reopens() && s.RestartsRound {
			mostPhases += s.PhasesPerRound - 1
		}
	}
	end := g.end()
	progress := end.Progress()
	if !progress.Over || progress.Rounds > limit || phases > mostPhases || end.Waiting() != 0 || end.Ending() == "" {
		t.Fatalf("after %d phases: %+v", phases, end.Summary())
	}
	for _, entry := range []match.Entry{{Move: rules.Untargeted(rules.Yield)}, {GM: match.Say}, {GM: match.Abandon}} {
		if _, err := end.Apply(entry, nil); err == nil {
			t.Fatalf("%s was taken after the end", entry)
		}
	}
}

func sealedIn(m match.Match) rules.Choices { return m.View(rules.Audience{Seats: allSeats(m)}).Sealed }

// keepsChoices works out which choices each entry should leave sealed, and whether the phase should go on.
func (s Suite) keepsChoices(t *rapid.T, g game) {
	for _, step := range g.steps {
		want := sealedIn(step.before)
		if kindOf(step.entry) == choice {
			want[step.entry.Seat] = step.entry.Move
		}
		if step.entry.GM == match.Assign {
			want[step.entry.Seat] = rules.Move{}
		}
		var awaited rules.Seats
		for seat := range step.before.Asks().All() {
			if step.leavers().Has(seat) {
				want[seat] = rules.Move{}
			} else if want[seat].Verb == "" {
				awaited = awaited.With(seat)
			}
		}
		newStep := awaited == 0 || step.reopens() || step.After.Progress().Over
		if newStep {
			want, awaited = rules.Choices{}, step.After.Asks()
		}
		entry := step.entry.String()
		same(t, "a new step after "+entry, newStep, step.NewStep)
		same(t, "the sealed choices after "+entry, want, sealedIn(step.After))
		same(t, "the seats awaited after "+entry, awaited, step.After.Waiting())
		if step.reopens() && s.RestartsRound && !step.After.Progress().AtRoundStart {
			t.Fatalf("%s did not go back to the start of the round", entry)
		}
	}
}

// changeNothing lists the entries that are only told.
var changeNothing = []match.Intervention{match.Force, match.Say, match.Offer, match.Refuse, match.Withdraw}

// obeys checks what docs/reference/record.md says of each entry, apart from the sealed choices.
func (s Suite) obeys(t *rapid.T, g game) {
	for _, step := range g.steps {
		for seat := range step.leavers().All() {
			same(t, "the status of a fighter who left", rules.Yielded, step.After.Lineup()[seat].Status)
		}
		switch entry := step.entry; {
		case entry.GM == match.Set:
			wantSet(t, step)
		case entry.GM == match.Stunt:
			s.wantStunt(t, step)
		case entry.GM == match.Add:
			seat := len(step.before.Lineup())
			same(t, "the seats after add", seat+1, len(step.After.Lineup()))
			same(t, "the side of a reinforcement", entry.Fighter.Side, step.After.Lineup()[seat].Side)
		case entry.GM == match.Escape:
			same(t, "the status of a fighter let go", rules.Escaped, step.After.Lineup()[entry.Seat].Status)
		case slices.Contains(changeNothing, entry.GM):
			same(t, "the match after "+entry.String(), step.stored, encoded(t, step.After))
		case entry.GM == match.End:
			wantEnd(t, step.After, match.ByGM, entry.Winner)
		case entry.GM == match.AcceptOffer:
			wantEnd(t, step.After, match.OnTerms, entry.Winner)
		case entry.GM == match.Abandon:
			wantEnd(t, step.After, match.Abandoned, rules.NoSide)
		case kindOf(entry) == allLate:
			wantEnd(t, step.After, match.OnTime, rules.NoSide)
		}
	}
	if s.Reinforcement == nil {
		if _, err := g.start.After.Apply(match.Entry{GM: match.Add, Fighter: &g.setup.Fighters[0]}, nil); err == nil {
			t.Fatal("a rule set without reinforcements took one")
		}
	}
}

func wantSet(t *rapid.T, step step) {
	fighter := step.After.Summary().Fighters[step.entry.Seat]
	numbers := map[rules.Stat]*int{
		rules.HealthStat:   fighter.Health,
		rules.PressureStat: fighter.Pressure,
		rules.TokensStat:   fighter.Tokens,
	}
	same(t, "the number that was set", &step.entry.Value, numbers[step.entry.Stat])
}

// wantStunt requires that the stunt holds now, unless it has left nobody to choose and so let the round pass.
func (s Suite) wantStunt(t *rapid.T, step step) {
	roundPassed := step.After.Progress().Rounds > step.before.Progress().Rounds
	if !roundPassed && !s.ShowsStunt(step.After.View(rules.Audience{}).Table, step.entry) {
		t.Fatalf("the stunt %s on seat %d does not show", step.entry.Stunt, step.entry.Seat)
	}
}

func wantEnd(t *rapid.T, m match.Match, ending match.Ending, winner rules.Side) {
	t.Helper()
	same(t, "the ending", ending, m.Ending())
	same(t, "the winner", winner, m.Progress().Winner)
}
