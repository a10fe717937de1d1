package tournament

// This file says who may do what in a tournament.

import (
	"duelbot/rules/bracket"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// mayOrganise lets a manager stand in for the organiser.
func (t *Tournament) mayOrganise(actor server.Actor) bool {
	return t.row.Organiser == actor.ID || t.house.HasGMStanding(actor)
}

func (t *Tournament) needOrganiser(actor server.Actor) error {
	switch {
	case t.ended():
		return refusal.TournamentOver
	case !t.mayOrganise(actor):
		return refusal.NotOrganiser
	}
	return nil
}

// allowRead treats every channel as private, as a duel does. A duel's own thread counts as its tournament's channel.
func (t *Tournament) allowRead(actor server.Actor) error {
	here := actor.Channel == t.row.Channel || actor.Parent == t.row.Channel
	if here || t.mayOrganise(actor) || t.seedOf(actor.ID) != bracket.Nobody {
		return nil
	}
	return refusal.TournamentElsewhere.With(lang.Number("Tournament", t.row.ID))
}

// couldGain reports whether the actor is an entrant in the running, for whom every pairing matters.
func (t *Tournament) couldGain(actor server.Actor) bool {
	own := t.seedOf(actor.ID)
	return t.bracket != nil && own != bracket.Nobody && t.bracket.InTheRunning(own)
}

// allowDrop lets anyone drop themselves.
func (t *Tournament) allowDrop(actor server.Actor, seed bracket.Seed) error {
	switch {
	case t.ended():
		return refusal.TournamentOver
	case seed < 0 || int(seed) >= len(t.entrants):
		return refusal.NotEntered
	case t.bracket != nil && !t.bracket.InTheRunning(seed):
		return refusal.AlreadyOut.With(lang.Text("Entrant", t.entrants[seed].Name))
	case seed == t.seedOf(actor.ID):
		return nil
	}
	if err := t.needOrganiser(actor); err != nil {
		return err
	}
	if t.couldGain(actor) {
		return refusal.OwnFavour
	}
	return nil
}

// allowRuling lets an organiser who is in the tournament concede a pairing of their own.
func (t *Tournament) allowRuling(actor server.Actor, r Ruling) error {
	if err := t.needOrganiser(actor); err != nil {
		return err
	}
	if t.bracket == nil || r.Pairing < 0 || r.Pairing >= len(t.bracket.Pairings) ||
		r.Winner < 0 || !t.bracket.Pairings[r.Pairing].Has(r.Winner) {
		return refusal.UnknownControl
	}
	own := t.seedOf(actor.ID)
	concedes := own != bracket.Nobody && t.bracket.Pairings[r.Pairing].Other(r.Winner) == own
	switch {
	case r.Winner == own || !concedes && t.couldGain(actor):
		return refusal.OwnFavour
	case t.bracket.Dropped[r.Winner]:
		return refusal.AlreadyOut.With(lang.Text("Entrant", t.entrants[r.Winner].Name))
	case !t.bracket.CanRule(r.Pairing):
		return refusal.RulingTooLate
	}
	return nil
}
