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

var swordsRules = ruleSet{newChooser: newSwordsChooser, alwaysWords: shapeWords}

func shapeWords() []string {
	var words []string
	for _, shape := range swords.Shapes() {
		words = append(words, shape.String())
	}
	return words
}

// swordsChooser plays swords for one Mind.
type swordsChooser struct {
	plans  *cache[solve.Exchange, *solve.Plan]
	effort effort
}

// planCacheBytes bounds the solved exchanges that each mind keeps, thorough or hasty. A plan takes 30 KB.
const planCacheBytes = 64 << 20

func newSwordsChooser(cores *semaphore.Weighted, effort effort) chooser {
	solveExchange := func(_ context.Context, exchange solve.Exchange) (*solve.Plan, error) {
		if effort == hasty {
			return solve.SwordsRoughly(exchange), nil
		}
		return solve.Swords(exchange), nil
	}
	return swordsChooser{newCache(planCacheBytes, cores, solveExchange), effort}
}

// swordsChoice is one choice in swords.
type swordsChoice struct {
	plans *cache[solve.Exchange, *solve.Plan]
	// rounding is the step to which tokens are rounded before an exchange is solved.
	rounding int
	seat     rules.Seat
	view     swords.View
	style    Style
	random   *rand.Rand
}

func (c swordsChooser) choose(ctx context.Context, r request) (rules.Move, error) {
	return swordsChoice{
		plans:    c.plans,
		rounding: tokenRounding(c.effort, r.player.Style),
		seat:     r.sight.Seat(),
		view:     r.view.(swords.View),
		style:    r.player.Style,
		random:   r.random,
	}.choose(ctx)
}

// tokenRounding is coarsest for a hasty veteran, who makes few of their moves by a plan.
func tokenRounding(effort effort, style Style) int {
	switch {
	case effort == thorough:
		return 1
	case style == Veteran:
		return swords.TableStake
	}
	return swords.TableStake / 3
}

func (c swordsChoice) self() swords.FighterView { return c.view.Fighters[c.seat] }
func (c swordsChoice) foe() swords.FighterView  { return c.view.Fighters[1-c.seat] }

func (c swordsChoice) anyShape() swords.Shape { return swords.Shapes()[c.random.IntN(3)] }

// habitChance is how often a style with a habit keeps to it.
const habitChance = 0.8

func (c swordsChoice) choose(ctx context.Context) (rules.Move, error) {
	if c.style == Veteran {
		c.style = veteranPlaysAs(chanceToNotice(c.repeats()), c.random)
	}
	var only swords.Shape
	playsOneShape := only.UnmarshalText([]byte(c.style.always())) == nil
	switch {
	case playsOneShape:
		return c.allOn(only), nil
	case c.style == Novice:
		return anyMove(c.random, swords.Moves(c.view.Phase), nil), nil
	case c.view.Phase == swords.BlindPhase:
		return c.allOn(c.anyShape()), nil // Any rotation of solve.MasterBlind.
	case c.style == alert:
		return c.allOn(swords.Spread(c.foe().Tells.Shapes).Favourite().BeatenBy()), nil
	case c.style == Master:
		return c.solvedMove(ctx)
	case c.style == Hunter:
		return c.hunt(ctx)
	case c.random.Float64() > habitChance:
		return c.allOn(c.anyShape()), nil
	}
	return c.habit(), nil
}

// repeats counts how often the foe has come back to the one shape that they mostly throw. Bidding
// everything on it counts as once more, and bidding on any other breaks the habit.
func (c swordsChoice) repeats() int {
	throws, bids := swords.Spread(c.foe().Tells.Shapes), c.foe().Bids
	shape := throws.Favourite()
	if throws[shape] == 0 || 3*throws[shape] < 2*throws.Total() || bids[shape] < bids.Total() {
		return 0
	}
	return throws[shape] - 1 + bids[shape]/swords.BidTokens
}

