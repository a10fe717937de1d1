package render

import (
	"fmt"
	"strings"

	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

func weaponLine(w pressure.Weapon) string {
	effect := func(action pressure.Action) string {
		if w.Effects[action] == "" {
			return ""
		}
		return fmt.Sprintf(" (%s)", w.Effects[action])
	}
	line := fmt.Sprintf("%s deals Light %d%s, Heavy %d%s, Counter %d%s", shortName(w.Name, groupName),
		w.Light, effect(pressure.Light), w.Heavy, effect(pressure.Heavy), w.Counter, effect(pressure.Counter))
	if effect(pressure.Defend) != "" {
		line += "; Defend" + effect(pressure.Defend)
	}
	return line
}

var effectRules = map[pressure.Effect]string{
	pressure.Brutal: "two more dice",
	pressure.Rattle: "your foe gains 1 Pressure",
	pressure.Steady: "you shed 1 Pressure",
	pressure.Daze:   "your foe cannot read next round",
}

// ownMoves says what each action does, with the fighter's own weapon and dice.
func (pressureSet) ownMoves(p panel) []string {
	table := pressureTable(p.Match)
	own := table.Fighters[p.Seat]
	w := own.Sheet.Weapon
	var lines []string
	add := func(action pressure.Action, does string) {
		if int(action) < len(w.Effects) && w.Effects[action] != "" {
			does += fmt.Sprintf(". %s: %s", story.Title(w.Effects[action]), effectRules[w.Effects[action]])
		}
		lines = append(lines, fmt.Sprintf("%s **%s** %s", actionIcons[action.Verb()], story.Action(action), does))
	}
	add(pressure.Light, fmt.Sprintf("beats Counter, for %d damage", w.Light))
	add(pressure.Heavy, fmt.Sprintf("beats Defend, for %d damage", w.Heavy))
	add(pressure.Defend, "beats Light: your foe gains 1 Pressure")
	add(pressure.Counter, fmt.Sprintf("beats Heavy, for %d damage", w.Counter))
	add(pressure.Evade, "dodges all on a 6, with "+countDice(own.Sheet.Agility))
	if own.Distant {
		add(pressure.Escape, "is an Evade that takes you out of the fight")
	}
	if p.offers(pressure.Protect.Verb()) {
		add(pressure.Protect, "is Defend against the attacks on an ally")
	}
	return append(lines, "🔥 **Pressure** makes the next hit on you worse, and staggers you when full")
}

func countDice(count int) string {
	if count == 1 {
		return "1 die"
	}
	return fmt.Sprint(count, " dice")
}

// gist has a pair's actions, in the order of their seats, and whoever was hurt.
func (pressureSet) gist(n story.Narrator, round []rules.Event) string {
	var actions, outcomes []string
	for _, event := range round {
		switch e := event.(type) {
		case pressure.Revealed:
			actions = pairsActions(e.Acts)
		case pressure.Hit:
			outcomes = append(outcomes, fmt.Sprintf("%s takes %d%s", n.Names[e.On], e.Damage, fall(e)))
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

func fall(hit pressure.Hit) string {
	switch {
	case hit.Beaten:
		return " and is beaten"
	case hit.Condition == pressure.Fallen:
		return " and is down"
	}
	return ""
}

// longestGist leaves a card's text room for three rounds of a great fight.
const longestGist = 250

func pairsActions(acts []pressure.Act) []string {
	if len(acts) != 2 {
		return nil
	}
	var actions []string
	for _, act := range acts {
		if act.Action == pressure.NoAction {
			actions = append(actions, "staggered")
		} else {
			actions = append(actions, story.Action(act.Action))
		}
	}
	return actions
}

func (pressureSet) swing(n story.Narrator, event rules.Event) swing {
	hit, is := event.(pressure.Hit)
	if !is {
		return swing{}
	}
	words := fmt.Sprintf("%s's %s hit %s for %d", n.Names[hit.By], story.Action(hit.Action), n.Names[hit.On], hit.Damage)
	return swing{by: hit.By, size: hit.Damage, words: words}
}
