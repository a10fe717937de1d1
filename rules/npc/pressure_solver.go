package npc

import (
	"cmp"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
)

const (
	// duelBudget is how many positions a move may take to solve: under a second's work.
	duelBudget = 400_000
	// hastyBudget is less because an estimate may need a table for each of many pairs.
	hastyBudget = duelBudget / 10
	// goalBudget is added to either for a fight with a goal, whose boxes multiply the positions.
	goalBudget = 100_000
	// maxBoxesSolved is the most boxes in a table. Each round ticks two at most, so more make little difference to a move.
	maxBoxesSolved = 12
	// shortestHorizon is how many rounds ahead a fighter still looks in a game too large to solve.
	shortestHorizon = 12
	// minHealth is the lowest health that shrinking a game may leave.
	minHealth = 2
	// maxStancePairs bounds the work that comes before any position is solved.
	maxStancePairs = 1200
)

// pairOf returns the game between two fighters, cut down to what can be solved
// in time, and where they stand in it. The game stays the same from round to
// round, so that it is solved once.
func pairOf(view pressure.View, self, foe rules.Seat, effort effort) (solve.Pair, solve.Position) {
	fighters := [2]*pressure.FighterView{&view.Fighters[self], &view.Fighters[foe]}
	position := solve.PositionOf(view, fighters)
	sheets := [2]pressure.Sheet{sheetForSolver(fighters[0]), sheetForSolver(fighters[1])}
	pair := solve.PairOf(view.Options, sheets, [2]rules.Side{fighters[0].Side, fighters[1].Side})
	for i := range pair.Sheets {
		// A GM may have set a health above the sheet's.
		pair.Sheets[i].Health = max(pair.Sheets[i].Health, position.Health[i])
	}
	budget := duelBudget
	if effort == hasty {
		budget = hastyBudget
	}
	if pair.Options.Goal.IsSet() {
		budget += goalBudget
		pair.Options.Goal.Boxes = boxesToCover(position.BoxesLeft)
		position.BoxesLeft = min(position.BoxesLeft, pair.Options.Goal.Boxes)
	}
	simplify(&pair)
	shrinkToBudget(&pair, budget)
	pair.HasMoreRounds = pair.Options.Goal.IsSet() && position.RoundsLeft > pair.Options.MaxRounds

	// Health beyond the table is scaled down, which keeps who is ahead.
	scale := 1.0
	for i, sheet := range pair.Sheets {
		scale = min(scale, float64(sheet.Health)/float64(position.Health[i]))
	}
	for i, health := range position.Health {
		scaled := int(float64(health)*scale + 0.5)
		least := min(health, minHealth)
		position.Health[i] = min(max(scaled, least), pair.Sheets[i].Health)
	}
	return pair, position
}

// boxesToCover rounds the boxes that are left up, so that one table serves several rounds and several goals.
func boxesToCover(left int) int {
	const step = pressure.BoxesPerFighter
	return min((left+step-1)/step*step, maxBoxesSolved)
}

// sheetForSolver leaves out of a sheet what makes no difference to a pair once it has begun.
func sheetForSolver(f *pressure.FighterView) pressure.Sheet {
	sheet := f.Sheet.WithoutNames()
	sheet.Initiative, sheet.Surprised = 0, false
	if !sheet.CanHeal() {
		sheet.Wounds = 0 // They set the most that a drain can bring back.
	}
	return sheet
}

// simplifyingOrder lists the effects that leave marks: those on their user and then those on a foe,
// each with the least worth first.
var simplifyingOrder = sortForSimplifying(pressure.AllEffects())

func sortForSimplifying(effects []pressure.Effect) []pressure.Effect {
	slices.SortFunc(effects, func(a, b pressure.Effect) int { return cmp.Compare(a.Rule().Worth, b.Rule().Worth) })
	var onUser, onFoe []pressure.Effect
	for _, effect := range effects {
		switch rule := effect.Rule(); {
		case rule.LeavesMarks() && rule.OnFoe:
			onFoe = append(onFoe, effect)
		case rule.LeavesMarks():
			onUser = append(onUser, effect)
		}
	}
	return append(onUser, onFoe...)
}

// simplify takes effects that leave marks out of a pair, until it has few enough pairs of stances.
func simplify(pair *solve.Pair) {
	for _, effect := range simplifyingOrder {
		if pair.StancePairs() <= maxStancePairs {
			return
		}
		for seat := range pair.Sheets {
			replaceWithDamage(&pair.Sheets[seat], effect)
		}
	}
}

// replaceWithDamage takes an effect off a sheet. Where its action hits, it adds what the effect is about worth.
func replaceWithDamage(sheet *pressure.Sheet, effect pressure.Effect) {
	w := &sheet.Weapon
	damage := map[pressure.Action]*int{pressure.Light: &w.Light, pressure.Heavy: &w.Heavy, pressure.Counter: &w.Counter}
	for action, base := range damage {
		if effects := sheet.EffectsOn(action); slices.Contains(effects[:], effect) {
			*base += int(math.Round(effect.Rule().Worth))
		}
	}
	for action := range w.Effects {
		if w.Effects[action] == effect {
			w.Effects[action] = ""
		}
	}
	if sheet.Skill.Effect == effect {
		sheet.Skill = pressure.Skill{}
	}
}

// shrinkToBudget shortens the horizon, and then lowers the greater health, until the pair is within the budget.
func shrinkToBudget(pair *solve.Pair, budget int) {
	rounds := pair.Options.MaxRounds
	pair.Options.MaxRounds = 1
	perRound := pair.Cost()
	pair.Options.MaxRounds = min(rounds, max(budget/perRound, shortestHorizon))

	perHealth := pair.Cost() / (pair.Sheets[0].Health * pair.Sheets[1].Health)
	first, second := pair.Sheets[0].Health, pair.Sheets[1].Health
	most := minHealth
	for most < max(first, second) && min(first, most+1)*min(second, most+1)*perHealth <= budget {
		most++
	}
	for i := range pair.Sheets {
		pair.Sheets[i].Health = min(pair.Sheets[i].Health, most)
	}
}