// allOn returns this phase's move that puts the most on a shape.
func (c swordsChoice) allOn(shape swords.Shape) rules.Move {
	switch c.view.Phase {
	case swords.BlindPhase:
		return swords.Blind(shape, shape.BeatenBy())
	case swords.BidPhase:
		return swords.Bid(shape, shape)
	default:
		return swords.Throw(shape)
	}
}

func (c swordsChoice) habit() rules.Move {
	self, bidding := c.self(), c.view.Phase == swords.BidPhase
	switch {
	case c.style == Brute:
		return c.allOn(self.Bids.Plus(self.Blind).Favourite())
	case c.style == Guardian && bidding && c.foe().Bids.Total() == 0:
		shape := c.anyShape()
		return swords.Bid(shape, shape.BeatenBy())
	case c.style == Guardian:
		return c.allOn(c.foe().Bids.Favourite().BeatenBy())
	case !bidding:
		// The trickster's throw beats whatever would beat its bids.
		return swords.Throw(self.Bids.Favourite().BeatenBy().BeatenBy())
	case self.Bids.Total() == 0:
		return c.allOn(c.anyShape())
	}
	return c.allOn(self.Bids.Favourite())
}

// hunt answers a habit in the foe's throws, and plays as master while it has seen none.
func (c swordsChoice) hunt(ctx context.Context) (rules.Move, error) {
	foe := c.foe()
	byShape, byShift := swords.Spread(foe.Tells.Shapes), swords.Spread(foe.Tells.Shifts)
	expected, seen := byShape.Favourite(), slices.Max(byShape[:])
	if shifted := slices.Max(byShift[:]); shifted >= seen && foe.Bids.Total() > 0 {
		expected = (foe.Bids.Favourite() + byShift.Favourite()) % 3
		seen = shifted
	}
	// A habit shows in two throws out of three. One throw is enough to throw on, but not to bid on.
	tooRare := 3*seen < 2*byShape.Total()
	tooFew := seen == 0 || (seen == 1 && c.view.Phase == swords.BidPhase)
	if tooRare || tooFew {
		return c.solvedMove(ctx)
	}
	return c.allOn(expected.BeatenBy()), nil
}

// solvedMove rotates the shapes so that its own blind is greatest on rock, which makes
// a third as many games to solve, and rotates the move back. In the opening it
// must not: bids that rotated with the blind would give the blind away.
func (c swordsChoice) solvedMove(ctx context.Context) (rules.Move, error) {
	self, foe := c.self(), c.foe()
	back := self.Blind.Favourite()
	if c.view.Exchanges == 0 {
		back = swords.Rock
	}
	by := (3 - back) % 3
	exchange := solve.Exchange{
		Tokens:    [2]int{self.Tokens, foe.Tokens},
		Blind:     self.Blind.Rotated(by),
		Suspects:  solve.AnyBlind,
		BlindPays: c.view.Options.BlindPays,
		Order:     solve.OrderOf(c.view, c.seat),
		Opening:   c.view.Exchanges == 0,
		Last:      c.view.Exchanges+1 == c.view.Options.MaxRounds,
	}
	for _, shape := range swords.Shapes() {
		if foe.BlindKnown[shape] {
			exchange.Suspects = exchange.Suspects.Showing((shape+by)%3, foe.Blind[shape])
		}
	}
	plan, err := c.plans.get(ctx, exchange.Reduced().Rounded(c.rounding))
	if err != nil {
		return rules.Move{}, err
	}
	moves := swords.Moves(c.view.Phase)
	mix := plan.Mix(solve.Bids{self.Bids.Rotated(by), foe.Bids.Rotated(by)})
	drawn := moves[draw(c.random, mix)]
	meant := swords.SpreadOf(drawn.Verb).Rotated(back)
	at := slices.IndexFunc(moves, func(move rules.Move) bool { return swords.SpreadOf(move.Verb) == meant })
	return moves[at], nil
}
