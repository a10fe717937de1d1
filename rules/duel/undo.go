package duel

import (
	"duelbot/rules"
	"duelbot/rules/lang"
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
	d.undoDescriptions()
	d.undoOffers()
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

// outlivesUndo reports whether an entry stays in the log. A change of hands does,
// and so does narration that came without a change.
func outlivesUndo(entry match.Entry) bool { return entry.GM == match.Say || entry.GM == match.Assign }

// loggedRound is a round's stretch of the log. Whatever comes before round 1, such as the blinds, is round 0.
type loggedRound struct {
	number int
	// start is the index of the entry that first opened the round. A GM's change opens it again, further on.
	start int
	// changed is set if someone set, ruled a stunt, added, removed or ended in it, and chosen if a member moved in it.
	changed, chosen bool
}

// undoPoint returns the index of the entry to whose state an undo returns. That opens the latest
// round that a GM has changed, or that was resolved with a member's choice. Rounds that the bot
// played alone are passed over, since it would only play them again.
func (d *Duel) undoPoint(log []Entry) (int, error) {
	rounds, err := d.roundsOf(log)
	if err != nil {
		return 0, err
	}
	last, finished := len(rounds)-1, d.data.Phase == Finished
	for i := last; i >= 0; i-- {
		round := rounds[i]
		if round.changed {
			return round.start, nil
		}
		resolved := i < last || finished
		if !resolved || round.number == 0 {
			continue
		}
		asksMember, err := d.asksMember(log[round.start])
		if err != nil {
			return 0, err
		}
		if round.chosen || asksMember {
			return round.start, nil
		}
	}
	if finished {
		// Nobody ever had a choice, as when an ambush fells a fighter at once. Only new dice can reopen that.
		return rounds[last].start, nil
	}
	return 0, refusal.NothingToUndo.With(lang.Number("Duel", d.data.ID))
}

// roundsOf cuts a whole log into rounds. An entry that resolves a round belongs to it, and opens the next.
func (d *Duel) roundsOf(log []Entry) ([]loggedRound, error) {
	rounds := []loggedRound{{number: log[0].OpensRound}}
	for i := 1; i < len(log); i++ {
		entry, err := d.entryOf(log[i])
		if err != nil {
			return nil, err
		}
		current := &rounds[len(rounds)-1]
		switch entry.GM {
		case match.Set, match.Stunt, match.Add, match.Remove, match.Escape,
			match.AcceptOffer, match.End, match.Time, match.Abandon:
			current.changed = true
		}
		if entry.Move.Verb != "" && log[i].Interaction != "" {
			current.chosen = true
		}
		if log[i].OpensRound > current.number {
			rounds = append(rounds, loggedRound{number: log[i].OpensRound, start: i})
		}
	}
	return rounds, nil
}

// asksMember reports whether an entry's state awaits a seat that a member plays. It finds the
// rounds in which the bot only stood in, by a force or for a GM's NPCs.
func (d *Duel) asksMember(row Entry) (bool, error) {
	state, err := match.Decode(d.data.Rules, row.State)
	if err != nil {
		return false, err
	}
	return state.Asks()&d.played() != 0, nil
}
