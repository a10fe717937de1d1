package pressure

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// RoundSummary has a pair's actions, in the order of their seats, and whoever was hurt.
func (d display) RoundSummary(n story.Narrator, round []rules.Event) string {
	var actions, outcomes []string
	for _, event := range round {
		switch e := event.(type) {
		case pressure.Revealed:
			actions = d.pairsActions(e.Acts)
		case pressure.Hit:
			outcomes = append(outcomes, fmt.Sprintf("%s takes %d%s", n.Names[e.On], e.Damage, fallSuffix(e.Beaten, e.Condition)))
		case pressure.Harmed:
			harm := fmt.Sprintf("%s takes 1 from %s", n.Names[e.Seat], e.Cause)
			outcomes = append(outcomes, harm+fallSuffix(e.Beaten, e.Condition))
		case pressure.Triggered:
			if state := effects[e.Effect].inSummary; state != "" {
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
		outcome = markdown.Clip(strings.Join(outcomes, ", "), longestSummary)
	}
	if actions == nil {
		return outcome
	}
	return strings.Join(actions, " vs ") + ": " + outcome
}

func fallSuffix(beaten bool, condition pressure.Condition) string {
	switch {
	case beaten:
		return " and is beaten"
	case condition == pressure.Fallen:
		return " and is down"
	}
	return ""
}

// longestSummary leaves a card's text room for three rounds of a great fight.
const longestSummary = 250

func (d display) pairsActions(acts []pressure.Act) []string {
	if len(acts) != 2 {
		return nil
	}
	var actions []string
	for _, act := range acts {
		if act.Action == pressure.NoAction {
			actions = append(actions, "staggered")
		} else {
			actions = append(actions, d.action(act.Action))
		}
	}
	return actions
}

func (d display) GainFrom(n story.Narrator, event rules.Event) game.Gain {
	hit, is := event.(pressure.Hit)
	if !is {
		return game.Gain{}
	}
	words := fmt.Sprintf("%s's %s hit %s for %d", n.Names[hit.By], d.action(hit.Action), n.Names[hit.On], hit.Damage)
	return game.Gain{By: hit.By, Size: hit.Damage, Text: words}
}
