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
	// Wins estimates the share of fights that the party wins.
	Wins float64
	// Reached is unset if that is too far from the difficulty's chance to go by its name.
	Reached bool
}

const (
	// goodEnough is how near to the chance a setup must come for the search to stop.
	goodEnough = 0.03
	// nearEnough is how near it must come to count as reached.
	nearEnough = 0.10
	// mostTrials is how many matches judge one setup. They give a margin of 4 points or less, at 95%.
	mostTrials = 10 * batch
)

// Tune changes the foes' sheets a notch at a time, until the party wins about
// as often as the difficulty says. The same tuning always gives the same setup.
func (t Tuning) Tune(ctx context.Context) (Tuned, error) {
	if err := t.check(); err != nil {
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
	for _, stage := range ruleSetNamed(t.Run.Setup.Rules).stages(t.matchup()) {
		if t.miss(best) <= goodEnough {
			break
		}
		best, err = t.climb(ctx, best, stage)
		if err != nil {
			return Tuned{}, err
		}
	}
	best.Reached = t.miss(best) <= nearEnough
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

func (t Tuning) miss(tried Tuned) float64 { return math.Abs(tried.Wins - t.Difficulty.Chance()) }

// wayFrom returns the way in which the foes of a setup have to change.
func (t Tuning) wayFrom(tried Tuned) way {
	if tried.Wins > t.Difficulty.Chance() {
		return stronger
	}
	return weaker
}

// climb searches the ladder that one stage makes from a setup, and returns the rung nearest to the
// difficulty. It doubles its stride until it has passed the difficulty, and then halves the gap.
func (t Tuning) climb(ctx context.Context, start Tuned, stage stage) (Tuned, error) {
	way := t.wayFrom(start)
	rungs := t.ladder(start.Setup, stage, way)
	// The rung at short falls short of the difficulty, and the one at past has passed it.
	short, past := 0, len(rungs)
	nearest := start
	for stride := t.Foes.Len(); past-short > 1 && t.miss(nearest) > goodEnough; stride *= 2 {
		next := min(short+stride, (short+past)/2)
		tried, err := t.try(ctx, rungs[next])
		if err != nil {
			return Tuned{}, err
		}
		if t.wayFrom(tried) == way {
			short = next
		} else {
			past = next
		}
		// Of two setups that the party never wins, or always does, the later is the nearer.
		if t.miss(tried) <= t.miss(nearest) {
			nearest = tried
		}
	}
	return nearest, nil
}

// try estimates the party's wins in a setup. It stops as soon as they are plainly not the difficulty's.
func (t Tuning) try(ctx context.Context, setup match.Setup) (Tuned, error) {
	run := t.Run
	run.Setup, run.Matches = setup, batch
	wins, played := 0, 0
	for played < mostTrials {
		report, err := run.Play(ctx)
		if err != nil {
			return Tuned{}, err
		}
		wins += report.Wins[slices.Index(report.Sides, t.Party)]
		played += report.Matches
		interval, chance := wilson(wins, played), t.Difficulty.Chance()
		if interval[1] < chance-goodEnough || interval[0] > chance+goodEnough {
			break
		}
		run.Seed++
	}
	return Tuned{Setup: setup, Wins: float64(wins) / float64(played)}, nil
}
