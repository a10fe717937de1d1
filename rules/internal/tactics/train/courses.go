package train

import (
	"math/rand/v2"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// SelfPlay is the course that makes tactics.Learned. Most fights are against
// the learner itself, and the rest against one button, which it learns to notice.
func SelfPlay(melee pressure.Melee) Course {
	newFight := func(learner *tactics.Policy, random *rand.Rand) Fight {
		fight := Fight{Start: anyFight(melee, random), Sides: [2]Tactic{{Policy: learner}, {Policy: learner}}}
		if random.IntN(4) == 0 {
			fight.Sides[random.IntN(2)] = Tactic{Always: tactics.Actions[random.IntN(len(tactics.Actions))]}
		}
		return fight
	}
	return Course{NewFight: newFight, Steps: 800, EntropyBonus: 0.006}
}

// Against is the course of a side 0 that studies one fixed policy, in fights of one size with default sheets.
func Against(foe *tactics.Policy, perSide int) Course {
	newFight := func(learner *tactics.Policy, random *rand.Rand) Fight {
		sides := [2][]pressure.Sheet{defaults(perSide), defaults(perSide)}
		return Fight{Start: begin(pressure.Flank, sides, random), Sides: [2]Tactic{{Policy: learner}, {Policy: foe}}}
	}
	return Course{Start: *foe, NewFight: newFight, Steps: 400, EntropyBonus: 0.0005}
}

// Score returns side 0's mean score in so many of the course's fights, played by a policy.
func (c Course) Score(policy tactics.Policy, fights int) float64 {
	// No step of training has this seed.
	learner := learner{policy: &policy, random: rand.New(rand.NewPCG(0, partsPerBatch))}
	total := 0.0
	for range fights {
		total += learner.play(c.NewFight(&policy, learner.random))
	}
	return total / float64(fights)
}

// anyFight makes up a fight of a kind that is met at a table, and that either side might win.
func anyFight(melee pressure.Melee, random *rand.Rand) rules.State {
	size := 2 + random.IntN(2)
	party := anyParty(size, random)
	var foes []pressure.Sheet
	switch random.IntN(8) {
	case 0, 1, 2:
		party, foes = defaults(size), defaults(size)
	case 3, 4:
		foes = anyParty(size, random)
	case 5:
		party, foes = anyParty(size+2, random), anyParty(size+2, random)
	case 6:
		boss := anyParty(1, random)[0]
		boss.Health, boss.Composure, boss.Reflexes, boss.Faces = 5*size, 8, 2, size
		foes = []pressure.Sheet{boss}
	default:
		minion := pressure.DefaultSheet()
		minion.Health, minion.Composure, minion.Reflexes = 1+random.IntN(2), 3, 0
		foes = slices.Repeat([]pressure.Sheet{minion}, 2*size)
	}
	return begin(melee, [2][]pressure.Sheet{party, foes}, random)
}

func anyParty(size int, random *rand.Rand) []pressure.Sheet {
	// The policy sees only damage, and so trains with weapons whose effects are slight.
	weapons := []string{"sword", "maul", "rapier", "dagger", "spear", "shield", "flail"}
	sheets := make([]pressure.Sheet, size)
	for i := range sheets {
		sheets[i] = pressure.Sheet{
			Health:    3 + random.IntN(4),
			Reflexes:  random.IntN(3),
			Agility:   1 + random.IntN(4),
			Composure: 3 + random.IntN(4),
			Weapon:    pressure.WeaponNamed(weapons[random.IntN(len(weapons))]),
		}
	}
	return sheets
}

func defaults(size int) []pressure.Sheet {
	return slices.Repeat([]pressure.Sheet{pressure.DefaultSheet()}, size)
}

// begin gives each fighter a random initiative, so that neither side strikes first by its seats.
func begin(melee pressure.Melee, sides [2][]pressure.Sheet, random *rand.Rand) rules.State {
	var entrants []pressure.Entrant
	for side, sheets := range sides {
		for _, sheet := range sheets {
			sheet.Initiative = random.IntN(20)
			entrants = append(entrants, pressure.Entrant{Side: rules.Side(side), Sheet: sheet})
		}
	}
	options := pressure.DefaultOptions()
	options.Melee = melee
	return pressure.New(options, entrants)
}
