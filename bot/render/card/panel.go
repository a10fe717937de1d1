package card

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// panel renders one member's panel. It is about them: the card tells of everyone else.
type panel struct {
	*scene
	duel.Personal
	// shared is the same panel, in the form that a rule set's display takes.
	shared *game.PanelView
	// explainsMoves is set if the panel says what each move does.
	explainsMoves bool
}

// A panel explains itself unasked in the first rounds, or in the first steps if a round has many.
const (
	roundsToLearn = 2
	stepsToLearn  = 5
)

func newPanel(l lang.Language, of view.Panel) panel {
	s := newScene(l, of.Scene)
	p := panel{scene: s, Personal: of.Personal}
	p.shared = &game.PanelView{
		Panel: of, Language: s.Language, Display: s.display,
		BoldNames: markdown.BoldNames(of.Names(), nameLength(of.Heading)),
	}
	p.explainsMoves = p.isLearning() && len(p.Verbs) > 0 && p.shared.SealedMove(p.Seat).Verb == ""
	return p
}

func (p panel) isLearning() bool {
	return p.Match != nil && p.Match.Rounds < roundsToLearn && p.Step <= stepsToLearn
}

// Panel renders what one member knows of a duel, with their controls. It must be sent as ephemeral.
func Panel(l lang.Language, of view.Panel) render.Message { return newPanel(l, of).render() }

// PanelWithMoves is Panel for a member who has asked what the moves do.
func PanelWithMoves(l lang.Language, of view.Panel) render.Message {
	p := newPanel(l, of)
	p.explainsMoves = true
	return p.render()
}

// Renewed renders the panel that takes the place of an earlier one by itself.
func Renewed(l lang.Language, of view.Panel, earlier render.PanelState) render.Message {
	message := newPanel(l, of).renderWithNotice(earlier.Warning)
	message.Panel.Warning = earlier.Warning
	return message
}

// PowerUsed renders the panel of a GM whose power has taken effect.
func PowerUsed(l lang.Language, of view.Panel) render.Message {
	notice := lang.Key("panel.done")
	if of.Announced {
		notice, of.News = "panel.done_and_announced", nil
	}
	p := newPanel(l, of)
	return p.renderWithNotice(p.Say(notice))
}

// RefusalWithPanel renders a press that was turned down, above the member's panel.
func RefusalWithPanel(l lang.Language, r *view.RefusalWithPanel) render.Message {
	l = l.SwitchTo(r.Panel.LanguageCode)
	return newPanel(l, r.Panel).renderWithNotice(l.Render(r.Refusal.Phrase, markdown.EscapeLines))
}

func (p panel) render() render.Message { return p.renderWithNotice("") }

// renderWithNotice renders plain text, so that the panel needs no embeds, unless that is too long.
// Foes' descriptions then go into embeds and, if that is not enough, the news and the fighters too.
func (p panel) renderWithNotice(notice string) render.Message {
	warning := render.UnknownNPCWarning(p.Language, p.shared.Unknown)
	delivery := deliveryWarning(p.Language, p.shared.DeliveryError, p.Channel, p.Elsewhere)
	top := markdown.JoinLines(warning, notice, delivery, p.hitPointsQuestion(), p.heading())
	news, asked := p.news(render.MaxDescription), markdown.JoinLines(p.asked()...)
	fighters := markdown.JoinLines(slices.Concat(p.fighters(), []string{p.scaleOnPanel()}, p.difficulty())...)
	message := render.Message{Panel: &render.PanelState{Bookmark: p.Bookmark, Warning: warning}}
	p.addControls(&message)
	isTooLong := func() bool { return markdown.Length(message.Content) > render.MaxContent }

	message.Content = markdown.JoinLines(top, p.quotedDescriptions(), news, fighters, asked)
	if isTooLong() {
		if message.Quotes = p.descriptionEmbeds(); len(message.Quotes) < len(p.foesDescriptions()) {
			top = markdown.JoinLines(top, markdown.Subtext(p.Say("panel.more_descriptions")))
		}
		message.Content = markdown.JoinLines(top, news, fighters, asked)
	}
	if isTooLong() {
		message.Content = markdown.FirstLines(strings.Split(markdown.JoinLines(top, asked), "\n"), render.MaxContent)
		room := min(render.MaxEmbed-embedsLength(message), render.MaxDescription)
		fighters = markdown.FirstLines(strings.Split(fighters, "\n"), room-minRoomForNews)
		if text := markdown.JoinLines(p.news(room-markdown.Length(fighters)-len("\n")), fighters); text != "" {
			message.Embed = &discordgo.MessageEmbed{Color: render.ColourPrivate, Description: text}
		}
	}
	return render.HandBack(message, p.unusedDescriptions())
}

func (p panel) heading() string {
	heading := p.Say("panel.heading", p.number())
	if p.Powers {
		heading = p.Say("panel.heading_for_gm", p.number())
	}
	if p.Elsewhere && p.shared.DeliveryError == "" {
		heading += " · " + p.Say("panel.card_is_in", lang.Text("Channel", render.ChannelLink(p.Channel)))
	}
	return markdown.Subtext(heading)
}

// betweenMoves reports whether play has brought the panel, rather than a member who asked to see it.
func (p panel) betweenMoves() bool { return p.Played.Move.Verb != "" || p.Renewed }

func (p panel) underWay() bool { return p.Match != nil && !p.Match.Over && p.Phase != duel.Lapsed }

// hasNoCardInView reports whether the member has no card to look at, so that the panel must tell of everyone.
func (p panel) hasNoCardInView() bool { return p.Elsewhere || p.shared.DeliveryError != "" }

// deliveryWarning says why a duel's card is missing, or is "".
func deliveryWarning(l lang.Language, cause store.DeliveryError, channel server.ChannelID, elsewhere bool) string {
	key := lang.Key("panel.no_card")
	switch cause {
	case "":
		return ""
	case store.ChannelGone:
		key = "panel.no_card_in_this_channel"
	case store.AutoMod, store.Rejected:
		key = "panel.no_card_for_now"
	}
	return l.Say(key, lang.Text("Cause", render.DeliveryAdvice(l, cause, channel, elsewhere)))
}
