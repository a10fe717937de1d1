package pressure

import (
	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/lang"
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
				Topic:   "lesson.pressure.what_beats_what.topic",
				Teach:   lesson.Says("lesson.pressure.what_beats_what.teach"),
				Partner: lesson.Plays(pressure.Defend.Verb()),
				Dice:    []rules.Die{2, 3, 5},
				Remark:  remarkAgainstDefend,
			},
			{
				Topic:   "lesson.pressure.clash.topic",
				Teach:   lesson.Says("lesson.pressure.clash.teach"),
				Partner: lesson.Plays(pressure.Heavy.Verb()),
				Dice:    []rules.Die{3, 6, 2},
				Remark:  remarkAgainstHeavy,
			},
			{
				Topic:   "lesson.pressure.dice.topic",
				Prepare: lesson.SetPartners(rules.PressureStat, 3),
				Teach:   lesson.Says("lesson.pressure.dice.teach"),
				Partner: lesson.Plays(pressure.Counter.Verb()),
				Dice:    []rules.Die{1, 5, 2, 4},
				Remark:  remarkAgainstCounter,
			},
			{
				Topic:   "lesson.pressure.guess.topic",
				Prepare: lesson.SetPartners(rules.PressureStat, 4),
				Teach:   lesson.Says("lesson.pressure.guess.teach"),
				Partner: lesson.Plays(pressure.Light.Verb()),
				Dice:    []rules.Die{6},
				Remark:  remarkOnGuess,
			},
			{
				Topic:        "lesson.pressure.read.topic",
				Teach:        lesson.Says("lesson.pressure.read.teach"),
				Dice:         []rules.Die{4, 1},
				Remark:       remarkAgainstLight,
				NeedsSecrets: true,
			},
			{
				Topic:   "lesson.pressure.stagger.topic",
				Teach:   teachStagger,
				Partner: lesson.Plays(pressure.Light.Verb()),
				Dice:    []rules.Die{4, 2, 5, 1, 6},
				Remark:  remarkOnLastRound,
			},
		},
		Closing: "lesson.pressure.closing",
	}
}

// teachStagger gives a second chance to a learner who has not staggered the partner.
func teachStagger(view rules.View) lang.Phrase {
	if view.(pressure.View).Fighters[lesson.Partner].Status == rules.Staggered {
		return lang.New("lesson.pressure.stagger.teach")
	}
	return lang.New("lesson.pressure.stagger.teach_again")
}
