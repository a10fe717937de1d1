package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// BotTurn is the choices that a duel awaits of the bot. The bot thinks outside
// any transaction, fills in Choices, and hands the turn to RunDue.
type BotTurn struct {
	Step    int
	Seats   []BotSeat
	Choices rules.Choices
	// stateSeq names the state that the bot was shown.
	stateSeq int
}

// BotSeat is a seat for which the bot must choose, and all that it may know.
type BotSeat struct {
	Seat   rules.Seat
	Sight  rules.Sight
	Player npc.Player
}

// BotTurn returns what the bot must choose now, which may be nothing.
func (d *Duel) BotTurn() BotTurn {
	turn := BotTurn{Step: d.data.Step, stateSeq: d.data.StateSeq}
	for at := range d.botSeats().All() {
		if _, planned := d.plannedMoveOf(at); planned {
			continue
		}
		s := &d.data.Seats[at]
		player := npc.Player{Style: s.Style, FleesAt: s.FleesAt}
		if d.botAnswersRead(s) {
			player = npc.Player{Style: npc.Master}
		}
		turn.Seats = append(turn.Seats, BotSeat{Seat: at, Sight: d.match.Sight(at), Player: player})
	}
	return turn
}

// RunDue plays the bot's turn and the members' plans or, if the bot is not awaited, does what the clock has made due.
func (d *Duel) RunDue(call Call, turn BotTurn) error {
	if d.botSeats() == 0 {
		return d.runDeadlines(call)
	}
	for _, bot := range turn.Seats {
		// If a yield or an assign has changed the state meanwhile, the bot must think again.
		if d.data.StateSeq != turn.stateSeq || !d.botSeats().Has(bot.Seat) {
			continue
		}
		if s := &d.data.Seats[bot.Seat]; d.botAnswersRead(s) && s.Member == d.data.LastActor {
			d.data.LastActor = "" // Their panel said that nothing more was asked of them, so the next card must ping.
		}
		if err := d.apply(call, match.Entry{Seat: bot.Seat, Move: turn.Choices[bot.Seat]}); err != nil {
			return err
		}
	}
	return d.followPlans(call)
}

// Autopilot leaves to the bot the actor's NPCs that have yet to choose in this step. It returns the seat pressed for.
func (d *Duel) Autopilot(call Call, press Press) (rules.Seat, error) {
	at, err := d.chooser(call.Actor, press)
	if err != nil {
		return rules.NoSeat, err
	}
	rest := d.seatsOf(call.Actor.ID) & d.npcs() & d.awaitedSeats()
	if rest == 0 {
		return rules.NoSeat, d.refuseWithPanel(call.Actor, refusal.NoNPCToPlay)
	}
	d.leaveToBot(call, rest)
	return at, nil
}

func (d *Duel) leaveToBot(call Call, seats rules.Seats) {
	for at := range seats.All() {
		d.data.Seats[at].AutoStep = d.data.Step
	}
	d.editCard(call)
}

// prolongAutopilot has the bot also answer the read of a fighter that it chose for, so that nobody absent is awaited.
func (d *Duel) prolongAutopilot() {
	if !d.isRead() {
		return
	}
	for i := range d.data.Seats {
		if d.data.Seats[i].AutoStep == d.data.Step {
			d.data.Seats[i].AutoStep++
		}
	}
}

// ConsiderForce checks that a step can be forced, and returns the seat of the fighter named, or rules.NoSeat for none.
func (d *Duel) ConsiderForce(actor server.Actor, fighter string) (rules.Seat, error) {
	if err := d.Allow(actor, ToForce); err != nil || fighter == "" {
		return rules.NoSeat, err
	}
	at, err := d.seatNamed(fighter)
	if err != nil {
		return rules.NoSeat, err
	}
	_, err = d.absentees(at)
	return at, err
}

// Force has the bot choose for one absent fighter or, for rules.NoSeat, for all of them. It answers their reads too.
func (d *Duel) Force(call Call, press Press, only rules.Seat) error {
	if err := d.usePowers(call, ToForce); err != nil {
		return err
	}
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	absent, err := d.absentees(d.SeatMeant(press, only))
	if err != nil {
		return err
	}
	if err := d.apply(call, match.Entry{GM: match.Force, Seats: slices.Collect(absent.All())}); err != nil {
		return err
	}
	d.leaveToBot(call, absent)
	return nil
}

func (d *Duel) absentees(only rules.Seat) (rules.Seats, error) {
	switch awaited := d.awaitedSeats(); {
	case only == rules.NoSeat:
		return awaited, nil
	case awaited.Has(only):
		return rules.SeatsOf(only), nil
	}
	return 0, refusal.NotAwaited
}
