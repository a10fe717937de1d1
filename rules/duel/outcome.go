package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// Outcome is how a duel ended, kept beside the log so that lists need not read that.
type Outcome struct {
	EndedAt   Instant
	Ending    Ending
	Rounds    int
	VersusNPC bool
	Until     Until
}

// Until names the point at which a fighter was out. It is empty if that was being down.
type Until string

// Ending is why a match ended, or why a challenge lapsed.
type Ending string

// Result is how a finished duel counts for a seat. It is empty if it does not count.
type Result string

// The results.
const (
	Won     Result = "win"
	Lost    Result = "loss"
	Drew    Result = "draw"
	Escaped Result = "escape"
)

// Why a challenge or a lobby lapses.
const (
	Declined   Ending = "declined"
	Withdrawn  Ending = "withdrawn"
	Unanswered Ending = "unanswered"
)

// lapse ends a duel that was never fought.
func (d *Duel) lapse(call Call, why Ending) {
	d.row.Phase = Lapsed
	d.row.Outcome = Outcome{EndedAt: call.Now, Ending: why}
	d.editCard(call)
}

// finish notes how the match ended, for the duel and for each seat.
func (d *Duel) finish(call Call) {
	if d.row.Phase == Pending {
		d.lapse(call, Withdrawn)
		return
	}
	summary := d.match.Summary()
	d.row.Phase = Finished
	d.row.Outcome = Outcome{
		EndedAt:   call.Now,
		Ending:    Ending(summary.Ending),
		Rounds:    summary.Rounds,
		VersusNPC: d.npcs() != 0,
	}
	if until := d.terms.Options.Until; until != pressure.UntilDown {
		d.row.Until = Until(until.String())
	}
	d.changes.Finished = true
	oweNote(&d.row)
	for i, fighter := range summary.Fighters {
		s := &d.seats[i]
		s.Result = resultOf(s.Side, fighter.Status, summary)
		s.HealthLeft = rules.GivenOr(fighter.Health, 0)
	}
}

// reopen takes back what finish noted, if the duel is finished.
func (d *Duel) reopen() {
	if d.row.Phase != Finished {
		return
	}
	d.row.Phase, d.row.Outcome = Live, Outcome{}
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

func resultOf(side rules.Side, status rules.Status, summary match.Summary) Result {
	switch {
	case summary.Winner != nil && *summary.Winner == side:
		return Won
	case status == rules.Escaped:
		return Escaped
	case summary.Winner != nil:
		return Lost
	case summary.Ending == match.OnTime || summary.Ending == match.Abandoned || summary.Ending == match.ByGM:
		return ""
	}
	return Drew
}
