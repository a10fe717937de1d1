package npc

import (
	"context"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/swords"
)

var swordsRules = ruleSet{
	name:        rules.Swords,
	choose:      chooseSwords,
	newMemo:     newPlanMemo,
	alwaysWords: shapeWords,
}

func shapeWords() []string {
	var words []string
	for _, shape := range swords.Shapes() {
		words = append(words, shape.String())
	}
	return words
}

// planMemo keeps solved exchanges.
type planMemo = memo[solve.Exchange, *solve.Plan]

// plansRoom is the bytes of plans that a mind keeps, and as many again for its hasty one. A plan takes 30 KB.
const plansRoom = 64 << 20

func newPlanMemo(cores *semaphore.Weighted, care care) any {
	return newMemo(plansRoom, cores, func(_ context.Context, e solve.Exchange) (*solve.Plan, error) {
		if care == hasty {
			return solve.SwordsRoughly(e), nil
		}
		return solve.Swords(e), nil
	})
}

// swordsTurn is one choice in swords.
type swordsTurn struct {
	plans *planMemo
	// rounding is the step to which tokens are rounded before an exchange is solved.
	rounding int
	seat     rules.Seat
	view     swords.View
	style    Style
	random   *rand.Rand
}

func chooseSwords(ctx context.Context, t turn) (rules.Move, error) {
	plans, _ := t.memo.(*planMemo) // A zero Mind has no memo, and only styles that solve need one.
	return swordsTurn{
		plans:    plans,
		rounding: tokenRounding(t.care, t.player.Style),
		seat:     t.sight.Seat(),
		view:     t.view.(swords.View),
		style:    t.player.Style,
		random:   t.random,
	}.choose(ctx)
}

// tokenRounding is coarsest for a hasty veteran, who makes few of their moves by a plan.
func tokenRounding(care care, style Style) int {
	switch {
	case care == thorough:
		return 1
	case style == Veteran:
		return swords.TableStake
	}
	return swords.TableStake / 3
}

func (t swordsTurn) self() swords.FighterView { return t.view.Fighters[t.seat] }
func (t swordsTurn) foe() swords.FighterView  { return t.view.Fighters[1-t.seat] }

func (t swordsTurn) anyShape() swords.Shape { return swords.Shapes()[t.random.IntN(3)] }

// habitHolds is how often a style with a habit keeps to it.
const habitHolds = 0.8

func (t swordsTurn) choose(ctx context.Context) (rules.Move, error) {
	if t.style == Veteran {
		t.style = veteranPlaysAs(chanceToNotice(t.repeats()), t.random)
	}
	var only swords.Shape
	playsOneShape := only.UnmarshalText([]byte(t.style.always())) == nil
	switch {
	case playsOneShape:
		return t.allOn(only), nil
	case t.style == Novice:
		return anyMove(t.random, swords.Moves(t.view.Phase), nil), nil
	case t.view.Phase == swords.BlindPhase:
		return t.allOn(t.anyShape()), nil // Any turn of solve.MasterBlind.
	case t.style == alert:
		return t.allOn(swords.Spread(t.foe().Tells.Shapes).Favourite().BeatenBy()), nil
	case t.style == Master:
		return t.solvedMove(ctx)
	case t.style == Hunter:
		return t.hunt(ctx)
	case t.random.Float64() > habitHolds:
		return t.allOn(t.anyShape()), nil
	}
	return t.habit(), nil
}

// repeats counts how often the foe has come back to the one shape that they mostly throw. Bidding
// everything on it counts as once more, and bidding on any other breaks the habit.
func (t swordsTurn) repeats() int {
	throws, bids := swords.Spread(t.foe().Tells.Shapes), t.foe().Bids
	shape := throws.Favourite()
	if throws[shape] == 0 || 3*throws[shape] < 2*throws.Total() || bids[shape] < bids.Total() {
		return 0
	}
	return throws[shape] - 1 + bids[shape]/swords.BidTokens
}

