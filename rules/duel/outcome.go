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
	d.data.Phase = Lapsed
	d.data.Outcome = Outcome{EndedAt: call.Now, Ending: why}
	d.editCard(call)
}

// finish notes how the match ended, for the duel and for each seat.
func (d *Duel) finish(call Call) {
	if d.data.Phase == Pending {
		d.lapse(call, Withdrawn)
		return
	}
	summary := d.match.Summary()
	d.data.Phase = Finished
	d.data.Outcome = Outcome{
		EndedAt:   call.Now,
		Ending:    Ending(summary.Ending),
		Rounds:    summary.Rounds,
		VersusNPC: d.npcs() != 0,
	}
	if until := d.data.Terms.Options.Until; until != pressure.UntilDown {
		d.data.Until = Until(until.String())
	}
	d.changes.Finished = true
	for i, fighter := range summary.Fighters {
		s := &d.data.Seats[i]
		s.Result = resultOf(s.Side, fighter.Status, summary)
		s.HealthLeft = rules.GivenOr(fighter.Health, 0)
	}
}

// reopen takes back what finish noted, if the duel is finished.
func (d *Duel) reopen() {
	if d.data.Phase != Finished {
		return
	}
	d.data.Phase, d.data.Outcome = Live, Outcome{}
	d.changes.Reopened = true
	for i := range d.data.Seats {
		d.data.Seats[i].Result, d.data.Seats[i].HealthLeft = "", 0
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
