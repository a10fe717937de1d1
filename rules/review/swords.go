package review

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// swordsTolerance is wide, so that the error of an estimate is not called a fighter's mistake.
const swordsTolerance = 0.03

// swordsJudge estimates. Its score goes by the tokens alone. It judges a move by what its fighter knew of the blinds.
type swordsJudge struct {
	blinds [2]swords.Spread
	// suspects has the blinds that each fighter may have, given all that is public.
	suspects [2]solve.Suspects
	// exchange has the decisions of the exchange at hand.
	exchange verdict
	// estimates is kept for one exchange, whose observations ask for the same few.
	estimates map[solve.Exchange]solve.Estimate
}

func newSwordsJudge(end match.View) judge {
	fighters := end.Table.(swords.View).Fighters
	return &swordsJudge{
		blinds:    [2]swords.Spread{fighters[0].Blind, fighters[1].Blind},
		suspects:  [2]solve.Suspects{solve.AnyBlind, solve.AnyBlind},
		estimates: map[solve.Exchange]solve.Estimate{},
	}
}

func (j *swordsJudge) watch(seen observation) {
	moves := swordsMoves(seen.events)
	for seat := range rules.SeatsOf(0, 1).All() {
		if moves[seat] != "" {
			decision := j.choiceFacedBy(seen.before, seat).judge(moves[seat], moves[1-seat])
			decision.EarlierBids = seen.before.Table.(swords.View).Fighters[seat].Bids.Total() / swords.BidTokens
			j.exchange.note(seat, decision)
		}
	}
	for _, event := range seen.events {
		switch e := event.(type) {
		case swords.Thrown:
			j.learn(e)
		case rules.RoundEnded, rules.StatSet:
			clear(j.estimates)
		}
	}
}

// swordsMoves returns each seat's bid, fold or throw in an observation, or "".
func swordsMoves(events []rules.Event) (moves [2]rules.Verb) {
	for _, event := range events {
		switch e := event.(type) {
		case swords.BidMade:
			moves[e.Seat] = swords.Bid(e.Bid.BidShapes()).Verb
		case swords.Folded:
			moves[e.Seat] = swords.Fold
		case swords.Thrown:
			for seat, hand := range e.Hands {
				moves[seat] = swords.Throw(hand.Shape).Verb
			}
		}
	}
	return moves
}

func (j *swordsJudge) learn(thrown swords.Thrown) {
	for seat, hand := range thrown.Hands {
		if thrown.BlindShown[seat] {
			j.suspects[seat] = j.suspects[seat].Showing(hand.Shape, hand.Blind)
		}
	}
}

func (j *swordsJudge) choiceFacedBy(view match.View, seat rules.Seat) facedChoice {
	table, foe := view.Table.(swords.View), 1-seat
	estimate := j.estimate(table, seat, j.blinds[seat], j.suspects[foe])
	choice := estimate.Choice(solve.Bids{table.Fighters[seat].Bids, table.Fighters[foe].Bids})
	return facedChoice{
		Choice:    choice,
		unread:    choice,
		moves:     rules.VerbsOf(swords.Moves(table.Phase)),
		tolerance: swordsTolerance,
	}
}

// estimate solves the exchange at hand, as a fighter with this blind faces it.
func (j *swordsJudge) estimate(
	table swords.View, seat rules.Seat, blind swords.Spread, suspects solve.Suspects,
) solve.Estimate {
	exchange := solve.Exchange{
		Tokens:    [2]int{table.Fighters[seat].Tokens, table.Fighters[1-seat].Tokens},
		Blind:     blind,
		Suspects:  suspects,
		BlindPays: table.Options.BlindPays,
		Order:     solve.OrderOf(table, seat),
		Last:      table.Exchanges+1 == table.Options.MaxRounds,
	}.Reduced()
	if _, known := j.estimates[exchange]; !known {
		j.estimates[exchange] = exchange.Estimate()
	}
	return j.estimates[exchange]
}

// score is the mean of both fighters' estimates, since each favours the one whose blind it knows.
func (j *swordsJudge) score(_ context.Context, view match.View) (float64, error) {
	table := view.Table.(swords.View)
	first := j.estimate(table, 0, solve.MasterBlind(), solve.AnyBlind).Value()
	second := j.estimate(table, 1, solve.MasterBlind(), solve.AnyBlind).Value()
	return 0.5 + (first-second)/2, nil
}

// verdict puts down to guesses whatever was no mistake, since there are no dice.
func (j *swordsJudge) verdict(from, to float64) verdict {
	v := j.exchange
	v.swing.Guesses = to - from - v.swing.sum()
	// Slips in the bids are not what lost an exchange in which a fighter lost more to guesses.
	for seat, loss := range [2]Swing{v.swing.reversed(), v.swing} {
		if loss.Guesses > loss.Mistakes[seat] {
			v.decisions[seat] = v.last[seat]
		}
	}
	j.exchange = verdict{}
	return v
}

func (*swordsJudge) accuracy() (exact bool, assumed rules.Seats) { return false, 0 }
