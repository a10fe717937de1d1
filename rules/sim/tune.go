package sim

import (
	"context"
	"errors"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// Tuning asks for the numbers that give a fight a difficulty.
type Tuning struct {
	// Run says who fights, and how. Its Matches are not used.
	Run        Run
	Difficulty Difficulty
	// Party is the side whose wins are counted.
	Party rules.Side
	// Foes holds the seats whose sheets may be changed.
	Foes rules.Seats
}

// Tuned is a setup as near to a difficulty as its foes' numbers can bring it.
type Tuned struct {
	Setup match.Setup
	// Wins estimates the share of fights that the party wins, and Draws the share that nobody does.
	Wins, Draws float64
	// Reached is unset if Wins is too far from the difficulty's chance, or if too many fights are drawn.
	Reached bool
}

const (
	// goodEnough is how near to the chance a setup must come for the search to stop.
	goodEnough = 0.03
	// goodEnoughWithBoxes is how near a goal's boxes alone must bring it, for the foes to be left as they are.
	goodEnoughWithBoxes = 0.05
	// nearEnough is how near it must come to count as reached.
	nearEnough = 0.10
	// maxDrawShare is the share of draws beyond which the round limit, and not the foes, keeps the party from winning.
	maxDrawShare = 0.25
	// maxTrials is how many matches judge one setup. They give a margin of 4 points or less, at 95%.
	maxTrials = 10 * batch
)

// Tune changes a goal's boxes and the foes' sheets a step at a time, until the party wins about
// as often as the difficulty says. The same tuning always gives the same setup.
func (t Tuning) Tune(ctx context.Context) (Tuned, error) {
	if err := t.check(); err != nil {
		return Tuned{}, err
	}
	set, err := ruleSetNamed(t.Run.Setup.Rules)
	if err != nil {
		return Tuned{}, err
	}
	if t.Run.Mind == nil {
		t.Run.Mind = npc.NewMind()
	}
	t.Run.Mind = t.Run.Mind.Hasty()

	best, err := t.try(ctx, t.Run.Setup)
	if err != nil {
		return Tuned{}, err
	}
	stages := set.stages(t.matchup())
	if t.Run.Setup.Options.Goal.IsSet() {
		if best, err = t.tuneBoxes(ctx, best); err != nil {
			return Tuned{}, err
		}
		if t.distance(best) <= goodEnoughWithBoxes {
			stages = nil // Boxes that come near enough are better than foes who are not what the GM wrote.
		}
	}
	for _, stage := range stages {
		if t.distance(best) <= goodEnough {
			break
		}
		best, err = t.search(ctx, best, t.candidates(best.Setup, stage, t.directionFrom(best)))
		if err != nil {
			return Tuned{}, err
		}
	}
	if t.distance(best) > goodEnough {
		// The search may have judged it by a few matches, and have kept it for their luck.
		best, err = t.measure(ctx, best.Setup)
		if err != nil {
			return Tuned{}, err
		}
	}
	best.Reached = t.distance(best) <= nearEnough && best.Draws <= maxDrawShare
	return best, nil
}

func (t Tuning) check() error {
	if err := rules.CheckOneOf("difficulty", t.Difficulty, Difficulties()); err != nil {
		return err
	}
	if err := t.Run.Setup.Check(); err != nil {
		return err
	}
	switch fight := t.matchup(); {
	case len(fight.party) == 0:
		return errors.New("nobody is on the party's side")
	case t.Foes == 0 || len(fight.foes) < t.Foes.Len():
		return errors.New("the foes to tune must be fighters of another side than the party's")
	}
	return nil
}

func (t Tuning) matchup() matchup {
	fight := matchup{options: t.Run.Setup.Options}
	for seat, fighter := range t.Run.Setup.Fighters {
		switch {
		case fighter.Side == t.Party:
			fight.party = append(fight.party, fighter.Sheet)
		case t.Foes.Has(rules.Seat(seat)):
			fight.foes = append(fight.foes, fighter.Sheet)
		}
	}
	return fight
}

// distance returns how far a setup's share of wins is from the difficulty's.
func (t Tuning) distance(tried Tuned) float64 { return math.Abs(tried.Wins - t.Difficulty.Chance()) }

// directionFrom returns the direction in which the foes of a setup have to change.
func (t Tuning) directionFrom(tried Tuned) direction {
	if tried.Wins > t.Difficulty.Chance() {
		return stronger
	}
	return weaker
}

// search returns the candidate that is nearest to the difficulty. They lead from the start's setup towards it.
// It doubles its step until it has passed the difficulty, and then halves the gap.
func (t Tuning) search(ctx context.Context, start Tuned, candidates []match.Setup) (Tuned, error) {
	direction := t.directionFrom(start)
	// The candidate at low falls short of the difficulty, and the one at high has passed it.
	low, high := 0, len(candidates)
	nearest := start
	for step := t.Foes.Len(); high-low > 1 && t.distance(nearest) > goodEnough; step *= 2 {
		next := min(low+step, (low+high)/2)
		tried, err := t.try(ctx, candidates[next])
		if err != nil {
			return Tuned{}, err
		}
		if t.directionFrom(tried) == direction {
			low = next
		} else {
			high = next
		}
		// Of two setups that the party never wins, or always does, the later is the nearer.
		if t.distance(tried) <= t.distance(nearest) {
			nearest = tried
		}
	}
	return nearest, nil
}

// try estimates how a setup goes. It stops as soon as the party's wins are plainly not the difficulty's.
func (t Tuning) try(ctx context.Context, setup match.Setup) (Tuned, error) {
	run := t.Run
	run.Setup, run.Matches = setup, batch
	var sum outcomes
	for sum.played < maxTrials {
		report, err := run.Play(ctx)
		if err != nil {
			return Tuned{}, err
		}
		sum.add(report, t.Party)
		interval, chance := wilson(sum.wins, sum.played), t.Difficulty.Chance()
		if interval[1] < chance-goodEnough || interval[0] > chance+goodEnough {
			break
		}
		run.Seed++
	}
	return sum.of(setup), nil
}

// measure estimates how a setup goes from the full number of matches.
func (t Tuning) measure(ctx context.Context, setup match.Setup) (Tuned, error) {
	run := t.Run
	run.Setup, run.Matches = setup, maxTrials
	report, err := run.Play(ctx)
	if err != nil {
		return Tuned{}, err
	}
	var sum outcomes
	sum.add(report, t.Party)
	return sum.of(setup), nil
}

// outcomes counts how the party's fights have ended.
type outcomes struct{ played, wins, draws int }

func (o *outcomes) add(report Report, party rules.Side) {
	o.played += report.Matches
	o.wins += report.Wins[slices.Index(report.Sides, party)]
	o.draws += report.Draws
}

func (o *outcomes) of(setup match.Setup) Tuned {
	played := float64(o.played)
	return Tuned{Setup: setup, Wins: float64(o.wins) / played, Draws: float64(o.draws) / played}
}
