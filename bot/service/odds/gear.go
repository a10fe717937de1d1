package odds

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Appraise implements sheets.Appraiser. It leaves out the house rules, so that a score means the same everywhere.
// A fight so small is always solved exactly.
func (o *Oddsmaker) Appraise(
	ctx context.Context, member server.Member, weapon pressure.Weapon, skill pressure.Skill,
) (float64, error) {
	armed := match.DefaultSheet()
	armed.Weapon, armed.Skill = weapon, skill
	setup := match.Setup{
		Rules:    rules.Pressure,
		Options:  match.DefaultOptions(),
		Fighters: []match.Fighter{{Side: 0, Sheet: armed}, {Side: 1, Sheet: match.DefaultSheet()}},
	}
	// The wait for a turn is limited too, since gear is saved only after it.
	ctx, cancel := context.WithTimeout(ctx, o.limits.Tuning)
	defer cancel()
	var odds sim.Odds
	err := o.fit(ctx, member, func(ctx context.Context) (err error) {
		odds, err = sim.Question{Setup: setup, Workers: workers, Mind: o.mind}.Odds(ctx)
		return err
	})
	return odds.Score, err
}
