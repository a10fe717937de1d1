package swords

import (
	"fmt"
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/service/history"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/swords"
)

func (d display) TellLines(tells *history.Tells) []string {
	throws := game.TotalMoves(tells.Moves)
	if throws == 0 {
		return nil
	}
	verbs := rules.VerbsOf(swords.Moves(swords.ThrowPhase))
	signalled := fmt.Sprintf("You threw a shape that held half your bids or more in %d of %d throws.",
		tells.Signalled, throws)
	return slices.Concat(
		game.MostPlayed("Your throws", d, verbs, tells.Moves),
		game.MostPlayed("After losing a throw", d, verbs, tells.AfterSetback),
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
