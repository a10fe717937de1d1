package npc

import (
	"duelbot/rules"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// One on one, the solver weighs effects exactly. In a group, and for the styles that keep to a habit, these rules do.

// worthOfEffects returns what an action's effects would be worth, as things stand, if it won against a foe.
func worthOfEffects(user *pressure.FighterView, action pressure.Action, foe *pressure.FighterView) float64 {
	if action == pressure.Protect {
		action = pressure.Defend
	}
	sheet := user.Sheet
	if user.Marks.Disarmed {
		sheet.Weapon = pressure.Weapon{}
	}
	worth := 0.0
	for _, effect := range sheet.EffectsOn(action) {
		worth += effect.Rule().WorthBetween(user, foe)
	}
	return worth
}

// worthOfWinning returns what an action does when it wins, in points of damage. A block's Pressure is half a point.
func worthOfWinning(user *pressure.FighterView, action pressure.Action, foe *pressure.FighterView) float64 {
	worth := worthOfEffects(user, action, foe)
	switch action {
	case pressure.Light, pressure.Heavy, pressure.Counter:
		return worth + float64(tactics.DamageOf(user, action))
	}
	return worth + 0.5
}

// effectWeight is the score for each point of damage that an effect is worth.
const effectWeight = 0.3

// effectBonus favours using one's own effects, and avoiding the action that the target's effects would punish.
// The learned policy sees only damage.
func effectBonus(situation *tactics.Situation, act pressure.Act) float64 {
	self, target := situation.Self(), situation.Fighter(act.Target)
	if act.Action == pressure.Protect {
		return effectWeight * worthOfEffects(self, act.Action, situation.Fighter(situation.WeakestFoe()))
	}
	gain := worthOfEffects(self, act.Action, target)
	if target.Status != rules.Staggered && act.Action != pressure.Evade {
		gain -= worthOfEffects(target, answerTo[act.Action], self)
	}
	return effectWeight * gain
}
