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
	_, hasManner := manners[c.player.Style]
	switch {
	case !hasManner || c.skilled() && c.oneOnOne():
	case c.OpposesGoal() && c.random.Float64() < c.chanceOfNoticing():
		return alert
	case c.random.Float64() < mindsGoalChance:
		return Master
	}
	return c.player.Style
}

// seesRunner reports whether the fighter has noticed that their share of the foes keeps ticking boxes.
func (c pressureChoice) seesRunner() bool {
	return c.player.Style == alert && !c.Reading() && !c.oneOnOne() && c.Runs(c.MyFoe())
}

// repeatsOf counts how often a foe has repeated their last action. A runner is noticed a round sooner.
func (c pressureChoice) repeatsOf(foe rules.Seat) int {
	repeats := int(c.Fighter(foe).Tells.Repeats)
	if c.Runs(foe) {
		repeats++
	}
	return repeats
}

// slipWithGoal is what a novice, or a veteran who slips, does in place of a random move.
// It is something obvious, which a player can punish.
// Against a goal it is to attack their share of the foes, and for one it is often the goal's own action.
func (c pressureChoice) slipWithGoal() rules.Move {
	switch {
	case c.Reading():
	case c.OpposesGoal():
		attacks := [...]pressure.Action{pressure.Light, pressure.Heavy, pressure.Heavy}
		return c.Move(pressure.Act{Action: attacks[c.random.IntN(len(attacks))], Target: c.MyFoe()})
	case c.random.IntN(3) == 0:
		return c.Move(pressure.Act{Action: c.table.Options.Goal.Kind.OwnAction(), Target: c.MyFoe()})
	}
	return anyMove(c.random, c.sight.Moves(), notFighting)
}
