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
}

const (
	// A batch is played in parts of a fixed size, so that the number of cores makes no difference.
	partsPerBatch = 4
	fightsPerPart = 64

	firstRate = 0.04
	lastRate  = 0.004
)

// Run trains, and returns the mean of the policies of the last half. Self-play
// circles around an equilibrium, and the mean lies nearer to it than any one of them.
func (c Course) Run() tactics.Policy {
	policy, optimiser := c.Start, new(adam)
	var mean tactics.Policy
	averaged := c.Steps / 2
	for step := range c.Steps {
		rate := firstRate * math.Pow(lastRate/firstRate, float64(step)/float64(c.Steps))
		optimiser.climb(&policy, c.gradient(&policy, step), rate)
		if step >= c.Steps-averaged {
			addScaled(&mean, &policy, 1/float64(averaged))
		}
	}
	for _, weight := range weightsOf(&mean) {
		*weight = math.Round(*weight*100) / 100
	}
	return mean
}

// gradient plays one batch, and returns the direction in which the policy improves.
func (c Course) gradient(policy *tactics.Policy, step int) *tactics.Policy {
	var parts [partsPerBatch]tactics.Policy
	var playing sync.WaitGroup
	for part := range parts {
		playing.Go(func() {
			random := rand.New(rand.NewPCG(uint64(step), uint64(part)))
			learner := learner{policy: policy, entropyBonus: c.EntropyBonus, random: random}
			for range fightsPerPart {
				learner.learnFrom(c.NewFight(policy, learner.random), &parts[part])
			}
		})
	}
	playing.Wait()
	sum := new(tactics.Policy)
	for part := range parts {
		addScaled(sum, &parts[part], 1)
	}
	return sum
}

// weightsOf lists every weight of a policy, always in the same order.
func weightsOf(policy *tactics.Policy) []*float64 {
	var all []*float64
	for _, weights := range []*tactics.Weights{&policy.Choose, &policy.Answer} {
		for feature := range weights {
			for column := range weights[feature] {
				all = append(all, &weights[feature][column])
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
