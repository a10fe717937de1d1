package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Played is a move that a press has made.
type Played struct {
	Seat rules.Seat
	Step int
	Move rules.Move
}

// Choose seals a move, in place of the seat's earlier one. The last move of a step resolves it.
func (d *Duel) Choose(call Call, press Press, verb rules.Verb) (Played, error) {
	played, err := d.Consider(call.Actor, press, verb)
	if err != nil {
		return Played{}, err
	}
	return played, d.play(call, played)
}

// play seals the move of a press.
func (d *Duel) play(call Call, played Played) error {
	if err := d.seal(call, played.Seat, played.Move); err != nil {
		return err
	}
	d.notePress(call.Actor, played)
	return nil
}

// ChooseAt is Choose for a move that names its own target.
func (d *Duel) ChooseAt(call Call, press Press, move rules.Move) (Played, error) {
	if err := d.refuseDoubleTap(call.Actor, move.Verb); err != nil {
		return Played{}, err
	}
	at, err := d.chooser(call.Actor, press)
	if err != nil {
		return Played{}, err
	}
	move.Target = d.SeatMeant(press, move.Target)
	if !slices.Contains(d.match.Sight(at).Moves(), move) {
		return Played{}, d.refuseWithPanel(call.Actor, refusal.IllegalMove)
	}
	played := Played{Seat: at, Step: d.data.Step, Move: move}
	return played, d.play(call, played)
}

// AllyQuestion is the answer to a move that could be for any of several allies. Nothing has been played.
type AllyQuestion struct {
	Panel  Panel
	Verb   rules.Verb
	Allies rules.Seats
}

func (*AllyQuestion) Error() string { return "the move must name an ally" }

// Consider returns the move that Choose would make, without making it.
func (d *Duel) Consider(actor server.Actor, press Press, verb rules.Verb) (Played, error) {
	if err := d.refuseDoubleTap(actor, verb); err != nil {
		return Played{}, err
	}
	at, err := d.chooser(actor, press)
	if err != nil {
		return Played{}, err
	}
	move := rules.Move{Verb: verb, Target: d.targetOf(at)}
	legal := d.match.Sight(at).Moves()
	switch allies := d.alliesFor(at, verb, legal); {
	case allies.Len() > 1:
		return Played{}, &AllyQuestion{Panel: d.PanelAt(actor, at), Verb: verb, Allies: allies}
	case allies.Len() == 1:
		move.Target = allies.First()
	}
	if !slices.Contains(legal, move) {
		return Played{}, d.refuseWithPanel(actor, refusal.IllegalMove)
	}
	return Played{Seat: at, Step: d.data.Step, Move: move}, nil
}

// alliesFor returns the allies for whom a seat may play a verb. A verb that is aimed at foes has none.
func (d *Duel) alliesFor(at rules.Seat, verb rules.Verb, legal []rules.Move) rules.Seats {
	var allies rules.Seats
	for _, move := range legal {
		if move.Verb == verb && d.isAlly(at, move.Target) {
			allies = allies.With(move.Target)
		}
	}
	return allies
}

func (d *Duel) isAlly(at, other rules.Seat) bool {
	return other != rules.NoSeat && d.data.Seats[other].Side == d.data.Seats[at].Side
}

// chooser returns the seat for which the actor may choose with this press.
func (d *Duel) chooser(actor server.Actor, press Press) (rules.Seat, error) {
	if err := d.Allow(actor, ToMove); err != nil {
		return rules.NoSeat, err
	}
	at, err := d.seatFor(actor, press, d.match.Asks())
	if err != nil {
		return rules.NoSeat, err
	}
	if err := d.checkStep(actor, press); err != nil {
		return rules.NoSeat, err
	}
	if !d.match.Asks().Has(at) {
		return rules.NoSeat, d.refuseWithPanel(actor, refusal.NotAsked)
	}
	// Discord may deliver two presses out of order, or one twice.
	lastMove, lastAim := d.loaded.presses.lastMove[at], d.data.Seats[at].LastAim
	isNewest := actor.Interaction.NewerThan(lastMove) && actor.Interaction.NewerThan(lastAim)
	if !isNewest || d.loggedInThisStep(actor.Interaction) {
		return rules.NoSeat, d.refuseWithPanel(actor, refusal.OlderPress)
	}
	return at, d.checkRoomToChoose(d.loaded.presses.choices[at])
}

