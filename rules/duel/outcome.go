package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// Why a challenge or a lobby lapses.
const (
	Declined   store.Ending = "declined"
	Withdrawn  store.Ending = "withdrawn"
	Unanswered store.Ending = "unanswered"
)

// lapse ends a duel that was never fought.
func (d *Duel) lapse(call Call, why store.Ending) {
	d.row.Phase = store.Lapsed
	d.row.Outcome = store.Outcome{EndedAt: call.Now, Ending: why}
	d.editCard(call)
}

// finish notes how the match ended, for the duel and for each seat.
func (d *Duel) finish(call Call) {
	if d.row.Phase == store.Pending {
		d.lapse(call, Withdrawn)
		return
	}
	summary := d.match.Summary()
	d.row.Phase = store.Finished
	d.row.Outcome = store.Outcome{
		EndedAt:   call.Now,
		Ending:    store.Ending(summary.Ending),
		Rounds:    summary.Rounds,
		VersusNPC: d.npcs() != 0,
	}
	if until := d.terms.Options.Until; until != pressure.UntilDown {
		d.row.Until = store.Until(until.String())
	}
	d.changes.Finished = true
	oweNote(&d.row)
	for i, fighter := range summary.Fighters {
		s := &d.seats[i]
		s.Result = resultOf(s.Side, fighter.Status, summary)
		s.HealthLeft = givenOr(fighter.Health, 0)
	}
}

// reopen takes back what finish noted, if the duel is finished.
func (d *Duel) reopen() {
	if d.row.Phase != store.Finished {
		return
	}
	d.row.Phase, d.row.Outcome = store.Live, store.Outcome{}
	d.changes.Reopened = true
	if d.row.OwedToParent == ResultNote {
		d.row.OwedToParent = ""
	}
	for i := range d.seats {
		d.seats[i].Result, d.seats[i].HealthLeft = "", 0
	}
}

// Reopened reports whether an undo has just taken back the duel's result.
func (d *Duel) Reopened() bool { return d.changes.Reopened }

func resultOf(side rules.Side, status rules.Status, summary match.Summary) store.Result {
	switch {
	case summary.Winner != nil && *summary.Winner == side:
		return store.Won
	case status == rules.Escaped:
		return store.Escaped
	case summary.Winner != nil:
		return store.Lost
	case summary.Ending == match.OnTime || summary.Ending == match.Abandoned || summary.Ending == match.ByGM:
		return ""
	}
	return store.Drew
}
