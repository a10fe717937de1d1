package play

import (
	"context"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
)

// StuntChoice returns the GM's panel, and what they can rule on a fighter. For rules.NoSeat the duel picks one.
func (s *Service) StuntChoice(
	ctx context.Context, actor server.Actor, press duel.Press, at rules.Seat,
) (panel view.Panel, choice duel.StuntChoice, err error) {
	panel, err = s.askForPanel(ctx, actor, press.Duel, func(d *duel.Duel) (_ duel.Panel, err error) {
		choice, err = d.StuntChoice(actor, d.SeatMeant(press, at))
		return d.GMPanel(actor), err
	})
	return panel, choice, err
}

// ConsiderStunt checks a stunt on the seat of a press, without ruling it.
func (s *Service) ConsiderStunt(
	ctx context.Context, actor server.Actor, press duel.Press, stunt pressure.Stunt,
) (view.Panel, error) {
	return s.askForPanel(ctx, actor, press.Duel, func(d *duel.Duel) (duel.Panel, error) {
		return d.GMPanel(actor), d.ConsiderStunt(actor, d.SeatMeant(press, press.Seat), stunt)
	})
}

// RuleStunt gives or cures an effect on the seat of a press. The narration may be empty.
func (s *Service) RuleStunt(
	ctx context.Context, actor server.Actor, press duel.Press, stunt pressure.Stunt, narration string,
) (view.Panel, error) {
	asked := safeToRepeat(actor, press.Duel)
	asked.words = narration
	return s.changeAsGM(ctx, asked, func(d *duel.Duel, call duel.Call) error {
		return d.RuleStunt(call, press, stunt, narration)
	})
}
