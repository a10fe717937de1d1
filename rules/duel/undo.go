package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// UndoPlan is a return to the start of a round. Making one reads the whole log, and so happens outside the writer.
type UndoPlan struct {
	match.Undone
	// OnlyNewDice is set if no member has a choice in that round, so that the bot plays it again at once.
	OnlyNewDice bool
	// VoidsOrders is set if anyone has standing orders.
	VoidsOrders bool

	to match.Match
	// undone lists the entries that go, and yields the seats that must yield again.
	undone []int
	yields rules.Seats
	// lastSeq is the last entry that the plan has seen.
	lastSeq int
}

// Undo carries out a plan, if it still leads to the round that the GM agreed to.
// That is -1 if their button named none. Choices sealed since the plan was made are taken back too.
func (d *Duel) Undo(call Call, press Press, plan UndoPlan, agreedRound int) error {
	if err := d.usePowers(call, ToUndo); err != nil {
		return err
	}
	otherRound := agreedRound >= 0 && agreedRound != plan.Round
	if otherRound || press.Step != d.data.Step || d.data.StateSeq > plan.lastSeq {
		return refusal.MovedOn
	}
	d.changes.Undone = append(d.changes.Undone, plan.undone...)
	for seq := plan.lastSeq + 1; seq <= d.data.Seq; seq++ {
		d.changes.Undone = append(d.changes.Undone, seq)
	}
	d.dropSeatsFrom(len(plan.to.Lineup()))
	d.voidAllOrders()
	d.undoWords()
	d.reopen()
	turn := match.Transition{After: plan.to, Events: []rules.Event{plan.Undone}, NewStep: true}
	if err := d.logTransition(call, nil, turn); err != nil {
		return err
	}
	for at := range plan.yields.All() {
		if err := d.yield(call, at); err != nil {
			return err
		}
	}
	return nil
}

// dropSeatsFrom takes back the fighters who came later. The duel no longer counts for a latecomer among them.
func (d *Duel) dropSeatsFrom(first int) {
	for _, s := range d.data.Seats[first:] {
		if !s.NPC && s.Author != "" {
			d.addParticipation(s.Author, notAccepted)
		}
		d.addReply(s.Author, s.Name, removedByUndo)
	}
	d.data.Seats = d.data.Seats[:first]
}

// PlanUndo finds where to return to, and what outlives that, given the duel's whole log.
func (d *Duel) PlanUndo(actor server.Actor, log []Entry) (UndoPlan, error) {
	if err := d.Allow(actor, ToUndo); err != nil {
		return UndoPlan{}, err
	}
	start, err := d.undoPoint(log)
	if err != nil {
		return UndoPlan{}, err
	}
	to, err := match.Decode(d.data.Rules, log[start].State)
	if err != nil {
		return UndoPlan{}, err
	}
	round := to.Progress().Rounds + 1
	plan := UndoPlan{to: to, lastSeq: d.data.Seq, OnlyNewDice: to.Asks()&d.played() == 0}
	plan.VoidsOrders = d.seatsWhere(func(s *Seat) bool { return s.Orders.Reads || s.Orders.Plan != nil }) != 0
	plan.Undone = match.Undone{
		Round:       round,
		Unplayed:    d.match.Progress().Rounds < round,
		BlindsShown: d.ruleSet().endShowsBlinds && d.data.Phase == Finished,
	}
	lineup := to.Lineup()
	for _, row := range log[start+1:] {
		entry, err := d.entryOf(row)
		if err != nil {
			return UndoPlan{}, err
		}
		if outlivesUndo(entry) && lineup.Has(entry.Seat) {
			continue
		}
		// A yield is made again after the undo, since its place in the round is gone.
		if entry.Move.Verb == rules.Yield && lineup.InFight().Has(entry.Seat) {
			plan.yields = plan.yields.With(entry.Seat)
		}
		plan.undone = append(plan.undone, row.Seq)
	}
	left := lineup.InFight() &^ plan.yields
	if left == 0 || lineup.Enemies(left.First())&left == 0 {
		return UndoPlan{}, refusal.YieldStands
	}
	d.noteFighterChanges(&plan, left)
	return plan, nil
}

// noteFighterChanges has a plan say who leaves the fight and who comes back, given who will be in it.
func (d *Duel) noteFighterChanges(plan *UndoPlan, willFight rules.Seats) {
	fighting := d.match.Lineup().InFight()
	plan.BackIn = willFight &^ fighting
	for at, s := range d.data.Seats {
		switch seat := rules.Seat(at); {
		case !plan.to.Lineup().Has(seat):
			plan.Gone = append(plan.Gone, s.Name)
		case fighting.Has(seat) && !willFight.Has(seat):
			plan.OutAgain = plan.OutAgain.With(seat)
		}
	}
}

// outlivesUndo reports whether an entry stays in the log. Narration and a change of hands do.
func outlivesUndo(entry match.Entry) bool { return entry.GM == match.Say || entry.GM == match.Assign }
