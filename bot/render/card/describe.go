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
)

func (s *scene) describeButton(c controls) discordgo.Button {
	return s.button("button.describe", render.Grey, c.do(control.Describe))
}

// Form renders the modal in which a member describes a move, or writes a finishing line.
func Form(l lang.Language, form view.Form) render.Message {
	s := newScene(l, form.Scene)
	c := s.controlsFor(form.Seat)
	does, about := c.with(control.SealDescription, control.SpellMoveInRound(form.For)), s.display.MoveInRoundName(form.For)
	modal := discord.Modal{
		Label:       s.Say("words.label"),
		Placeholder: s.Say("words.hint"),
		Text:        form.Text,
		MaxLength:   duel.MaxDescriptionLength,
	}
	switch {
	case form.IsFinishingLine:
		does, about = c.do(control.Finish), s.Say("words.finishing_line")
		modal.Label, modal.Required = s.Say("words.finishing_label"), true
	case form.HasOthers:
		modal.Placeholder = s.Say("words.hint_with_others")
	}
	modal.Title = s.formTitle(form.Seat, about)
	return withForm(s.Say("words.too_late_for_form"), modal, does)
}

// Described answers a description: with the author's panel, or a button for each fighter if they have several.
// SmallPrint is their description, as everyone will read it.
func Described(l lang.Language, of view.Panel) render.Message {
	p, seat := newPanel(l, of), of.Described
	message := p.render()
	if p.Describes.Len() > 1 {
		message = p.describeWhom()
	}
	if text := p.draftFor(seat).Text; text != "" {
		preview := p.speechEmbed(duel.SpeechEvent{Seat: seat, Text: text})
		if message.Quotes = append(message.Quotes, preview); !embedsFit(message) {
			message.Quotes, message.Embed = []*discordgo.MessageEmbed{preview}, nil // The rest has been read by now.
		}
	}
	// A panel gets edited, and an edit while a portrait is still loading can break its buttons.
	return message.WithoutPictures()
}

func (p panel) canDescribe() bool { return p.Describes != 0 && p.MayWrite }

func (p panel) describeWhom() render.Message {
	drafts := markdown.JoinLines(p.drafts()...)
	message := p.asQuestion(markdown.JoinLines(p.heading(), drafts, p.Say("words.pick_fighter")))
	var buttons []discordgo.MessageComponent
	for seat := range p.Describes.All() {
		style := render.Blue
		if draft := p.draftFor(seat); draft.Text != "" && !draft.Unused {
			style = render.Green
		}
		describe := p.controlsFor(seat).do(control.Describe)
		buttons = append(buttons, render.Button(markdown.PlainText(p.Fighters[seat].Name), style, describe))
	}
	back := p.button("button.back", render.Grey, p.controlsFor(p.Seat).do(control.OpenPanel))
	message.AddButtons(append(buttons, back)...)
	return message
}

func (p panel) draftFor(seat rules.Seat) duel.Draft {
	if at := slices.IndexFunc(p.Drafts, func(draft duel.Draft) bool { return draft.Seat == seat }); at >= 0 {
		return p.Drafts[at]
	}
	return duel.Draft{}
}

// drafts tells a member what has become of their description, for fighters whom they can still describe.
func (p panel) drafts() (lines []string) {
	var sealed, unused rules.Seats
	for _, draft := range p.Drafts {
		if !draft.Unused {
			sealed = sealed.With(draft.Seat)
		} else if p.MayWrite && p.Describes.Has(draft.Seat) {
			unused = unused.With(draft.Seat)
		}
	}
	tell := func(seats rules.Seats, ofOnlyFighter, ofSome lang.Key) {
		switch {
		case seats == 0:
		case p.Describes.Len() == 1:
			lines = append(lines, p.Say(ofOnlyFighter))
		default:
			lines = append(lines, p.Say(ofSome, lang.Text("Fighters", p.narrator(markdown.CrowdedNameLength).All(seats))))
		}
	}
	tell(sealed, "words.sealed", "words.sealed_for")
	tell(unused, "words.unused", "words.unused_for")
	return lines
}

// unusedDescriptions hands back what a member has written, if it went unused and no form can show it to them.
func (p panel) unusedDescriptions() string {
	var texts []string
	for _, draft := range p.Drafts {
		if draft.Unused && !p.canDescribe() {
			texts = append(texts, draft.Text)
		}
	}
	return markdown.Paragraphs(texts...)
}
