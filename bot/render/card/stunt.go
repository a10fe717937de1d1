package card

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// stuntsPerRow leaves a phone room for the longer labels of cures.
const stuntsPerRow = 3

// AskWhichStunt asks a GM what to rule on a fighter, with a button for each effect, and a select for another fighter.
func AskWhichStunt(l lang.Language, of view.Panel, choice duel.StuntChoice) render.Message {
	p := newPanel(l, of)
	c, picks := p.controlsFor(choice.Seat), control.PickStunt
	if !p.MayWrite {
		picks = control.RuleStunt // The form is only for the narration, which would be refused.
	}
	lines := []string{p.Say("stunt.question", lang.Text("Fighter", p.shared.BoldNames[choice.Seat]))}
	var buttons []discordgo.MessageComponent
	for _, stunt := range choice.Stunts {
		colour := render.Green
		if !stunt.Cure {
			colour = render.Blue
			name := lang.Text("Effect", "**"+p.stuntName(stunt)+"**")
			lines = append(lines, markdown.Subtext(p.Say(lang.KeyOf("stunt.does", stunt.Effect), name)))
		}
		buttons = append(buttons, render.Button(p.stuntName(stunt), colour, c.with(picks, stunt.String())))
	}
	message := p.asQuestion(markdown.JoinLines(lines...))
	p.addSeatSelect(&message, c.do(control.AskStunt), "stunt.on_fighter", p.Match.Lineup.InFight(), choice.Seat)
	for row := range slices.Chunk(buttons, stuntsPerRow) {
		message.AddButtons(row...)
	}
	message.AddButtons(p.button("button.back", render.Grey, p.controlsFor(p.Seat).do(control.OpenGMPanel)))
	return message
}

func (s *scene) stuntName(stunt pressure.Stunt) string {
	if stunt.Cure {
		return s.Say(lang.KeyOf("stunt.cure", stunt.Effect))
	}
	return s.Say(lang.KeyOf("effect.title", stunt.Effect))
}

// StuntForm renders the modal in which a GM can narrate a stunt. Submitting it rules the stunt.
func StuntForm(l lang.Language, of view.Panel, on rules.Seat, stunt pressure.Stunt) render.Message {
	s := newScene(l, of.Scene)
	modal := discord.Modal{
		Title:       s.formTitle(on, s.stuntName(stunt)),
		Label:       s.Say("stunt.form.label"),
		Placeholder: s.Say("stunt.form.hint"),
		MaxLength:   duel.MaxNarrationLength,
	}
	return withForm(s.Say("stunt.form.too_late"), modal, s.controlsFor(on).with(control.RuleStunt, stunt.String()))
}
