package npc

import (
	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
)

const (
	// duelBudget is how many positions a move may take to solve: under a second's work.
	duelBudget = 400_000
	// groupBudget is less because one step may need a table for each of eleven seats.
	groupBudget = duelBudget / 8
	// shortestHorizon is how many rounds ahead a fighter still looks in a game too large to solve.
	shortestHorizon = 12
	// leastHealth is as far as cutting a game down may lower a health.
	leastHealth = 2
)

// pairOf returns the game between two fighters, cut down to what can be solved
// in time, and where they stand in it. The game stays the same from round to
// round, so that it is solved once.
func pairOf(view pressure.View, self, foe rules.Seat) (solve.Pair, solve.Position) {
	pair := solve.Pair{Options: view.Options}
	position := solve.Position{RoundsLeft: view.Options.MaxRounds - view.Rounds}
	for i, seat := range [2]rules.Seat{self, foe} {
		f := &view.Fighters[seat]
		pair.Sheets[i], position.Health[i] = assumedSheet(f)
		position.Stances[i] = solve.Stance{Pressure: f.Pressure, Staggered: f.Status == rules.Staggered, Dazed: f.Dazed}
	}
	budget := duelBudget
	if len(view.Fighters) > 2 {
		budget = groupBudget
	}
	fit(&pair, budget)

	// Health beyond the table is scaled down, which keeps who is ahead.
	scale := 1.0
	for i, sheet := range pair.Sheets {
		scale = min(scale, float64(sheet.Health)/float64(position.Health[i]))
	}
	for i, health := range position.Health {
		scaled := int(float64(health)*scale + 0.5)
		least := min(health, leastHealth)
		position.Health[i] = min(max(scaled, least), pair.Sheets[i].Health)
	}
	return pair, position
}

// assumedHealth is the health that a fighter with the default sheet would have in each condition.
var assumedHealth = map[pressure.Condition]int{pressure.Unhurt: 4, pressure.Hurt: 3, pressure.BadlyHurt: 2}

// assumedSheet returns what matters of a fighter's sheet, and their health. Of a
// veiled fighter it assumes the default sheet, as far as what shows allows.
func assumedSheet(f *pressure.FighterView) (sheet pressure.Sheet, health int) {
	sheet, health = f.Sheet, f.Health
	if f.Veiled {
		sheet = pressure.DefaultSheet()
		sheet.Composure = max(sheet.Composure, f.Pressure)
		health = assumedHealth[f.Condition]
	}
	health = max(health, 1) // A foe may yield or fall before a reader answers.
	sheet.Health = max(sheet.Health, health)
	sheet.Initiative, sheet.Surprised, sheet.Weapon.Name = 0, false, ""
	return sheet, health
}

// fit shortens the horizon, and then lowers the greater health, until the pair is within the budget.
func fit(pair *solve.Pair, budget int) {
	rounds := pair.Options.MaxRounds
	pair.Options.MaxRounds = 1
	perRound := pair.Cost()
	pair.Options.MaxRounds = min(rounds, max(budget/perRound, shortestHorizon))

	perHealth := pair.Cost() / (pair.Sheets[0].Health * pair.Sheets[1].Health)
	first, second := pair.Sheets[0].Health, pair.Sheets[1].Health
	most := leastHealth
	for most < max(first, second) && min(first, most+1)*min(second, most+1)*perHealth <= budget {
		most++
	}
	for i := range pair.Sheets {
		pair.Sheets[i].Health = min(pair.Sheets[i].Health, most)
	}
}
