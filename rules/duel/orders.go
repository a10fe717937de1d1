package duel

// Standing orders spare a member a step. What they say is as secret as a sealed move.

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Orders is what the bot is to do in a seat's place.
type Orders struct {
	// Reads has the bot answer the seat's reads.
	Reads bool `json:"reads,omitempty"`
	// Plan has a move for each step that can be planned in one round, or "" where there is none yet.
	// Round is how many rounds were finished when it was made.
	Plan  []rules.Verb `json:"plan,omitempty"`
	Round int          `json:"round,omitempty"`
}

// PlannedMove is one move of a plan. Like Orders.Round, Round counts the finished rounds, and Index counts from 0.
type PlannedMove struct {
	Round, Index int
	Verb         rules.Verb
}

// OrdersView is a seat's standing orders, and those that it can be given.
type OrdersView struct {
	// CanAnswerReads is set in a rule set that has reads, and AnswersReads once that is ordered.
	CanAnswerReads, AnswersReads bool
	// Plan has an entry for each move of the round that can still be planned, and Verbs lists what each may be.
	// A move that is sealed counts as planned.
	Plan  []PlannedMove
	Verbs []rules.Verb
	// Any is set if there is an order, or a part of one.
	Any bool
}

// CanOrder reports whether any order can be given, or taken back.
func (v OrdersView) CanOrder() bool { return v.CanAnswerReads || len(v.Plan) > 0 }

// Planned reports whether the plan is whole. Only then does the bot follow it.
func (v OrdersView) Planned() bool {
	return len(v.Plan) > 0 && !slices.ContainsFunc(v.Plan, func(move PlannedMove) bool { return move.Verb == "" })
}

// changeOrders also has the card show if the duel no longer waits for the seat, or does so again.
func (d *Duel) changeOrders(call Call, at rules.Seat, orders Orders) {
	awaitedBefore := d.awaitedSeats()
	d.data.Seats[at].Orders = orders
	if d.awaitedSeats() != awaitedBefore {
		d.editCard(call)
	}
}

func (d *Duel) ordersOf(at rules.Seat) OrdersView {
	if !d.playing() || !d.match.Lineup().InFight().Has(at) {
		return OrdersView{}
	}
	set, orders, round := d.ruleSet(), d.data.Seats[at].Orders, d.match.Progress().Rounds
	if set.planning == nil {
		return OrdersView{CanAnswerReads: set.hasReads, AnswersReads: orders.Reads, Any: orders.Reads}
	}
	view := OrdersView{Verbs: set.planning.verbs}
	for index := set.planning.made(d.match.Sight(at)); index < set.planning.length; index++ {
		move := PlannedMove{Round: round, Index: index}
		if orders.Round == round && orders.Plan != nil {
			move.Verb = orders.Plan[index]
		}
		view.Plan = append(view.Plan, move)
		view.Any = view.Any || move.Verb != ""
	}
	if sealed := d.sealedBy(at).Verb; slices.Contains(view.Verbs, sealed) {
		view.Plan[0].Verb = sealed
	}
	return view
}

// OpenOrders returns the panel of the actor's seat whose standing orders a press is about.
func (d *Duel) OpenOrders(actor server.Actor, press Press) (Panel, error) {
	at, err := d.ordersSeat(actor, press)
	if err != nil {
		return Panel{}, err
	}
	return d.PanelAt(actor, at), nil
}

// ordersSeat does not look at the press's step, since orders are about later ones.
func (d *Duel) ordersSeat(actor server.Actor, press Press) (rules.Seat, error) {
	if err := d.Allow(actor, ToMove); err != nil {
		return rules.NoSeat, err
	}
	at, err := d.seatFor(actor, press, d.match.Lineup().InFight())
	if err != nil {
		return rules.NoSeat, err
	}
	if !d.ordersOf(at).CanOrder() {
		return rules.NoSeat, d.refuseWithPanel(actor, refusal.NothingToOrder)
	}
	return at, nil
}