// allOn returns this phase's move that puts the most on a shape.
func (t swordsTurn) allOn(shape swords.Shape) rules.Move {
	switch t.view.Phase {
	case swords.BlindPhase:
		return swords.Blind(shape, shape.BeatenBy())
	case swords.BidPhase:
		return swords.Bid(shape, shape)
	default:
		return swords.Throw(shape)
	}
}

func (t swordsTurn) habit() rules.Move {
	self, bidding := t.self(), t.view.Phase == swords.BidPhase
	switch {
	case t.style == Brute:
		return t.allOn(self.Bids.Plus(self.Blind).Favourite())
	case t.style == Guardian && bidding && t.foe().Bids.Total() == 0:
		shape := t.anyShape()
		return swords.Bid(shape, shape.BeatenBy())
	case t.style == Guardian:
		return t.allOn(t.foe().Bids.Favourite().BeatenBy())
	case !bidding:
		// The trickster's throw beats whatever would beat its bids.
		return swords.Throw(self.Bids.Favourite().BeatenBy().BeatenBy())
	case self.Bids.Total() == 0:
		return t.allOn(t.anyShape())
	}
	return t.allOn(self.Bids.Favourite())
}

// hunt answers a habit in the foe's throws, and plays as master while it has seen none.
func (t swordsTurn) hunt(ctx context.Context) (rules.Move, error) {
	foe := t.foe()
	byShape, byShift := swords.Spread(foe.Tells.Shapes), swords.Spread(foe.Tells.Shifts)
	expected, seen := byShape.Favourite(), slices.Max(byShape[:])
	if shifted := slices.Max(byShift[:]); shifted >= seen && foe.Bids.Total() > 0 {
		expected = (foe.Bids.Favourite() + byShift.Favourite()) % 3
		seen = shifted
	}
	// A habit shows in two throws out of three. One throw is enough to throw on, but not to bid on.
	tooRare := 3*seen < 2*byShape.Total()
	tooFew := seen == 0 || (seen == 1 && t.view.Phase == swords.BidPhase)
	if tooRare || tooFew {
		return t.solvedMove(ctx)
	}
	return t.allOn(expected.BeatenBy()), nil
}

// solvedMove turns the table so that its own blind is greatest on rock, which makes
// a third as many games to solve, and turns the move back. In the opening it
// must not: bids that turned with the blind would give the blind away.
func (t swordsTurn) solvedMove(ctx context.Context) (rules.Move, error) {
	self, foe := t.self(), t.foe()
	back := self.Blind.Favourite()
	if t.view.Exchanges == 0 {
		back = swords.Rock
	}
	by := (3 - back) % 3
	exchange := solve.Exchange{
		Tokens:    [2]int{self.Tokens, foe.Tokens},
		Blind:     self.Blind.Turned(by),
		Suspects:  solve.AnyBlind,
		BlindPays: t.view.Options.BlindPays,
		Order:     solve.OrderOf(t.view, t.seat),
		Opening:   t.view.Exchanges == 0,
		Last:      t.view.Exchanges+1 == t.view.Options.MaxRounds,
	}
	for _, shape := range swords.Shapes() {
		if foe.BlindKnown[shape] {
			exchange.Suspects = exchange.Suspects.Showing((shape+by)%3, foe.Blind[shape])
		}
	}
	plan, err := t.plans.get(ctx, exchange.Reduced().Rounded(t.rounding))
	if err != nil {
		return rules.Move{}, err
	}
	moves := swords.Moves(t.view.Phase)
	mix := plan.Mix(solve.Bids{self.Bids.Turned(by), foe.Bids.Turned(by)})
	drawn := moves[draw(t.random, mix)]
	meant := swords.SpreadOf(drawn.Verb).Turned(back)
	at := slices.IndexFunc(moves, func(move rules.Move) bool { return swords.SpreadOf(move.Verb) == meant })
	return moves[at], nil
}
