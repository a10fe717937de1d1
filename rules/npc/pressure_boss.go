package npc

import (
	"duelbot/rules"
	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// habitWeight is the score for each point of damage that a boss expects to gain from its foes' habits.
const habitWeight = 2

// isSkilledBoss reports whether the fighter is a skilled boss, who answers the habits of all its
// attackers at once. The learned policy cannot, since it weighs one target at a time.
func (c pressureChoice) isSkilledBoss() bool {
	return c.skilled() && c.table.Options.Melee == pressure.Flank && c.Self().Sheet.FacesAtOnce() > 1
}

// gainFromHabits returns the damage that an action would gain, less what it would cost,
// if the foes who keep aiming one action at this fighter did so again.
func gainFromHabits(situation *tactics.Situation, action pressure.Action) float64 {
	gain := 0.0
	for seat := range situation.Foes().All() {
		foe := situation.Fighter(seat)
		if foe.Status != rules.Fighting || !foe.Tells.LastTarget.Has(situation.Seat()) {
			continue
		}
		confidence := chanceToNotice(int(foe.Tells.Repeats))
		switch habit := foe.Tells.Last; {
		case action == answerTo[habit]:
			gain += confidence * worthOfWinning(situation.Self(), action, foe)
		case habit == answerTo[action]:
			gain -= confidence * worthOfWinning(foe, habit, situation.Self())
		}
	}
	return gain
}
