package pressure

import (
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/service/history"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
)

func (d display) TellLines(tells *history.Tells) []string {
	verbs := append(actionVerbs(), pressure.Protect.Verb(), pressure.Escape.Verb())
	return slices.Concat(
		game.MostPlayed(d.Language, "tells.actions", d, verbs, tells.Moves),
		game.MostPlayed(d.Language, "tells.after_being_hit", d, verbs, tells.AfterSetback))
}

// CountTells counts the actions that a player chose, and apart from them those right after being hit.
func (RuleSet) CountTells(tells *history.Tells, played duel.SeatHistory) {
	seat, wasHit := played.Seat, false
	for _, logged := range played.Events {
		switch e := logged.Event.(type) {
		case pressure.Hit:
			wasHit = wasHit || e.On == seat
		case pressure.Revealed:
			if int(seat) < len(e.Acts) && e.Acts[seat].Action != pressure.NoAction {
				if logged.OwnMove {
					tells.Count(e.Acts[seat].Action.Verb(), wasHit)
				}
				wasHit = false
			}
		}
	}
}