// OrderReads has the bot answer a seat's reads, for the rest of the duel. It returns that seat.
func (d *Duel) OrderReads(call Call, press Press) (rules.Seat, error) {
	at, err := d.ordersSeat(call.Actor, press)
	if err != nil {
		return rules.NoSeat, err
	}
	if !d.ruleSet().hasReads {
		return rules.NoSeat, refusal.NothingToOrder
	}
	d.changeOrders(call, at, Orders{Reads: true})
	return at, nil
}

// PlanMove sets one move of a seat's plan, and returns that seat. Once the plan is whole, its first move is made.
func (d *Duel) PlanMove(call Call, press Press, move PlannedMove) (rules.Seat, error) {
	at, err := d.ordersSeat(call.Actor, press)
	if err != nil {
		return rules.NoSeat, err
	}
	if !call.Actor.Interaction.NewerThan(d.loaded.presses.lastMove[at]) {
		return rules.NoSeat, d.refuseWithPanel(call.Actor, refusal.OlderPress)
	}
	view := d.ordersOf(at)
	isThatMove := func(open PlannedMove) bool { return open.Round == move.Round && open.Index == move.Index }
	if !slices.ContainsFunc(view.Plan, isThatMove) || !slices.Contains(view.Verbs, move.Verb) {
		return rules.NoSeat, d.refuseWithPanel(call.Actor, refusal.LateOrder)
	}
	plan := make([]rules.Verb, d.ruleSet().planning.length)
	for _, planned := range view.Plan {
		plan[planned.Index] = planned.Verb
	}
	plan[move.Index] = move.Verb
	d.changeOrders(call, at, Orders{Round: move.Round, Plan: plan})

	first := rules.Untargeted(plan[view.Plan[0].Index])
	changesSealed := move.Index == view.Plan[0].Index && slices.Contains(view.Verbs, d.sealedBy(at).Verb)
	if changesSealed || d.plannedSeats().Has(at) {
		return at, d.seal(call, at, first)
	}
	return at, nil
}

// CancelOrders takes back a seat's orders, and returns that seat. A move that is sealed already stays so.
func (d *Duel) CancelOrders(call Call, press Press) (rules.Seat, error) {
	at, err := d.ordersSeat(call.Actor, press)
	if err != nil {
		return rules.NoSeat, err
	}
	d.changeOrders(call, at, Orders{})
	return at, nil
}

// plannedMoveOf returns the move that a seat's plan has for this step, if the step asks for it.
func (d *Duel) plannedMoveOf(at rules.Seat) (move rules.Move, due bool) {
	if d.data.Seats[at].Orders.Plan == nil || !d.match.Asks().Has(at) {
		return rules.Move{}, false
	}
	view := d.ordersOf(at)
	if !view.Planned() {
		return rules.Move{}, false
	}
	move = rules.Untargeted(view.Plan[0].Verb)
	return move, slices.Contains(d.match.Sight(at).Moves(), move)
}

// plannedSeats returns the seats that have yet to choose, and whose plan says what.
func (d *Duel) plannedSeats() rules.Seats {
	var seats rules.Seats
	for at := range d.match.Waiting().All() {
		if _, due := d.plannedMoveOf(at); due {
			seats = seats.With(at)
		}
	}
	return seats
}

// followPlans makes the planned moves, step after step, until somebody has to choose.
func (d *Duel) followPlans(call Call) error {
	bots := Call{Now: call.Now, Dice: call.Dice} // These moves are no press of the actor's.
	for d.playing() {
		planned := d.plannedSeats()
		if planned == 0 {
			break
		}
		at := planned.First()
		move, _ := d.plannedMoveOf(at)
		if err := d.apply(bots, match.Entry{Seat: at, Move: move}); err != nil {
			return err
		}
	}
	return nil
}

// isRead reports whether the step only revises the choices of the one before.
func (d *Duel) isRead() bool {
	return d.ruleSet().hasReads && !d.match.Progress().AtRoundStart
}

// botAnswersRead reports whether this step is a read that the seat has ordered the bot to answer.
func (d *Duel) botAnswersRead(s *Seat) bool { return s.Orders.Reads && d.isRead() }

func (d *Duel) voidAllOrders() {
	for i := range d.data.Seats {
		d.data.Seats[i].Orders = Orders{}
	}
}
