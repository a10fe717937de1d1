package train

import (
	"math/rand/v2"
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// anyFight makes up a fight of a kind that is met at a table, and that either side might win.
func anyFight(melee pressure.Melee, goal pressure.GoalKind, random *rand.Rand) rules.State {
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
	sides := [2][]pressure.Sheet{party, foes}
	if goal == "" {
		return begin(melee, pressure.Goal{}, sides, random)
	}
	// A goal is often that of the weaker side, such as one courier who is chased by a party.
	side := random.IntN(2)
	if random.IntN(2) == 0 {
		sides[side] = sides[side][:1+random.IntN(len(sides[side]))]
	}
	boxes := len(sides[side]) * (2 + random.IntN(6))
	return begin(melee, pressure.Goal{Kind: goal, Side: rules.Side(side), Boxes: boxes}, sides, random)
}

// evenFight sets three against three, with default sheets and the usual boxes.
func evenFight(kind pressure.GoalKind, random *rand.Rand) rules.State {
	const size = 3
	var goal pressure.Goal
	if kind != "" {
		goal = pressure.Goal{Kind: kind, Boxes: size * pressure.BoxesPerFighter}
	}
	return begin(pressure.Flank, goal, [2][]pressure.Sheet{defaults(size), defaults(size)}, random)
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
func begin(melee pressure.Melee, goal pressure.Goal, sides [2][]pressure.Sheet, random *rand.Rand) rules.State {
	var entrants []pressure.Entrant
	for side, sheets := range sides {
		for _, sheet := range sheets {
			sheet.Initiative = random.IntN(20)
			entrants = append(entrants, pressure.Entrant{Side: rules.Side(side), Sheet: sheet})
		}
	}
	options := pressure.DefaultOptions()
	options.Melee, options.Goal = melee, goal
	return pressure.New(options, entrants)
}
