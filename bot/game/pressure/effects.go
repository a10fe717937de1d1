package pressure

import (
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// Every effect has four entries in the catalogue, under its own name: effect.name, effect.title, effect.rule and
// effect.triggered. What it does is in the table of rules/pressure, and a theme's lines are under its name too.
// One that lasts has four more in stunt.yaml: stunt.does, stunt.cure, stunt.given and stunt.cured.

// effectWords is what only some effects need beyond those.
type effectWords struct {
	// inBrief says what the foe now is, if that is worth a place in a round's one line.
	inBrief lang.Key
	// condition names the mark that the effect leaves, for as long as roundsLeft is above 0.
	condition  lang.Key
	roundsLeft func(marks pressure.Marks) int
	// harm tells the damage that the effect deals by itself.
	harm harmWords
}

// harmWords tells a pressure.Harmed.
type harmWords struct {
	icon string
	// moment, if set, is the theme's line for the harm.
	moment theme.Moment
	key    lang.Key
}

var effects = map[pressure.Effect]effectWords{
	pressure.Stun: {inBrief: "brief.stunned"},
	pressure.Poison: {
		inBrief:    "brief.poisoned",
		condition:  "effect.poisoned",
		roundsLeft: func(marks pressure.Marks) int { return int(marks.Poison) },
		harm:       harmWords{icon: "🧪", moment: theme.PoisonWorks, key: "effect.poison_harms"},
	},
	pressure.Disarm: {
		inBrief:    "brief.disarmed",
		condition:  "effect.disarmed",
		roundsLeft: func(marks pressure.Marks) int { return oneIf(marks.Disarmed) },
	},
	pressure.Armour: {
		condition:  "effect.armoured",
		roundsLeft: func(marks pressure.Marks) int { return oneIf(marks.Armoured) },
	},
	pressure.Focus: {
		condition:  "effect.focused",
		roundsLeft: func(marks pressure.Marks) int { return oneIf(marks.Focused) },
	},
	pressure.Riposte: {harm: harmWords{icon: "💥", key: "effect.riposte_harms"}},
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
