package card

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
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

func describeButton(c controls) discordgo.Button {
	return render.Button("Describe", render.Grey, c.do(control.Describe))
}

// Form renders the modal in which a member describes a move, or writes a finishing line.
func Form(l lang.Language, form view.Form) render.Message {
	c := controlsOf(form.Scene, form.Seat)
	does := c.with(control.SealDescription, control.SpellMoveInRound(form.For))
	about := displayOf(form.Scene).MoveInRoundName(form.For)
	modal := discord.Modal{
		Label:       "Sealed until the move is revealed",
		Placeholder: "A few sentences in character. *Italics*, **bold** and ||spoilers|| work.",
		Text:        form.Text,
		MaxLength:   duel.MaxDescriptionLength,
	}
	switch {
	case form.IsFinishingLine:
		does, about = c.do(control.Finish), "the finishing line"
		modal.Label, modal.Required = "How does it end? Everyone sees this at once", true
	case form.HasOthers:
		modal.Placeholder = "A few sentences in character. Submit, even empty, to go on to your other fighters."
	}
	about = " · " + about
	name := markdown.PlainText(form.Fighters[form.Seat].Name)
	modal.Title = markdown.Clip(name, render.MaxModalLabel-markdown.Length(about)) + about
	modal.CustomID = does.String() + ":" + fingerprint(modal)

	const ifTooLate = "That took me too long, and Discord no longer lets me open the form. Press **Describe** again."
	message := render.Notice(ifTooLate)
	message.Modal = &modal
	return message
}

// fingerprint gives a form with other contents another id, since a phone shows what it first received for an id.
// Only the form's own member is sent it.
func fingerprint(modal discord.Modal) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", modal))
	return hex.EncodeToString(sum[:6])
}

// Described answers a description: with the author's panel, or a button for each fighter if they have several.
// Beneath is their description, as everyone will read it.
func Described(l lang.Language, view view.Panel, seat rules.Seat) render.Message {
	p := newPanel(view)
	message := Panel(l, view)
	if view.Describes.Len() > 1 {
		message = p.describeWhom()
	}
	if text := p.draftFor(seat).Text; text != "" {
		preview := duel.SpeechEvent{Seat: seat, Text: text}
		message.Quotes = []*discordgo.MessageEmbed{speechEmbed(view.Scene, preview)}
	}
	// A panel gets edited, and an edit while a portrait is still loading can break its buttons.
	return message.WithoutPictures()
}

func (p panel) canDescribe() bool { return p.Describes != 0 && p.MayWrite }

func (p panel) describeWhom() render.Message {
	message := render.Notice(
		markdown.JoinLines(p.heading(), markdown.JoinLines(p.drafts()...), "Pick a fighter to describe, or go back."))
	message.Panel = inPlaceOf(p.Panel)
	var buttons []discordgo.MessageComponent
	for seat := range p.Describes.All() {
		style := render.Blue
		if draft := p.draftFor(seat); draft.Text != "" && !draft.Unused {
			style = render.Green
		}
		describe := controlsOf(p.Scene, seat).do(control.Describe)
		buttons = append(buttons, render.Button(markdown.PlainText(p.Fighters[seat].Name), style, describe))
	}
	back := render.Button("Back", render.Grey, controlsOf(p.Scene, p.Seat).do(control.OpenPanel))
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
	whose := func(seats rules.Seats) string {
		if p.Describes.Len() == 1 {
			return ""
		}
		return " of " + narrator(p.Scene, markdown.CrowdedNameLength).All(seats)
	}
	if sealed != 0 {
		lines = append(lines, "✍️ Your description"+whose(sealed)+" is sealed. **Describe** changes it.")
	}
	if unused != 0 {
		lines = append(lines, "✍️ Your last description"+whose(unused)+" went unused. **Describe** still has it.")
	}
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
