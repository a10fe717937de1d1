package duel

import (
	"duelbot/bot/internal/refusal"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// BotTurn is the choices that a duel awaits of the bot. The bot thinks outside
// any transaction, fills in Choices, and hands the turn to Tend.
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
	turn := BotTurn{Step: d.row.Step, stateSeq: d.row.StateSeq}
	for at := range d.botSeats().All() {
		player := npc.Player{Style: npc.Style(d.seats[at].Style), FleesAt: d.seats[at].FleesAt}
		turn.Seats = append(turn.Seats, BotSeat{Seat: at, Sight: d.match.Sight(at), Player: player})
	}
	return turn
}

// Tend plays the bot's turn or, if the bot is not awaited, does what the clock has made due.
func (d *Duel) Tend(call Call, turn BotTurn) error {
	if d.botSeats() == 0 {
		return d.ringAlarms(call)
	}
	for _, bot := range turn.Seats {
		// If a yield or an assign has changed the state meanwhile, the bot must think again.
		if d.row.StateSeq != turn.stateSeq || !d.botSeats().Has(bot.Seat) {
			continue
		}
		if err := d.apply(call, match.Entry{Seat: bot.Seat, Move: turn.Choices[bot.Seat]}); err != nil {
			return err
		}
	}
	return nil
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
		d.seats[at].AutoStep = d.row.Step
	}
	d.editCard(call)
}

// prolongAutopilot has the bot also answer the read of an NPC that it chose for, so that the GM is not called back.
func (d *Duel) prolongAutopilot() {
	if !d.ruleSet().oneDecisionPerRound || d.match.Progress().AtRoundStart {
		return
	}
	for at := range d.npcs().All() {
		if d.seats[at].AutoStep == d.row.Step {
			d.seats[at].AutoStep++
		}
	}
}
