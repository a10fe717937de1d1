package lesson

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// sparringHealth lets nobody fall before the last step, and lets a learner who has taken the hints fell the partner.
const sparringHealth = 8

// pressureCourse is five rounds, of which the fourth has a read. A round's first die is the learner's roll to read,
// and the rest are for an Evade or a hit. Only the second round's Evade succeeds, so nobody escapes from the lesson.
func pressureCourse() course {
	learner := match.DefaultSheet()
	learner.Health = sparringHealth
	partner := learner
	partner.Reflexes = 0 // A partner who never reads does as the coach has said.

	return course{
		setup: sparring(rules.Pressure, learner, partner),
		steps: []step{
			{
				topic: "What beats what",
				teach: says("Each round you both pick an action in secret, but today I will give Mook's away. " +
					"Mook is about to use {defend}. Which action beats that?"),
				partner: plays(pressure.Defend.Verb()),
				dice:    []rules.Die{2, 3, 5},
				remark:  againstDefend.remark,
			},
			{
				topic: "Clash or {evade}",
				teach: says("Now Mook will use {heavy}. {counter} beats it, but try another way out: " +
					"attack too, and the two clash, or use {evade} and hope for a 6."),
				partner: plays(pressure.Heavy.Verb()),
				dice:    []rules.Die{3, 6, 2},
				remark:  againstHeavy.remark,
			},
			{
				topic:   "{pressure}",
				prepare: partnersPressure(3),
				teach: says("A hit rolls a die for each point that its victim has, and each 4 or more adds 1 damage. " +
					"I have put Mook's at 3, and Mook will use {counter}. Land a hit!"),
				partner: plays(pressure.Counter.Verb()),
				dice:    []rules.Die{1, 5, 2, 4},
				remark:  againstCounter.remark,
			},
			{
				topic:   "No more hints",
				prepare: partnersPressure(4),
				teach: says("I have put Mook's {pressure} at 4, but this time you must guess, as in a real duel. " +
					"Pick anything. You then roll a die, as you do each round, and a 6 is a read."),
				partner: plays(pressure.Light.Verb()),
				dice:    []rules.Die{6},
				remark:  remarkOnGuess,
			},
			{
				topic: "A read",
				teach: says("Keep your action, or change it to any other. " +
					"A block or a clash would fill Mook's {pressure}: see what that does."),
				dice:         []rules.Die{4, 1},
				remark:       againstLight.remark,
				needsSecrets: true,
			},
			{
				topic:   "Stagger",
				teach:   teachStagger,
				partner: plays(pressure.Light.Verb()),
				dice:    []rules.Die{4, 2, 5, 1, 6},
				remark:  remarkOnLastRound,
			},
		},
		closing: "In a real duel the dice are honest, nobody gives your foe away, and they can read you too. " +
			"Whoever reaches 0 {health} is down.",
	}
}

func partnersPressure(points int) []match.Entry {
	return []match.Entry{{GM: match.Set, Seat: Partner, Stat: rules.PressureStat, Value: points}}
}

// teachStagger gives a second chance to a learner who has not staggered the partner.
func teachStagger(view rules.View) string {
	if view.(pressure.View).Fighters[Partner].Status == rules.Staggered {
		return "Mook loses this round, so any attack hits, with a die for each of those 5 points. Make it count."
	}
	return "Whoever's {pressure} fills up is staggered, and loses a round. " +
		"Mook is still one point short, and will use {light} again. Block it, or clash."
}
