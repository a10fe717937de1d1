package render

import (
	"fmt"
	"strings"

	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// ownMoves says what each action does, with the fighter's own gear and dice, and what is known of the foe's gear.
func (set pressureSet) ownMoves(p panel) []string {
	table := pressureTable(p.Match)
	own := table.Fighters[p.Seat]
	own.Sheet.Skill.Name = p.Fighters[p.Seat].Skill
	if own.Marks.Disarmed {
		own.Sheet.Weapon = pressure.Weapon{}
	}
	lines := set.actionLines(own.Sheet)
	if own.Distant {
		lines = append(lines, set.actionLine(pressure.Escape, "is like Evade, and takes you out of the fight"))
	}
	if p.offers(pressure.Protect.Verb()) {
		lines = append(lines, set.actionLine(pressure.Protect, "is Defend against the attacks on an ally"))
	}
	lines = append(lines, set.reword("🔥 **Pressure** makes the next hit on you worse, and staggers you when full"))
	return append(lines, set.foesGear(p, table)...)
}

// actionLines says what each of the five actions does for a sheet.
func (set pressureSet) actionLines(sheet pressure.Sheet) []string {
	w := sheet.Weapon
	line := func(action pressure.Action, does string) string {
		return set.actionLine(action, does) + set.effectSentences(sheet, action)
	}
	return []string{
		line(pressure.Light, fmt.Sprintf("beats Counter, for %d damage", w.Light)),
		line(pressure.Heavy, fmt.Sprintf("beats Defend, for %d damage", w.Heavy)),
		line(pressure.Defend, "beats Light: your foe gains 1 Pressure"),
		line(pressure.Counter, fmt.Sprintf("beats Heavy, for %d damage", w.Counter)),
		line(pressure.Evade, "dodges all on a 6, with "+countDice(sheet.Agility)),
	}
}

func (set pressureSet) actionLine(action pressure.Action, does string) string {
	look := set.look(action.Verb())
	name := "**" + look.name + "**"
	if usual := story.Action(action); look.name != usual {
		name += " (" + usual + ")" // The rules and the armoury call it so.
	}
	return look.icon + " " + name + " " + set.reword(does)
}

func countDice(count int) string {
	if count == 1 {
		return "1 die"
	}
	return fmt.Sprint(count, " dice")
}

// gist has a pair's actions, in the order of their seats, and whoever was hurt.
func (set pressureSet) gist(n story.Narrator, round []rules.Event) string {
	var actions, outcomes []string
	for _, event := range round {
		switch e := event.(type) {
		case pressure.Revealed:
			actions = set.pairsActions(e.Acts)
		case pressure.Hit:
			outcomes = append(outcomes, fmt.Sprintf("%s takes %d%s", n.Names[e.On], e.Damage, fall(e.Beaten, e.Condition)))
		case pressure.Harmed:
			harm := fmt.Sprintf("%s takes 1 from %s", n.Names[e.Seat], e.Cause)
			outcomes = append(outcomes, harm+fall(e.Beaten, e.Condition))
		case pressure.Triggered:
			if state, isNews := inflicted[e.Effect]; isNews {
				outcomes = append(outcomes, n.Names[e.On]+" is "+state)
			}
		case pressure.Staggered:
			outcomes = append(outcomes, n.Names[e.Seat]+" is staggered")
		case pressure.Withdrew:
			if e.Escaped {
				outcomes = append(outcomes, n.Names[e.Seat]+" escapes")
			}
		}
	}
	outcome := "no hit"
	if outcomes != nil {
		outcome = clip(strings.Join(outcomes, ", "), longestGist)
	}
	if actions == nil {
		return outcome
	}
	return strings.Join(actions, " vs ") + ": " + outcome
}

// inflicted has what the effects that are worth a place in a gist make of a foe.
var inflicted = map[pressure.Effect]string{
	pressure.Stun: "stunned", pressure.Poison: "poisoned", pressure.Disarm: "disarmed",
}

func fall(beaten bool, condition pressure.Condition) string {
	switch {
	case beaten:
		return " and is beaten"
	case condition == pressure.Fallen:
		return " and is down"
	}
	return ""
}

// longestGist leaves a card's text room for three rounds of a great fight.
const longestGist = 250

func (set pressureSet) pairsActions(acts []pressure.Act) []string {
	if len(acts) != 2 {
		return nil
	}
	var actions []string
	for _, act := range acts {
		if act.Action == pressure.NoAction {
			actions = append(actions, "staggered")
		} else {
			actions = append(actions, set.action(act.Action))
		}
	}
	return actions
}

func (set pressureSet) swing(n story.Narrator, event rules.Event) swing {
	hit, is := event.(pressure.Hit)
	if !is {
		return swing{}
	}
	words := fmt.Sprintf("%s's %s hit %s for %d", n.Names[hit.By], set.action(hit.Action), n.Names[hit.On], hit.Damage)
	return swing{by: hit.By, size: hit.Damage, words: words}
}