// loggedInThisStep finds a press whichever seat it moved.
// After a yield or an assign, a repeated press on the card could otherwise move a different seat.
func (d *Duel) loggedInThisStep(press server.InteractionID) bool {
	return slices.ContainsFunc(d.loaded.stepLog, func(row Entry) bool {
		return row.Step == d.data.Step && row.Interaction == press
	})
}

// seal logs the actor's move. It accepts the duel, if they had not yet.
func (d *Duel) seal(call Call, at rules.Seat, move rules.Move) error {
	if move.Target != rules.NoSeat && !d.isAlly(at, move.Target) {
		d.data.Seats[at].Target = move.Target
	}
	d.data.Seats[at].AutoStep = 0 // The member is there after all.
	if err := d.accept(call); err != nil {
		return err
	}
	if err := d.apply(call, match.Entry{Seat: at, Move: move}); err != nil {
		return err
	}
	return d.followPlans(call)
}

// Aim changes a seat's target, and with it the aim of a move already sealed at a foe. It returns that seat.
func (d *Duel) Aim(call Call, press Press, target rules.Seat) (rules.Seat, error) {
	at, err := d.chooser(call.Actor, press)
	if err != nil {
		return rules.NoSeat, err
	}
	target = d.SeatMeant(press, target)
	if d.targetOf(at) == rules.NoSeat || !d.match.Lineup().Enemies(at).Has(target) {
		return rules.NoSeat, d.refuseWithPanel(call.Actor, refusal.IllegalTarget)
	}
	d.data.Seats[at].Target = target
	d.data.Seats[at].LastAim = call.Actor.Interaction
	sealed := d.sealedBy(at)
	if sealed.Verb == "" || d.isAlly(at, sealed.Target) {
		return at, nil
	}
	return at, d.seal(call, at, rules.Move{Verb: sealed.Verb, Target: target})
}

func (d *Duel) sealedBy(at rules.Seat) rules.Move {
	return d.match.View(rules.Audience{Seats: rules.SeatsOf(at)}).Sealed[at]
}

// targetOf returns at whom a seat's move is aimed, in a step in which moves have targets.
// A target carries over until it falls. The first is the foe across the line, so that a side spreads out.
func (d *Duel) targetOf(at rules.Seat) rules.Seat {
	if !d.ruleSet().aimed || !d.match.Progress().AtRoundStart {
		return rules.NoSeat
	}
	lineup := d.match.Lineup()
	enemies := lineup.Enemies(at)
	if target := d.data.Seats[at].Target; enemies.Has(target) {
		return target
	}
	ownLine := slices.Collect((lineup.OnSide(lineup[at].Side) & lineup.InFight()).All())
	enemyLine := slices.Collect(enemies.All())
	place := slices.Index(ownLine, at)
	return enemyLine[place%len(enemyLine)]
}

// ConsiderYield returns the seat that Yield would take out of the fight. It does not look
// at the press's step, which can pass while the member is asked to confirm.
func (d *Duel) ConsiderYield(actor server.Actor, press Press) (rules.Seat, error) {
	if err := d.Allow(actor, ToYield); err != nil {
		return rules.NoSeat, err
	}
	if d.data.Phase == Pending {
		return d.mostUrgentSeat(actor), nil
	}
	at, err := d.seatFor(actor, press, d.match.Lineup().InFight())
	if err != nil {
		return rules.NoSeat, err
	}
	return at, d.checkInFight(at)
}

// Yield takes a fighter out of the fight. Before the duel is accepted there is
// no fight to lose, so it only backs out.
func (d *Duel) Yield(call Call, press Press) error {
	at, err := d.ConsiderYield(call.Actor, press)
	if err != nil {
		return err
	}
	if d.data.Phase == Pending {
		return d.BackOut(call)
	}
	return d.yield(call, at)
}

// PressNow returns what a press on the current card would say, for a command that stands in for one.
func (d *Duel) PressNow() Press { return Press{Duel: d.data.ID, Step: d.data.Step, Seat: rules.NoSeat} }

func (d *Duel) yield(call Call, at rules.Seat) error {
	return d.apply(call, match.Entry{Seat: at, Move: rules.Untargeted(rules.Yield)})
}

// BackOut leaves a lobby, or calls off a challenge. It never costs a loss, and so is refused once the duel is live.
func (d *Duel) BackOut(call Call) error {
	if d.data.Terms.Kind == Skirmish {
		return d.Leave(call)
	}
	return d.CallOff(call)
}

func (d *Duel) checkInFight(at rules.Seat) error {
	if !d.match.Lineup().InFight().Has(at) {
		return refusal.OutOfTheFight.With(lang.Text("Fighter", d.data.Seats[at].Name))
	}
	return nil
}
