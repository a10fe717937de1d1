package tournament

// This file says who may do what in a tournament, and does it.

import (
	"slices"

	"duelbot/bot/internal/bracket"
	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/refusal"
	"duelbot/store"
)

func (t *Tournament) isOrganiser(actor duel.Actor) bool {
	return t.row.Organiser == actor.ID || t.house.HasGMStanding(actor)
}

// needOrganiser lets a manager stand in for the organiser.
func (t *Tournament) needOrganiser(actor duel.Actor) error {
	switch {
	case t.ended():
		return refusal.TournamentOver
	case !t.isOrganiser(actor):
		return refusal.NotOrganiser
	}
	return nil
}

// allowRead treats every channel as private, as a duel does. A duel's own thread counts as its tournament's channel.
func (t *Tournament) allowRead(actor duel.Actor) error {
	here := actor.Channel == t.row.Channel || actor.Parent == t.row.Channel
	if here || t.isOrganiser(actor) || t.seedOf(actor.ID) != bracket.Nobody {
		return nil
	}
	return refusal.TournamentElsewhere.With(t.row.ID)
}

// concerns reports whether the actor is an entrant who could gain by how a pairing is decided.
func (t *Tournament) concerns(actor duel.Actor, pairing int) bool {
	own := t.seedOf(actor.ID)
	return own != bracket.Nobody && t.bracket.Concerns(pairing, own)
}

// allowDrop lets anyone drop themselves.
func (t *Tournament) allowDrop(actor duel.Actor, seed bracket.Seed) error {
	switch {
	case t.ended():
		return refusal.TournamentOver
	case seed < 0 || int(seed) >= len(t.entrants):
		return refusal.NotEntered
	case t.bracket != nil && !t.bracket.InTheRunning(seed):
		return refusal.AlreadyOut.With(t.entrants[seed].Name)
	case seed == t.seedOf(actor.ID):
		return nil
	}
	if err := t.needOrganiser(actor); err != nil || t.bracket == nil {
		return err
	}
	for at, p := range t.bracket.Pairings {
		// In a league, even someone who has played all their pairings gives up their place in the table.
		atStake := !p.Decided() || t.terms.Format == bracket.League
		if p.Has(seed) && atStake && t.concerns(actor, at) {
			return refusal.OwnFavour
		}
	}
	return nil
}

func (t *Tournament) drop(seed bracket.Seed) {
	if t.bracket == nil {
		t.entrants = slices.Delete(t.entrants, int(seed), int(seed)+1)
	} else {
		t.bracket.Drop(seed)
	}
	t.touch()
}

// Ruling gives a pairing to one of its entrants.
type Ruling struct {
	Pairing int
	Winner  bracket.Seed
}

// rulingFor returns the ruling for an entrant, on the pairing of one of their duels or, for 0, of their latest.
func (t *Tournament) rulingFor(winner bracket.Seed, match store.DuelID) (Ruling, error) {
	at := -1
	if t.bracket != nil {
		at = t.bracket.Latest(winner)
		if match != 0 {
			at, _ = t.bracket.Find(match)
		}
	}
	if at < 0 || !t.bracket.Pairings[at].Has(winner) {
		return Ruling{}, refusal.NothingToRuleOn.With(t.entrants[winner].Name)
	}
	return Ruling{Pairing: at, Winner: winner}, nil
}

// allowRuling lets an organiser who is in the tournament concede a pairing of their own.
func (t *Tournament) allowRuling(actor duel.Actor, r Ruling) error {
	if err := t.needOrganiser(actor); err != nil {
		return err
	}
	if t.bracket == nil || r.Pairing < 0 || r.Pairing >= len(t.bracket.Pairings) ||
		r.Winner < 0 || !t.bracket.Pairings[r.Pairing].Has(r.Winner) {
		return refusal.UnknownControl
	}
	own := t.seedOf(actor.ID)
	concedes := t.bracket.Pairings[r.Pairing].Other(r.Winner) == own
	switch {
	case r.Winner == own || !concedes && t.concerns(actor, r.Pairing):
		return refusal.OwnFavour
	case t.bracket.Dropped[r.Winner]:
		return refusal.AlreadyOut.With(t.entrants[r.Winner].Name)
	case !t.bracket.CanRule(r.Pairing):
		return refusal.RulingTooLate
	}
	return nil
}
