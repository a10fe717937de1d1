package train

import (
	"math/rand/v2"

	"duelbot/rules"
	"duelbot/rules/internal/tactics"
)

// League hardens a policy against exploiters: policies that are trained against it alone.
// Self-play leaves holes that a whole side can use together, and the exploiters find those.
type League struct {
	// Course is played in part of the fights, so that the policy keeps what it has learned there.
	Course Course
	// NewStart makes up a fight in which the policy meets an exploiter.
	NewStart func(*rand.Rand) rules.State
	Steps    int
}

const (
	// The policy learns slowly, so that it does not open a new hole to close the last.
	leagueRate    = 0.005
	exploiterRate = 0.03
	// Two exploiters learn at a time. After so many steps, the older retires to the pool and a new one starts.
	stepsPerExploiter = 150

	leagueEntropyBonus    = 0.002
	exploiterEntropyBonus = 0.0005
)

// Harden trains a policy further, and returns the mean of the policies of the last half.
func (l League) Harden(start tactics.Policy) tactics.Policy {
	main := &student{policy: start, entropyBonus: leagueEntropyBonus, rate: leagueRate, keepsFirstRound: true}
	newExploiter := func() *student {
		return &student{policy: main.policy, entropyBonus: exploiterEntropyBonus, rate: exploiterRate}
	}
	exploiters := [2]*student{newExploiter(), newExploiter()}
	var pool []*tactics.Policy

	newFight := func(random *rand.Rand) Fight {
		foe := &exploiters[random.IntN(len(exploiters))].policy
		switch share := random.Float64(); {
		case share < 0.3:
			return l.Course.NewFight(&main.policy, random)
		case share < 0.5 && pool != nil:
			foe = pool[random.IntN(len(pool))]
		}
		fight := Fight{Start: l.NewStart(random), Sides: [2]Tactic{{Policy: &main.policy}, {Policy: &main.policy}}}
		fight.Sides[random.IntN(2)].Policy = foe
		return fight
	}
	return meanOfLastHalf(main, l.Steps, func(step int) {
		if step > 0 && step%stepsPerExploiter == 0 {
			pool = append(pool, &exploiters[0].policy)
			exploiters = [2]*student{exploiters[1], newExploiter()}
		}
		teach([]*student{main, exploiters[0], exploiters[1]}, newFight, step)
	})
}
