package card

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/game/lesson"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// addLessonMoves adds the controls that a panel has for the same moves, and leads each to its page of the lesson.
func addLessonMoves(m *render.Message, display game.Display, page lesson.Page) {
	addMoves(m, controls{Seat: rules.NoSeat}, moveChoice{display: display, verbs: page.Verbs})
	for _, row := range m.Rows {
		for i, component := range row.Components {
			row.Components[i] = leadIntoLesson(component, page)
		}
	}
}

// leadIntoLesson returns a move's button, or a select of moves, with the lesson's paths in place of the bare moves.
func leadIntoLesson(component discordgo.MessageComponent, page lesson.Page) discordgo.MessageComponent {
	switch c := component.(type) {
	case discordgo.Button:
		move, _ := control.Parse(c.CustomID) // addMoves has only just written it.
		c.CustomID = control.ToLesson(page.After(move.Verb())).String()
		return c
	case discordgo.SelectMenu:
		// A select's value stands for its control's whole argument.
		c.CustomID = control.Standalone(control.Learn, "").String()
		for i, option := range c.Options {
			c.Options[i].Value = control.ToLesson(page.After(rules.Verb(option.Value))).Arg
		}
		return c
	}
	return component
}

// addNextSteps offers practice and the menu, then the lessons of the other rule sets and the one that has just ended.
func addNextSteps(l lang.Language, m *render.Message, learnt rules.Name) {
	m.AddButtons(
		render.Button(l.Say("menu.practise"), render.Green, control.InMenu(control.Practise, learnt)),
		render.Button(l.Say("menu.menu"), render.Grey, control.InMenu(control.ShowMenu, learnt)))
	var buttons []discordgo.MessageComponent
	for _, name := range rulesets.Names() {
		if name != learnt {
			label := l.Say("panel.learn_other", lang.Text("Rules", string(name)))
			buttons = append(buttons, render.Button(label, render.Blue, control.ToLesson(lesson.Path{Rules: name})))
		}
	}
	again := render.Button(l.Say("button.again"), render.Grey, control.ToLesson(lesson.Path{Rules: learnt}))
	m.AddButtons(append(buttons, again)...)
}
