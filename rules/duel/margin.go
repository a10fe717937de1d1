package duel

import (
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// marginSeenIn returns how well the winners have come off, or "" if there are none, or the view's audience cannot tell.
// The margin of a veiled winner would bound their health, so it is told only if all can see that they are unhurt.
func (d *Duel) marginSeenIn(view *match.View) match.Margin {
	if d.data.Phase != Finished {
		return ""
	}
	if table, hasHealth := view.Table.(pressure.View); hasHealth {
		isVeiled, isHurt := false, false
		for seat := range view.Lineup.OnSide(view.Winner).All() {
			isVeiled = isVeiled || table.Fighters[seat].Veiled
			isHurt = isHurt || table.Fighters[seat].Condition != pressure.Unhurt
		}
		if isVeiled && isHurt {
			return ""
		}
	}
	return d.match.Margin(d.cast())
}

// cast returns every fighter as they entered, by seat.
func (d *Duel) cast() []match.Fighter {
	cast := make([]match.Fighter, len(d.data.Seats))
	for at, s := range d.data.Seats {
		cast[at] = s.fighter()
	}
	return cast
}
