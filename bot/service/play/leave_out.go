package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// leaveOut begins an encounter again without a player.
// If that cannot be done, as in any other kind of duel, it makes the other decision instead.
func (s *Service) leaveOut(
	ctx context.Context, asked changeRequest, leaver duel.Leaver, otherwise decision,
) (ledger.Loaded, error) {
	return s.changeAfterTuning(ctx, asked, func(trial *duel.Duel) (decision, error) {
		at := trial.SeatToLeaveOut(asked.actor, leaver)
		if at == rules.NoSeat {
			return otherwise, nil
		}
		var tuned sim.Tuned
		tuning, err := trial.DropPlayerForTuning(at)
		if err == nil && tuning != nil {
			tuned, err = s.Oddsmaker.Tune(ctx, asked.actor, *tuning)
		}
		return func(d *duel.Duel, call duel.Call) error { return d.LeaveOut(call, leaver, tuned) }, err
	})
}

// leaveOutSelf is leaveOut for the actor's own fighter, and is answered with their panel.
func (s *Service) leaveOutSelf(ctx context.Context, asked changeRequest, otherwise decision) (view.Panel, error) {
	d, err := s.leaveOut(ctx, asked, duel.Leaver{}, otherwise)
	return panelOf(d, asked.actor, err)
}

// LeaveOut takes an absent player out of an encounter, for its GM.
func (s *Service) LeaveOut(
	ctx context.Context, actor server.Actor, id duel.ID, absent server.MemberID,
) (view.Panel, error) {
	remove := func(d *duel.Duel, call duel.Call) error { return d.RemoveAbsent(call, absent) }
	d, err := s.leaveOut(ctx, refusingRepeats(actor, id), duel.Leaver{NamedByGM: server.Mention(absent)}, remove)
	return gmPanelOf(d, actor, err)
}
