package pressure

import (
	"fmt"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules/pressure"
)

// effectWords is all that the bot says of one effect. What the effect does is in the table of rules/pressure.
type effectWords struct {
	// rule says what the effect does, to the fighter who has it. Guides and panels show it.
	rule string
	// triggered says what the effect has just done.
	triggered func(n teller, e pressure.Triggered) string

	// The fields below are only for the effects that need them.

	// inSummary is what the foe now is, if that is worth a place in a round's one line.
	inSummary string
	// condition names the mark that the effect has left on a fighter, or returns "" if they do not have it.
	condition func(marks pressure.Marks) string
	// harm tells the damage that the effect deals by itself.
	harm harmWords
}

// harmWords tells a pressure.Harmed.
type harmWords struct {
	icon string
	// moment, if set, is the theme's line for the harm.
	moment theme.Moment
	// opening comes before the victim's name.
	opening string
}

// effects has the words for every effect. A theme's lines for an effect are under the effect's own name.
var effects = map[pressure.Effect]effectWords{
	pressure.Brutal: {
		rule: "two more dice",
		triggered: func(n teller, e pressure.Triggered) string {
			return fmt.Sprintf("%s's %s rolls two more dice", n.Names[e.By], n.action(e.Action))
		},
	},
	pressure.Rattle: {
		rule: "your foe gains 1 Pressure",
		triggered: func(n teller, e pressure.Triggered) string {
			return fmt.Sprintf("%s's %s %s", n.Names[e.On], n.pressureWord(), story.RiseText(e.Pressure))
		},
	},
	pressure.Steady: {
		rule: "you shed 1 Pressure",
		triggered: func(n teller, e pressure.Triggered) string {
			return fmt.Sprintf("%s's %s %s", n.Names[e.By], n.pressureWord(), story.ChangeText(e.Pressure))
		},
	},
	pressure.Daze: {
		rule:      "your foe cannot read next round",
		triggered: func(n teller, e pressure.Triggered) string { return n.Names[e.On] + " cannot read next round" },
	},
	pressure.Stun: {
		rule: "your foe is staggered next round, unless they are now",
		triggered: func(n teller, e pressure.Triggered) string {
			return n.Names[e.On] + " is staggered: no action next round, and open to every attack"
		},
		inSummary: "stunned",
	},
	pressure.Poison: {
		rule: "your foe loses 1 health in each of the next two rounds",
		triggered: func(n teller, e pressure.Triggered) string {
			return fmt.Sprintf("%s is poisoned, and will lose 1 %s in each of the next two rounds",
				n.Names[e.On], n.healthWord())
		},
		inSummary: "poisoned",
		condition: func(marks pressure.Marks) string {
			return onlyIf(marks.Poison > 0, "poisoned for "+grammar.Count(int(marks.Poison), "round"))
		},
		harm: harmWords{icon: "🧪", moment: theme.PoisonWorks, opening: "The poison works on"},
	},
	pressure.Disarm: {
		rule: "your foe's weapon has no damage or effects next round",
		triggered: func(n teller, e pressure.Triggered) string {
			return n.Names[e.On] + " is disarmed, and fights the next round without their weapon's damage and effects"
		},
		inSummary: "disarmed",
		condition: func(marks pressure.Marks) string { return onlyIf(marks.Disarmed, "disarmed") },
	},
	pressure.Drain: {
		rule: "you regain 1 health, up to what you began with",
		triggered: func(n teller, e pressure.Triggered) string {
			user, health := n.Names[e.By], n.healthWord()
			switch {
			case e.Veiled:
				return user + " may regain 1 " + health
			case e.Health.From == e.Health.To:
				return fmt.Sprintf("%s gains nothing, having all the %s that they began with", user, health)
			}
			return fmt.Sprintf("%s's %s %s", user, health, story.RiseText(e.Health))
		},
	},
	pressure.Armour: {
		rule: "the next hit on you deals 1 less",
		triggered: func(n teller, e pressure.Triggered) string {
			return fmt.Sprintf("the next hit on %s deals 1 less", n.Names[e.By])
		},
		condition: func(marks pressure.Marks) string { return onlyIf(marks.Armoured, "armoured") },
	},
	pressure.Focus: {
		rule: "two more dice for your next round's read",
		triggered: func(n teller, e pressure.Triggered) string {
			return n.Names[e.By] + " rolls two more dice for a read next round"
		},
		condition: func(marks pressure.Marks) string { return onlyIf(marks.Focused, "focused") },
	},
	pressure.Riposte: {
		rule: "your attacker loses 1 health",
		triggered: func(n teller, e pressure.Triggered) string {
			return fmt.Sprintf("%s strikes back at %s", n.Names[e.By], n.Names[e.On])
		},
		harm: harmWords{icon: "💥", opening: "The riposte hits"},
	},
}

func onlyIf(holds bool, text string) string {
	if !holds {
		return ""
	}
	return text
}
