package odds

import (
	"context"
	"slices"

	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

const (
	// practiceMatches gives a margin of 7 points, for an answer in tenths that a player is waiting for.
	practiceMatches = 200
	// chancesKept is how many practice fights' chances are remembered. Most are the same few.
	chancesKept = 1024
)

// practice is what a practice fight's chance depends on.
type practice struct {
	rules   rules.Name
	options match.Options
	sheets  [rules.MaxSeats]match.Sheet
	styles  [rules.MaxSeats]npc.Style
	fleesAt [rules.MaxSeats]int
}

func practiceOf(run sim.Run) practice {
	p := practice{rules: run.Setup.Rules, options: run.Setup.Options, fleesAt: run.FleesAt}
	copy(p.styles[:], run.Styles)
	for seat, fighter := range run.Setup.Fighters {
		p.sheets[seat] = fighter.Sheet
		p.sheets[seat].Sheet = fighter.Sheet.WithoutNames() // Names are somebody's words, which must be possible to forget.
	}
	return p
}

// Chance returns the share of practice fights like this one that its player wins, playing like a veteran.
func (o *Oddsmaker) Chance(ctx context.Context, member server.Member, d *duel.Duel) (float64, error) {
	simulation, err := d.Simulation()
	if err != nil {
		return 0, err
	}
	run := simulation.Run
	key := practiceOf(run)
	if chance, known := o.chances.Get(key); known {
		return chance, nil
	}
	run.Matches, run.Workers, run.Mind = practiceMatches, workers, o.mind.Hasty()
	var report sim.Report
	err = o.fit(ctx, member, func(ctx context.Context) (err error) {
		report, err = run.Play(ctx)
		return err
	})
	if err != nil {
		return 0, err
	}
	chance := float64(report.Wins[slices.Index(report.Sides, simulation.Party)]) / practiceMatches
	o.chances.Add(key, chance)
	return chance, nil
}
