package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Accept takes an open challenge, or agrees to a challenge or an invitation that names the actor.
func (s *Service) Accept(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	player, err := s.asPlayer(ctx, actor)
	if err != nil {
		return view.Panel{}, err
	}
	return s.changeForPanel(ctx, safeToRepeat(actor, id), func(d *duel.Duel, call duel.Call) error {
		return d.Accept(call, player)
	})
}

// asPlayer returns the actor with the character that they use here.
func (s *Service) asPlayer(ctx context.Context, actor server.Actor) (duel.Player, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.Player, error) {
		return sheets.Player(tx, actor, actor.Person)
	})
}

// CallOff declines a challenge or an invitation, or withdraws a challenge, or closes a lobby.
func (s *Service) CallOff(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.leaveOutSelf(ctx, safeToRepeat(actor, id), (*duel.Duel).CallOff)
}

// StayOut declines an invitation.
func (s *Service) StayOut(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.changeForPanel(ctx, safeToRepeat(actor, id), (*duel.Duel).StayOut)
}

// BackOut takes the actor out of a duel that has not begun.
func (s *Service) BackOut(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.leaveOutSelf(ctx, refusingRepeats(actor, id), (*duel.Duel).BackOut)
}

// Join seats the actor in a lobby, as the character that they use here. rules.NoSide is the smaller side.
func (s *Service) Join(ctx context.Context, actor server.Actor, id duel.ID, side rules.Side) (view.Panel, error) {
	player, err := s.asPlayer(ctx, actor)
	if err != nil {
		return view.Panel{}, err
	}
	return s.changeForPanel(ctx, refusingRepeats(actor, id), func(d *duel.Duel, call duel.Call) error {
		return d.Join(call, player, side)
	})
}

// Leave takes the actor out of a lobby.
func (s *Service) Leave(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.changeForPanel(ctx, refusingRepeats(actor, id), (*duel.Duel).Leave)
}

// Begin closes a lobby and starts its fight.
func (s *Service) Begin(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	d, err := s.changeAfterTuning(ctx, refusingRepeats(actor, id), func(lobby *duel.Duel) (decision, error) {
		if !lobby.NeedsTuning() {
			return (*duel.Duel).Begin, nil
		}
		if err := lobby.Allow(actor, duel.ToBegin); err != nil {
			return nil, err
		}
		tuned, err := s.tune(ctx, actor, lobby)
		return func(d *duel.Duel, call duel.Call) error { return d.BeginTuned(call, tuned) }, err
	})
	return panelOf(d, actor, err)
}
