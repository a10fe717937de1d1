package render

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

var actionIcons = map[rules.Verb]string{
	pressure.Light.Verb(): "🗡️", pressure.Heavy.Verb(): "🔨", pressure.Defend.Verb(): "🛡️",
	pressure.Counter.Verb(): "↩️", pressure.Evade.Verb(): "💨", pressure.Escape.Verb(): "🏃", pressure.Keep: "✅",
}

// moveName says a move in a sentence.
func moveName(verb rules.Verb) string {
	switch spread := swords.SpreadOf(verb); {
	case spread.Total() == 0:
		return story.Title(verb)
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		return story.Title(spread.Favourite().String())
	default:
		return story.Spread(spread)
	}
}

func moveButton(c controls, verb, chosen rules.Verb) discordgo.MessageComponent {
	b := button(moveName(verb), discordgo.PrimaryButton, c.with(Move, string(verb)))
	icon := actionIcons[verb]
	if spread := swords.SpreadOf(verb); spread.Total() > 0 {
		b.Label, icon = shapeLabel(spread)
	}
	if icon != "" {
		b.Emoji = &discordgo.ComponentEmoji{Name: icon}
	}
	switch verb {
	case chosen:
		b.Style = discordgo.SuccessButton
	case swords.Fold, pressure.Escape.Verb():
		b.Style = discordgo.SecondaryButton
	}
	return b
}

// shapeLabel is short enough for three buttons across a phone.
func shapeLabel(spread swords.Spread) (label, icon string) {
	shape := spread.Favourite()
	name := story.Title(shape.String())
	switch spread[shape] {
	case swords.BidTokens:
		return "2 " + name, story.Icon(shape)
	case spread.Total():
		return name, story.Icon(shape)
	}
	spread[shape] = 0
	return name + " + " + story.Title(spread.Favourite().String()), ""
}

// addMoves adds the controls for the verbs, and then the other buttons.
func (m *Message) addMoves(c controls, verbs []rules.Verb, chosen rules.Verb, others ...discordgo.MessageComponent) {
	var main, rest []discordgo.MessageComponent
	var blinds []discordgo.SelectMenuOption
	for _, verb := range verbs {
		switch {
		case swords.PhaseOf(verb) == swords.BlindPhase:
			blinds = append(blinds, discordgo.SelectMenuOption{
				Label: moveName(verb), Value: string(verb), Default: verb == chosen,
				Emoji: &discordgo.ComponentEmoji{Name: story.Icon(swords.SpreadOf(verb).Favourite())},
			})
		case verb == swords.Fold || verb == pressure.Keep || verb == pressure.Escape.Verb():
			rest = append(rest, moveButton(c, verb, chosen))
		default:
			main = append(main, moveButton(c, verb, chosen))
		}
	}
	if blinds != nil {
		m.addSelect(c.do(Move), "Lay your blind, in secret", blinds)
	}
	if len(main) > buttonsPerRow {
		m.addButtons(main[:len(main)/2]...)
		main = main[len(main)/2:]
	}
	m.addButtons(main...)
	m.addButtons(append(rest, others...)...)
}

func verbsOf(moves []rules.Move) []rules.Verb {
	verbs := make([]rules.Verb, len(moves))
	for i, move := range moves {
		verbs[i] = move.Verb
	}
	return verbs
}

// publicVerbs lists the moves that are open to anyone whom the step asks.
func publicVerbs(view *match.View) (verbs []rules.Verb) {
	switch table := view.Table.(type) {
	case swords.View:
		return verbsOf(swords.Moves(table.Phase))
	case pressure.View:
		if table.Readers != 0 {
			verbs = append(verbs, pressure.Keep)
		}
		for _, action := range pressure.Actions() {
			verbs = append(verbs, action.Verb())
		}
		if slices.ContainsFunc(slices.Collect(view.Asks.All()), func(seat rules.Seat) bool { return table.Fighters[seat].Distant }) {
			verbs = append(verbs, pressure.Escape.Verb())
		}
	}
	return verbs
}

func yieldButton(c controls) discordgo.Button {
	return button("Yield", discordgo.DangerButton, c.with(Move, string(rules.Yield)))
}

func panelButton(c controls) discordgo.Button {
	return button("My panel", discordgo.SecondaryButton, c.do(OpenPanel))
}
