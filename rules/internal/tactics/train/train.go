// Package train learns a policy for group fights, by policy gradient: after a batch of fights,
// each weight moves towards the choices that turned out better than expected.
package train

import (
	"math"
	"math/rand/v2"
	"sync"

	"duelbot/rules/internal/tactics"
)

// Course is a plan of training. The same course always gives the same policy.
type Course struct {
	// Start is the policy that is improved upon.
	Start tactics.Policy
	// NewFight makes up one fight for the policy as it stands.
	NewFight func(learner *tactics.Policy, random *rand.Rand) Fight
	// Steps is how many batches of fights are played.
	Steps int
	// EntropyBonus rewards keeping the choices mixed, so that a foe cannot count on one.
	EntropyBonus float64
	// KeepsFirstRound leaves the weights of the first round as they are in Start.
	KeepsFirstRound bool
}

const (
	// A batch is played in parts of a fixed size, so that the number of cores makes no difference.
	partsPerBatch = 4
	fightsPerPart = 64

	firstRate = 0.04
	lastRate  = 0.004
)

// student is a policy that is being trained.
type student struct {
	policy       tactics.Policy
	entropyBonus float64
	// rate is the size of the next step.
	rate      float64
	optimiser adam
	// keepsFirstRound leaves the weights of the first round as they start. See firstRoundHeavyPenalty.
	keepsFirstRound bool
}

// Run trains, and returns the mean of the policies of the last half. Self-play
// circles around an equilibrium, and the mean lies nearer to it than any one of them.
func (c Course) Run() tactics.Policy {
	s := &student{policy: c.Start, entropyBonus: c.EntropyBonus, keepsFirstRound: c.KeepsFirstRound}
	newFight := func(random *rand.Rand) Fight { return c.NewFight(&s.policy, random) }
	return meanOfLastHalf(s, c.Steps, func(step int) {
		s.rate = firstRate * math.Pow(lastRate/firstRate, float64(step)/float64(c.Steps))
		teach([]*student{s}, newFight, step)
	})
}

func meanOfLastHalf(s *student, steps int, takeStep func(step int)) tactics.Policy {
	var mean tactics.Policy
	averaged := steps / 2
	for step := range steps {
		takeStep(step)
		if step >= steps-averaged {
			addScaled(&mean, &s.policy, 1/float64(averaged))
		}
	}
	for _, weight := range weightsOf(&mean) {
		*weight = math.Round(*weight*100) / 100
	}
	return mean
}

// teach plays one batch, and moves each student in the direction in which it improves.
func teach(students []*student, newFight func(*rand.Rand) Fight, step int) {
	var parts [partsPerBatch]learner
	var playing sync.WaitGroup
	for part := range parts {
		playing.Go(func() {
			random := rand.New(rand.NewPCG(uint64(step), uint64(part)))
			l := learner{students: students, gradients: make([]tactics.Policy, len(students)), random: random}
			for range fightsPerPart {
				l.learnFrom(newFight(random))
			}
			parts[part] = l
		})
	}
	playing.Wait()
	for i, s := range students {
		gradient := new(tactics.Policy)
		for part := range parts {
			addScaled(gradient, &parts[part].gradients[i], 1)
		}
		if s.keepsFirstRound {
			clear(gradient[tactics.WithoutGoal].Choose[tactics.FirstRound][:])
		}
		s.optimiser.climb(&s.policy, gradient, s.rate)
	}
}

// weightsOf lists every weight of a policy, always in the same order.
func weightsOf(policy *tactics.Policy) []*float64 {
	var all []*float64
	for role := range policy {
		for _, weights := range []*tactics.Weights{&policy[role].Choose, &policy[role].Answer} {
			for feature := range weights {
				for column := range weights[feature] {
					all = append(all, &weights[feature][column])
				}
			}
		}
	}
	return all
}

func addScaled(sum, term *tactics.Policy, scale float64) {
	terms := weightsOf(term)
	for i, weight := range weightsOf(sum) {
		*weight += scale * *terms[i]
	}
}

// adam is the optimiser of Kingma and Ba. It gives rare features steps as large as those of common ones.
type adam struct {
	means, squares tactics.Policy
	steps          float64
}

func (a *adam) climb(policy, gradient *tactics.Policy, rate float64) {
	const meanDecay, squareDecay, tiny = 0.9, 0.99, 1e-8
	a.steps++
	slopes, means, squares := weightsOf(gradient), weightsOf(&a.means), weightsOf(&a.squares)
	for i, weight := range weightsOf(policy) {
		slope := *slopes[i]
		*means[i] += (1 - meanDecay) * (slope - *means[i])
		*squares[i] += (1 - squareDecay) * (slope*slope - *squares[i])
		mean := *means[i] / (1 - math.Pow(meanDecay, a.steps))
		square := *squares[i] / (1 - math.Pow(squareDecay, a.steps))
		*weight += rate * mean / (math.Sqrt(square) + tiny)
	}
}
