package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

func (d *duel) finish() {
	if d.Phase == store.Pending {
		d.lapse(Withdrawn)
		return
	}
	summary := d.match.Summary()
	d.Phase = store.Finished
	d.Outcome = store.Outcome{
		EndedAt: d.call.now, Ending: store.Ending(summary.Ending), Rounds: summary.Rounds,
		VersusNPC: d.npcs() != 0,
	}
	for i, fighter := range summary.Fighters {
		seat := &d.Seats[i]
		seat.Result = resultOf(seat.Side, fighter.Status, summary)
		if fighter.Health != nil {
			seat.HealthLeft = *fighter.Health
		}
	}
}

func (d *duel) npcs() rules.Seats { return d.seatsWhere(func(s store.Seat) bool { return s.NPC }) }

func resultOf(side rules.Side, status rules.Status, summary match.Summary) store.Result {
	switch {
	case summary.Winner != nil && *summary.Winner == side:
		return store.Won
	case status == rules.Escaped:
		return store.Escaped
	case summary.Winner != nil:
		return store.Lost
	case summary.Ending == match.OnTime || summary.Ending == match.Abandoned:
		return ""
	}
	return store.Drew
}

// Why a challenge or a lobby lapses.
const (
	Declined   store.Ending = "declined"
	Withdrawn  store.Ending = "withdrawn"
	Unanswered store.Ending = "unanswered"
)

func (d *duel) lapse(why store.Ending) {
	d.Phase, d.Outcome = store.Lapsed, store.Outcome{EndedAt: d.call.now, Ending: why}
	d.editCard()
}
