package swords

import (
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/service/history"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

func (d display) TellLines(tells *history.Tells) []string {
	throws := game.TotalMoves(tells.Moves)
	if throws == 0 {
		return nil
	}
	verbs := rules.VerbsOf(swords.Moves(swords.ThrowPhase))
	signalled := d.Say("tells.signalled", lang.Number("Signalled", tells.Signalled), lang.Count(throws))
	return slices.Concat(
		game.MostPlayed(d.Language, "tells.throws", d, verbs, tells.Moves),
		game.MostPlayed(d.Language, "tells.after_losing_a_throw", d, verbs, tells.AfterSetback),
		[]string{signalled})
}

// CountTells counts a player's throws.
// It takes a throw as signalled if half of the player's bids, or more, were on its shape.
func (RuleSet) CountTells(tells *history.Tells, played duel.SeatHistory) {
	const halfTheBids = swords.BiddingRounds * swords.BidTokens / 2
	seat, lostLast := played.Seat, false
	for _, logged := range played.Events {
		thrown, isThrow := logged.Event.(swords.Thrown)
		if !isThrow {
			continue
		}
		if hand := thrown.Hands[seat]; logged.OwnMove {
			tells.Count(swords.Throw(hand.Shape).Verb, lostLast)
			if hand.Bids >= halfTheBids {
				tells.Signalled++
			}
		}
		lostLast = thrown.Winner != seat && thrown.Winner != rules.NoSeat
	}
}
