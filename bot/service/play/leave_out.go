package play

import (
	"cmp"
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// leaveOut begins an encounter again without the fighter whom a GM names or, for "", without the actor's own.
// If that cannot be done, as in any other kind of duel, it makes the other decision instead.
func (s *Service) leaveOut(
	ctx context.Context, asked changeRequest, fighter string, otherwise decision,
) (ledger.Loaded, error) {
	return s.changeAfterTuning(ctx, asked, func(trial *duel.Duel) (decision, error) {
		at := trial.FighterToLeaveOut(asked.actor, fighter)
		if at == rules.NoSeat {
			return otherwise, nil
		}
		var tuned sim.Tuned
		tuning, err := trial.TuningWithout(at)
		if err == nil && tuning != nil {
			tuned, err = s.Oddsmaker.Tune(ctx, asked.actor, *tuning)
		}
		return func(d *duel.Duel, call duel.Call) error { return d.LeaveOut(call, fighter, tuned) }, err
	})
}

// LeaveOut takes an absent player out of an encounter, for its GM.
func (s *Service) LeaveOut(
	ctx context.Context, actor server.Actor, id duel.ID, absent server.MemberID,
) (view.Panel, error) {
	tooLate := func(d *duel.Duel, call duel.Call) error {
		return cmp.Or[error](d.Allow(call.Actor, duel.ToChangeFighters), refusal.TooLateToLeaveOut)
	}
	d, err := s.leaveOut(ctx, refusingRepeats(actor, id), server.Mention(absent), tooLate)
	return gmPanelOf(d, actor, err)
}
