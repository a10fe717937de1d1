package duel

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

// byPost is a duel in which Ayla and Brann play like veterans, and each does all that they can in one visit.
type byPost struct {
	*table
	mind       *npc.Mind
	random     *rand.Rand
	withOrders bool
}

func (p byPost) think(sight rules.Sight, player npc.Player) rules.Move {
	move, err := p.mind.Choose(p.Context(), sight, player, p.random)
	p.must(err)
	return move
}

// waits plays the duel out, and counts the times that it waited for its players.
func (p byPost) waits() int {
	count := 0
	for p.row.Phase != Finished {
		d := p.load()
		if d.botSeats() != 0 {
			p.tend(d.BotTurn())
			continue
		}
		count++
		for at := range d.awaitedSeats().All() {
			p.visit([]server.Actor{ayla, brann}[at], at)
		}
	}
	return count
}

func (p byPost) tend(turn BotTurn) {
	for _, bot := range turn.Seats {
		turn.Choices[bot.Seat] = p.think(bot.Sight, bot.Player)
	}
	p.do(server.Actor{}, func(d *Duel, call Call) error { return d.RunDue(call, turn) })
}

// visit gives any orders that belong to the step, and then makes the move unless they have.
func (p byPost) visit(actor server.Actor, at rules.Seat) {
	d := p.load()
	orders, move := d.ordersOf(at), p.think(d.match.Sight(at), npc.Player{Style: npc.Veteran})
	if p.withOrders && orders.CanAnswerReads {
		p.do(actor, func(d *Duel, call Call) error { return errorOf(d.OrderReads(call, d.PressNow())) })
	}
	if !p.withOrders || !slices.Contains(orders.Verbs, move.Verb) {
		p.do(actor, choose(move.Verb))
		return
	}
	// The later bids are those of an exchange that the player imagines, in which the foe bids as they do.
	imagined := d.match
	for _, planned := range orders.Plan {
		planned.Verb = move.Verb
		p.do(actor, func(d *Duel, call Call) error { return errorOf(d.PlanMove(call, d.PressNow(), planned)) })
		for seat := range imagined.Asks().All() {
			turn, err := imagined.Apply(match.Entry{Seat: seat, Move: move}, &p.dice)
			p.must(err)
			imagined = turn.After
		}
		if next := p.think(imagined.Sight(at), npc.Player{Style: npc.Veteran}); slices.Contains(orders.Verbs, next.Verb) {
			move = next
		}
	}
}

var proofs = flag.Bool("proofs", false, "also run the long proofs")

func medianWaits(t *testing.T, choices server.RuleChoices, withOrders bool) int {
	duels := 21
	if *proofs {
		duels = 201
	}
	mind, random := npc.NewMind().Hasty(), rand.New(rand.NewPCG(11, 1))
	waits := make([]int, duels)
	for i := range waits {
		tb := challenge(t, Request{RuleChoices: choices})
		for range 500 {
			tb.dice.Faces = append(tb.dice.Faces, rules.RandomDice{Rand: random}.Roll())
		}
		waits[i] = byPost{tb, mind, random, withOrders}.waits()
	}
	slices.Sort(waits)
	t.Logf("%s at %s pace, orders %t: median %d, and 9 in 10 within %d",
		choices.Rules, choices.Pace, withOrders, waits[duels/2], waits[duels*9/10])
	return waits[duels/2]
}

func TestHowOftenADuelByPostWaits(t *testing.T) {
	for name, most := range map[rules.Name]int{rules.Pressure: 7, rules.Swords: 6} {
		full := medianWaits(t, server.RuleChoices{Rules: name, Pace: server.FullPace}, false)
		quick := medianWaits(t, server.RuleChoices{Rules: name, Pace: server.QuickPace}, false)
		ordered := medianWaits(t, server.RuleChoices{Rules: name, Pace: server.QuickPace}, true)
		if ordered > most || ordered >= quick || quick >= full {
			t.Errorf("%s waits %d times, %d at a quick pace, and %d with orders; the aim is %d", name, full, quick, ordered, most)
		}
	}
}
