package duel

import (
	"slices"

	"duelbot/bot/internal/refusal"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// rewind is a return to the start of a round.
type rewind struct {
	event match.Undone
	to    match.Match
	// undone lists the entries that go, and yields the seats that must yield again.
	undone []int
	yields rules.Seats
}

// ConsiderUndo says what Undo would do, given the duel's whole log.
func (d *Duel) ConsiderUndo(actor Actor, log []store.Entry) (match.Undone, error) {
	if err := d.Allow(actor, ToUndo); err != nil {
		return match.Undone{}, err
	}
	plan, err := d.planUndo(log)
	return plan.event, err
}

// Undo returns to the start of a round, with fresh choices and dice. It needs the duel's
// whole log, which may have been read at any time since the press's step opened.
func (d *Duel) Undo(call Call, press Press, log []store.Entry) error {
	if err := d.usePowers(call, ToUndo); err != nil {
		return err
	}
	if press.Step != d.row.Step {
		return refusal.MovedOn
	}
	// Only the current step's entries can have changed since the log was read.
	earlier := slices.DeleteFunc(slices.Clone(log), func(row store.Entry) bool { return row.Seq >= d.row.StepSeq })
	plan, err := d.planUndo(append(earlier, d.stepLog...))
	if err != nil {
		return err
	}
	d.changes.Undone = append(d.changes.Undone, plan.undone...)
	d.seats = d.seats[:len(plan.to.Lineup())]
	d.reopen()
	turn := match.Turn{After: plan.to, Events: []rules.Event{plan.event}, NewStep: true}
	if err := d.logTurn(call, nil, turn); err != nil {
		return err
	}
	for at := range plan.yields.All() {
		if err := d.yield(call, at); err != nil {
			return err
		}
	}
	return nil
}

// planUndo finds where to return to, and what of the log outlives that.
func (d *Duel) planUndo(log []store.Entry) (rewind, error) {
	start, err := d.undoPoint(log)
	if err != nil {
		return rewind{}, err
	}
	to, err := match.Decode(d.row.Rules, log[start].State)
	if err != nil {
		return rewind{}, err
	}
	round := to.Progress().Rounds + 1
	plan := rewind{to: to, event: match.Undone{
		Round:       round,
		Unplayed:    d.match.Progress().Rounds < round,
		BlindsShown: d.ruleSet().endShowsBlinds && d.row.Phase == store.Finished,
	}}
	lineup := to.Lineup()
	for _, row := range log[start+1:] {
		entry, err := d.entryOf(row)
		if err != nil {
			return rewind{}, err
		}
		if outlivesUndo(entry) && lineup.Has(entry.Seat) {
			continue
		}
		// A yield is made again after the undo, since its place in the round is gone.
		if entry.Move.Verb == rules.Yield && lineup.InFight().Has(entry.Seat) {
			plan.yields = plan.yields.With(entry.Seat)
		}
		plan.undone = append(plan.undone, row.Seq)
	}
	if left := lineup.InFight() &^ plan.yields; left == 0 || lineup.Enemies(left.First())&left == 0 {
		return rewind{}, refusal.YieldStands
	}
	return plan, nil
}

// outlivesUndo reports whether an entry stays in the log. Narration and a change of hands do.
func outlivesUndo(entry match.Entry) bool { return entry.GM == match.Say || entry.GM == match.Assign }
