package train

import (
	"math/rand/v2"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// firstRoundHeavyPenalty makes a Heavy rarer in the first round, and is not learned. A fall in that round takes
// two Heavies, one countered and one that lands, and it leaves a player to watch the rest of the fight.
const firstRoundHeavyPenalty = 0.7

// Master trains the policy that tactics.Learned returns: first without a goal, and from that for each kind of goal.
// Only a flanking melee is hardened, since the bot's own fights are of that kind.
func Master(melee pressure.Melee) tactics.Policy {
	train := func(start tactics.Policy, goal pressure.GoalKind, leagueSteps int) tactics.Policy {
		course := SelfPlay(melee, goal)
		course.Start = start
		if melee != pressure.Flank {
			return course.Run()
		}
		newStart := func(random *rand.Rand) rules.State { return evenFight(goal, random) }
		return League{Course: course, NewStart: newStart, Steps: leagueSteps}.Harden(course.Run())
	}
	var policy tactics.Policy
	heavy := slices.Index(tactics.Actions[:], pressure.Heavy)
	policy[tactics.WithoutGoal].Choose[tactics.FirstRound][heavy] = -firstRoundHeavyPenalty
	policy = train(policy, "", 3000)
	for role := range policy {
		policy[role] = policy[tactics.WithoutGoal]
	}
	for _, goal := range pressure.GoalKinds() {
		policy = train(policy, goal, 900)
	}
	return policy
}

// SelfPlay is the course for a kind of goal, or for none. Most fights are against
// the learner itself, and the rest against one button, which it learns to notice.
func SelfPlay(melee pressure.Melee, goal pressure.GoalKind) Course {
	newFight := func(learner *tactics.Policy, random *rand.Rand) Fight {
		fight := Fight{Start: anyFight(melee, goal, random), Sides: [2]Tactic{{Policy: learner}, {Policy: learner}}}
		if random.IntN(4) == 0 {
			fight.Sides[random.IntN(2)] = Tactic{Always: tactics.Actions[random.IntN(len(tactics.Actions))]}
		}
		if goal != "" && random.IntN(8) == 0 {
			// The first thing that players try is to press only the action that ticks two.
			side := fight.Start.View(rules.Audience{}).(pressure.View).Options.Goal.Side
			fight.Sides[side], fight.Sides[1-side] = Tactic{Always: goal.OwnAction()}, Tactic{Policy: learner}
		}
		return fight
	}
	return Course{NewFight: newFight, Steps: 800, EntropyBonus: 0.006, KeepsFirstRound: true}
}

// Against is the course of a side 0 that studies one fixed policy, in fights of one size with default sheets.
func Against(foe *tactics.Policy, perSide int) Course {
	newFight := func(learner *tactics.Policy, random *rand.Rand) Fight {
		sides := [2][]pressure.Sheet{defaults(perSide), defaults(perSide)}
		start := begin(pressure.Flank, pressure.Goal{}, sides, random)
		return Fight{Start: start, Sides: [2]Tactic{{Policy: learner}, {Policy: foe}}}
	}
	return Course{Start: *foe, NewFight: newFight, Steps: 400, EntropyBonus: exploiterEntropyBonus}
}

// Score returns side 0's mean score in so many of the course's fights, played by a policy.
func (c Course) Score(policy tactics.Policy, fights int) float64 {
	// No step of training has this seed.
	learner := learner{random: rand.New(rand.NewPCG(0, partsPerBatch))}
	total := 0.0
	for range fights {
		total += learner.play(c.NewFight(&policy, learner.random))
	}
	return total / float64(fights)
}
