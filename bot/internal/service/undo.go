package duel

import (
	"context"
	"errors"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// rewind is a return to the start of a round.
type rewind struct {
	match.Undone
	to match.Match
	// undone lists the entries that go, and yields the seats that must yield again.
	undone []int
	yields rules.Seats
}

// planUndo finds the start of the last resolved round, and what of the log outlives a return to it.
func (d *duel) planUndo() (plan rewind, err error) {
	if d.Phase != store.Live && d.Phase != store.Finished {
		return plan, Refuse("Duel #%d has no round to undo.", d.ID)
	}
	round := d.match.Progress().Rounds
	if d.Phase == store.Finished {
		round = max(round, 1)
	}
	seq, err := d.call.RoundStart(d.ID, round)
	if errors.Is(err, store.ErrNotFound) {
		return plan, Refuse("No round of duel #%d has been resolved, so there is none to undo.", d.ID)
	}
	if err != nil {
		return plan, err
	}
	log, err := d.call.Entries(d.ID, seq)
	if err != nil {
		return plan, err
	}
	if plan.to, err = match.Decode(d.Rules, log[0].State); err != nil {
		return plan, err
	}
	plan.Round, plan.BlindsShown = log[0].OpensRound, d.Rules == rules.Swords && d.Phase == store.Finished
	for _, row := range log[1:] {
		if err := plan.sort(d.Rules, row); err != nil {
			return plan, err
		}
	}
	lineup := plan.to.Lineup()
	if left := lineup.InFight() &^ plan.yields; left == 0 || lineup.Enemies(left.First())&left == 0 {
		return plan, Refuse("An undo never takes back a yield, and without whoever yielded there is no fight. Start a new duel instead.")
	}
	return plan, nil
}

func outlivesUndo(entry match.Entry) bool { return entry.GM == match.Say || entry.GM == match.Assign }

// sort decides an entry's fate. Narration and a change of hands stay where they
// are. A yield is made again after the undo, since its place in the round is gone.
func (r *rewind) sort(name rules.Name, row store.Entry) error {
	if len(row.Entry) > 0 {
		entry, err := match.ParseEntry(name, row.Entry)
		switch {
		case err != nil:
			return err
		case outlivesUndo(entry) && r.to.Lineup().Has(entry.Seat):
			return nil
		case entry.Move.Verb == rules.Yield && r.to.Lineup().InFight().Has(entry.Seat):
			r.yields = r.yields.With(entry.Seat)
		}
	}
	r.undone = append(r.undone, row.Seq)
	return nil
}

// ConsiderUndo checks that a round can be undone, and says which.
func (s *Service) ConsiderUndo(ctx context.Context, actor Actor, id store.DuelID) (Panel, match.Undone, error) {
	var plan rewind
	panel, err := asGM(ctx, s.read, actor, id, func(d *duel) (err error) {
		plan, err = d.planUndo()
		return err
	})
	return panel, plan.Undone, err
}

// Undo returns to the start of the last resolved round, with fresh choices and dice.
func (s *Service) Undo(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return asGM(ctx, s.write, actor, press.Duel, func(d *duel) error {
		if press.Step != d.Step {
			return Refuse("The duel has moved on since you asked, so nothing was undone. Run `/duel gm undo` again if you still want to.")
		}
		plan, err := d.planUndo()
		if err != nil {
			return err
		}
		for _, seq := range plan.undone {
			if err := d.call.MarkUndone(d.ID, seq); err != nil {
				return err
			}
		}
		d.Phase, d.Outcome, d.Seats = store.Live, store.Outcome{}, d.Seats[:len(plan.to.Lineup())]
		for i := range d.Seats {
			d.Seats[i].Result, d.Seats[i].HealthLeft = "", 0
		}
		if err := d.append(nil, match.Turn{After: plan.to, Events: []rules.Event{plan.Undone}, NewStep: true}); err != nil {
			return err
		}
		for seat := range plan.yields.All() {
			if err := d.yield(seat); err != nil {
				return err
			}
		}
		return nil
	})
}
