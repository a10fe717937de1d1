package npc

import (
	"duelbot/rules"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// A skilled fighter plays for a goal, or against one, by the solver or the learned policy.
// This file has the other styles do so too, since a runner whom nobody attacks wins in two rounds.

// mindsGoalChance is how often a style with a habit sets that aside for a goal, unless it has noticed a runner.
const mindsGoalChance = 0.4

func (c pressureChoice) hasGoal() bool { return c.Role() != tactics.WithoutGoal }

// styleWithGoal returns the style in which a fighter who is no veteran makes one choice, in a fight with a goal.
func (c pressureChoice) styleWithGoal() Style {
	if _, hasManner := manners[c.player.Style]; !hasManner || c.skilled() && c.oneOnOne() {
		return c.player.Style
	}
	switch {
	case c.OpposesGoal() && c.random.Float64() < c.chanceOfNoticing():
		return alert
	case c.random.Float64() < mindsGoalChance:
		return Master
	}
	return c.player.Style
}

// seesRunner reports whether the fighter has noticed that their share of the foes keeps ticking boxes.
func (c pressureChoice) seesRunner() bool {
	return c.player.Style == alert && !c.Reading() && !c.oneOnOne() && c.ChoseGoalAction(c.AssignedFoe())
}

// repeatsOf counts how often a foe has repeated their last action. A runner is noticed a round sooner.
func (c pressureChoice) repeatsOf(foe rules.Seat) int {
	repeats := int(c.Fighter(foe).Tells.Repeats)
	if c.ChoseGoalAction(foe) {
		repeats++
	}
	return repeats
}

// obviousMove is what a novice, or a veteran who slips, does in place of a random move.
// Against a goal it is an attack on their assigned foe, which a player can punish. With one it is often its own action.
func (c pressureChoice) obviousMove() rules.Move {
	switch {
	case c.Reading():
		return anyMove(c.random, c.sight.Moves(), notFighting)
	case c.OpposesGoal():
		attacks := [...]pressure.Action{pressure.Light, pressure.Heavy, pressure.Heavy}
		return c.Move(pressure.Act{Action: attacks[c.random.IntN(len(attacks))], Target: c.AssignedFoe()})
	case c.random.IntN(3) == 0:
		return c.Move(pressure.Act{Action: c.table.Options.Goal.Kind.OwnAction(), Target: c.AssignedFoe()})
	}
	return anyMove(c.random, c.sight.Moves(), notFighting)
}
