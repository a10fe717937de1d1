package sheets

import (
	"context"
	"slices"

	"duelbot/bot/roster"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
)

// Appraiser works out what gear is worth.
type Appraiser interface {
	// Appraise returns the score of a default fighter with the weapon and the skill, against one with a sword.
	Appraise(context.Context, server.Member, pressure.Weapon, pressure.Skill) (float64, error)
}

// Worth is what a weapon, with any skill, scores against a sword under best play.
type Worth struct {
	// Score is nil if it could not be worked out in time.
	Score *float64
}

// worthOf never fails, since nobody should lose what they typed to a busy solver.
func (s *Service) worthOf(
	ctx context.Context, member server.Member, weapon pressure.Weapon, skill pressure.Skill,
) Worth {
	score, err := s.Appraiser.Appraise(ctx, member, weapon, skill)
	if err != nil {
		return Worth{}
	}
	return Worth{Score: &score}
}

// customizesWeapon reports whether the cells give a weapon numbers or effects of their own.
func customizesWeapon(cells roster.Cells) bool {
	shaping := []roster.Column{"light", "heavy", "counter", roster.EffectsColumn}
	return slices.ContainsFunc(shaping, func(column roster.Column) bool { return cells[column] != "" })
}
