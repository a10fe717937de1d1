package pressure

import (
	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// sparringHealth lets nobody fall before the last step, and lets a learner who has taken the hints fell the partner.
const sparringHealth = 8

// Lesson is five rounds, of which the fourth has a read. A round's first die is the learner's roll to read,
// and the rest are for an Evade or a hit. Only the second round's Evade succeeds, so nobody escapes from the lesson.
func (RuleSet) Lesson() lesson.Course {
	learner := match.DefaultSheet()
	learner.Health = sparringHealth
	partner := learner
	partner.Reflexes = 0 // A partner who never reads does as the coach has said.

	return lesson.Course{
		Setup: lesson.NewSetup(rules.Pressure, learner, partner),
		Steps: []lesson.Step{
			{
				Topic: "What beats what",
				Teach: lesson.Says("Each round you both pick an action in secret, but today I will give Mook's away. " +
					"Mook is about to use {defend}. Which action beats that?"),
				Partner: lesson.Plays(pressure.Defend.Verb()),
				Dice:    []rules.Die{2, 3, 5},
				Remark:  againstDefend.remark,
			},
			{
				Topic: "Clash or {evade}",
				Teach: lesson.Says("Now Mook will use {heavy}. {counter} beats it, but try another way out: " +
					"attack too, and the two clash, or use {evade} and hope for a 6."),
				Partner: lesson.Plays(pressure.Heavy.Verb()),
				Dice:    []rules.Die{3, 6, 2},
				Remark:  againstHeavy.remark,
			},
			{
				Topic:   "{pressure}",
				Prepare: lesson.SetPartners(rules.PressureStat, 3),
				Teach: lesson.Says("A hit rolls a die for each point that its victim has, and each 4 or more adds 1 damage. " +
					"I have put Mook's at 3, and Mook will use {counter}. Land a hit!"),
				Partner: lesson.Plays(pressure.Counter.Verb()),
				Dice:    []rules.Die{1, 5, 2, 4},
				Remark:  againstCounter.remark,
			},
			{
				Topic:   "No more hints",
				Prepare: lesson.SetPartners(rules.PressureStat, 4),
				Teach: lesson.Says("I have put Mook's {pressure} at 4, but this time you must guess, as in a real duel. " +
					"Pick anything. You then roll a die, as you do each round, and a 6 is a read."),
				Partner: lesson.Plays(pressure.Light.Verb()),
				Dice:    []rules.Die{6},
				Remark:  remarkOnGuess,
			},
			{
				Topic: "A read",
				Teach: lesson.Says("Keep your action, or change it to any other. " +
					"A block or a clash would fill Mook's {pressure}: see what that does."),
				Dice:         []rules.Die{4, 1},
				Remark:       againstLight.remark,
				NeedsSecrets: true,
			},
			{
				Topic:   "Stagger",
				Teach:   teachStagger,
				Partner: lesson.Plays(pressure.Light.Verb()),
				Dice:    []rules.Die{4, 2, 5, 1, 6},
				Remark:  remarkOnLastRound,
			},
		},
		Closing: "In a real duel the dice are honest, nobody gives your foe away, and they can read you too. " +
			"Whoever reaches 0 {health} is down.",
	}
}

// teachStagger gives a second chance to a learner who has not staggered the partner.
func teachStagger(view rules.View) string {
	if view.(pressure.View).Fighters[lesson.Partner].Status == rules.Staggered {
		return "Mook loses this round, so any attack hits, with a die for each of those 5 points. Make it count."
	}
	return "Whoever's {pressure} fills up is staggered, and loses a round. " +
		"Mook is still one point short, and will use {light} again. Block it, or clash."
}
