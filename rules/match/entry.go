package match

import (
	"errors"
	"fmt"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// Entry is one line of a match's log: a fighter's move, or else an intervention.
type Entry struct {
	// Seat is who moves, or whom the intervention concerns.
	Seat rules.Seat
	Move rules.Move

	// GM is the kind of intervention, or "" for a move. Each kind says which fields it uses.
	GM      Intervention
	Stat    rules.Stat
	Value   int
	Stunt   pressure.Stunt
	Fighter *Fighter
	Seats   []rules.Seat
	Winner  rules.Side
	// Text is a member's own words. A Set and a Stunt may come with narration.
	Text string
}

// Intervention is a kind of entry that is not a fighter's move.
type Intervention string

// The interventions.
const (
	// Set gives Seat's Stat a Value. Like Add and Remove, it has everyone choose again.
	Set Intervention = "set"
	// Stunt gives Seat a lasting effect, or cures one. Everyone chooses again.
	Stunt Intervention = "stunt"
	// Add seats Fighter.
	Add Intervention = "add"
	// Remove takes Seat out of the fight.
	Remove Intervention = "remove"
	// Escape is a Remove by which Seat has escaped, and not yielded.
	Escape Intervention = "escape"
	// Assign marks that Seat changed hands, which voids its sealed choice.
	Assign Intervention = "assign"
	// Force marks that the bot makes the next moves of Seats, whose players are absent.
	Force Intervention = "force"
	// Say is narration, in Text.
	Say Intervention = "say"
	// Offer is Seat's offer to end the match on the terms in Text, in favour of Winner or of nobody.
	Offer Intervention = "offer"
	// Refuse is Seat turning down the last offer, and Withdraw is Seat taking back their own.
	Refuse   Intervention = "refuse"
	Withdraw Intervention = "withdraw"
	// AcceptOffer stops the match as an Offer with the same fields has proposed.
	AcceptOffer Intervention = "terms"
	// End stops the match, in favour of Winner or of nobody.
	End Intervention = "end"
	// Time has Seats forfeit. If it names nobody, all were late and nobody wins.
	Time Intervention = "time"
	// Abandon stops a match that nobody plays any more.
	Abandon Intervention = "abandon"
)

func interventions() []Intervention {
	return []Intervention{
		Set, Stunt, Add, Remove, Escape, Assign, Force, Say, Offer, Refuse, Withdraw, AcceptOffer, End, Time, Abandon,
	}
}

func (k Intervention) concernsSeat() bool {
	switch k {
	case Set, Stunt, Remove, Escape, Assign, Offer, Refuse, Withdraw, AcceptOffer:
		return true
	}
	return false
}

func (k Intervention) namesWinner() bool { return k == End || k == Offer || k == AcceptOffer }

func (t *Transition) intervene(entry Entry) error {
	named := entry.Seats
	if entry.GM.concernsSeat() {
		named = []rules.Seat{entry.Seat}
	}
	for _, seat := range named {
		if !t.After.Lineup().Has(seat) {
			return fmt.Errorf("there is no seat %d", seat)
		}
	}
	switch entry.GM {
	case Set:
		return t.set(entry)
	case Stunt:
		return t.stunt(entry)
	case Add:
		return t.add(entry.Fighter)
	case Remove:
		return t.remove(entry.Seat)
	case Escape:
		return t.escape(entry.Seat)
	case Assign:
		t.After.sealed[entry.Seat] = rules.Move{}
		t.Events = append(t.Events, Assigned{Seat: entry.Seat})
	case Force:
		t.Events = append(t.Events, Forced{Seats: t.After.Waiting() & rules.SeatsOf(entry.Seats...)})
	case Say:
		t.Events = append(t.Events, Said{Text: entry.Text})
	case Offer:
		return t.offer(entry)
	case Refuse:
		t.Events = append(t.Events, OfferRefused{Seat: entry.Seat})
	case Withdraw:
		t.Events = append(t.Events, OfferWithdrawn{Seat: entry.Seat})
	case AcceptOffer:
		return t.agree(entry)
	case End:
		return t.stop(entry.Winner, ByGM)
	case Time:
		if len(entry.Seats) == 0 {
			return t.stop(rules.NoSide, OnTime)
		}
		return t.leave(OnTime, entry.Seats...)
	case Abandon:
		return t.stop(rules.NoSide, Abandoned)
	default:
		return rules.CheckOneOf("gm", entry.GM, interventions())
	}
	return nil
}

func (t *Transition) set(entry Entry) error {
	state, event, err := t.After.state.Set(entry.Seat, entry.Stat, entry.Value)
	if err != nil {
		return err
	}
	t.narrate(entry.Text)
	t.Events = append(t.Events, event)
	t.noteRout(state, 0)
	t.reopen(state)
	if state.Progress().Over {
		t.After.ending = ByGM
	}
	return nil
}

func (t *Transition) stunt(entry Entry) error {
	set := t.After.ruleSet
	if set.applyStunt == nil {
		return lang.Error("stunt.invalid.no_effects", lang.Text("Rules", string(set.name)))
	}
	state, event, err := set.applyStunt(t.After.state, entry.Seat, entry.Stunt)
	if err != nil {
		return err
	}
	t.narrate(entry.Text)
	t.reopen(state, event)
	return nil
}

// narrate tells the narration that comes with a change, if there is any.
func (t *Transition) narrate(text string) {
	if text != "" {
		t.Events = append(t.Events, Said{Text: text})
	}
}

func (t *Transition) add(fighter *Fighter) error {
	if fighter == nil {
		return errors.New("fighter is missing")
	}
	if t.After.ruleSet.reinforce == nil {
		return errors.New("only pressure has room for reinforcements")
	}
	state, err := t.After.ruleSet.reinforce(t.After.state, *fighter)
	if err != nil {
		return err
	}
	if err := fighter.check(); err != nil {
		return err
	}
	t.reopen(state, Joined{Seat: rules.Seat(len(state.Lineup()) - 1)})
	return nil
}

func (t *Transition) remove(seat rules.Seat) error {
	if err := t.leave(ByGM, seat); err != nil {
		return err
	}
	t.reopen(t.After.state.Reopen())
	return nil
}

func (t *Transition) escape(seat rules.Seat) error {
	set := t.After.ruleSet
	switch {
	case set.letEscape == nil:
		return lang.Error("invalid.no_escape", lang.Text("Rules", string(set.name)))
	case !t.After.Lineup().InFight().Has(seat):
		return fmt.Errorf("seat %d is not in the fight", seat)
	}
	t.Events = append(t.Events, Left{Seat: seat, Why: ByEscape})
	state := set.letEscape(t.After.state, seat)
	t.noteRout(state, 0)
	t.reopen(state.Reopen())
	if state.Progress().Over {
		t.After.ending = ByEscape
	}
	return nil
}

func (t *Transition) stop(winner rules.Side, why Ending) error {
	if err := t.checkWinner(winner); err != nil {
		return err
	}
	t.After.state, t.After.ending = t.After.state.Stop(winner), why
	return nil
}

func (t *Transition) checkWinner(winner rules.Side) error {
	if winner != rules.NoSide && t.After.Lineup().OnSide(winner) == 0 {
		return fmt.Errorf("winner: there is no side %d", winner)
	}
	return nil
}
