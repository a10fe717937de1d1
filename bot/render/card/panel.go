package card

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// panel renders one member's panel.
type panel struct{ game.PanelView }

func newPanel(view view.Panel) panel {
	boldNames := markdown.BoldNames(view.Names(), nameLength(view.Heading))
	return panel{game.PanelView{Panel: view, Display: displayOf(view.Scene), BoldNames: boldNames}}
}

// Panel renders what one member knows of a duel, with their controls. It must be sent as ephemeral.
func Panel(l lang.Language, view view.Panel) render.Message { return panelUnder("", view) }

// Renewed renders the panel that takes the place of an earlier one by itself.
func Renewed(l lang.Language, view view.Panel, earlier render.PanelState) render.Message {
	message := panelUnder(earlier.Warning, view)
	message.Panel.Warning = earlier.Warning
	return message
}

// panelUnder renders a panel under a notice. It is plain text, so that it needs no embeds,
// unless that is too long. The news and the fighters then go into an embed.
func panelUnder(notice string, view view.Panel) render.Message {
	p := newPanel(view)
	return render.HandBack(p.under(notice), p.unusedDescriptions())
}

func (p panel) under(notice string) render.Message {
	warning := render.UnknownNPCWarning(lang.English(), p.Unknown)
	top := markdown.JoinLines(warning, notice, deliveryWarning(p.DeliveryError, p.Channel, p.Elsewhere), p.heading())
	fighters := markdown.Paragraphs(markdown.JoinLines(p.fighters()...), markdown.JoinLines(p.difficulty()...))
	asked := markdown.JoinLines(p.asked()...)
	if p.unusedDescriptions() != "" {
		asked = markdown.JoinLines(asked, "✍️ Your description went unused, so nobody has seen this:")
	}
	message := render.Message{Panel: &render.PanelState{Bookmark: p.Bookmark, Warning: warning}}
	p.addControls(&message)
	message.Content = markdown.JoinLines(top,
		markdown.Paragraphs(markdown.JoinLines(p.played(), p.news(render.MaxDescription)), fighters, asked))
	if markdown.Length(message.Content) <= render.MaxContent {
		return message
	}
	fighters = markdown.FirstLines(strings.Split(fighters, "\n"), render.MaxDescription-leastNews)
	news := p.news(render.MaxDescription - markdown.Length(fighters) - len("\n\n"))
	message.Embed = &discordgo.MessageEmbed{Color: render.ColourPrivate, Description: markdown.Paragraphs(news, fighters)}
	message.Content = markdown.FirstLines(strings.Split(markdown.JoinLines(top, p.played(), asked), "\n"),
		render.MaxContent)
	if message.Embed.Description == "" {
		message.Embed = nil
	}
	return message
}

// leastNews is the room that the fighters of a great fight must leave for its news.
const leastNews = 500

func (p panel) heading() string {
	heading := fmt.Sprintf("Duel #%d · your panel", p.ID)
	if p.Powers {
		heading = fmt.Sprintf("Duel #%d · GM's panel", p.ID)
	}
	if p.Elsewhere && p.DeliveryError == "" {
		heading += " · the card is in " + render.ChannelLink(p.Channel)
	}
	return markdown.Subtext(heading)
}

func (p panel) news(room int) string { return eventsText(p.Scene, p.News, room) }

// asked says what the duel wants of the member, what only they know, and what their moves do.
func (p panel) asked() []string {
	if !p.underWay() {
		return []string{p.idle()}
	}
	lines := slices.Concat(p.situation(), clockLines(p.Scene), p.secrets(), p.drafts(), p.orders())
	if p.Match.Lineup.InFight().Has(p.Seat) {
		for _, line := range p.Display.MoveHelp(p.PanelView) {
			lines = append(lines, markdown.Subtext(line))
		}
	}
	return lines
}

// betweenMoves reports whether play has brought the panel, rather than a member who asked to see it.
func (p panel) betweenMoves() bool { return p.Played.Move.Verb != "" || p.Renewed }

// PowerUsed renders the panel of a GM whose power has taken effect.
func PowerUsed(l lang.Language, view view.Panel) render.Message {
	if !view.Announced {
		return panelUnder("Done.", view)
	}
	view.News = nil
	return panelUnder("Done. The card announces it.", view)
}

func (p panel) underWay() bool { return p.Match != nil && !p.Match.Over && p.Phase != duel.Lapsed }

// played tells of this press's move if it is no longer the one sealed, having ended its step.
func (p panel) played() string {
	seat, move := p.Played.Seat, p.Played.Move
	if move.Verb == "" || p.SealedMove(seat) == move {
		return ""
	}
	if p.Display.MoveStyle(move.Verb).KeepsEarlier {
		return p.You(seat) + " kept the action."
	}
	return fmt.Sprintf("%s played %s.", p.You(seat), p.MoveText(move))
}

func (p panel) idle() string {
	switch {
	case p.Phase == duel.Lapsed:
		return "The duel is off."
	case p.Match != nil:
		return "The duel is over."
	case p.Kind == duel.OpenChallenge:
		return "Your challenge is open, until somebody accepts it."
	case p.Mine != 0 && !p.Powers:
		return "You are in, as " + p.ownFighters() + ". The fight has yet to start."
	case p.MaySeeOdds:
		return "The lobby is open. Once the players have joined, **Odds** tells you how the fight would go, " +
			"and **Start** on its card begins it."
	case p.Powers:
		return "The lobby is open. Press **Start** on its card once the players have joined."
	}
	return "You are not in this fight. **Join** takes a seat."
}

func (p panel) situation() []string {
	switch sealed := p.SealedMove(p.Seat); {
	case p.WaitsForAccept:
		return []string{"The duel begins once " + mentions(p.Scene, p.Awaited) + " has pressed **Accept**."}
	case p.Seat == rules.NoSeat:
		return publicQuestion(p.Scene)
	case !p.Match.Lineup[p.Seat].Status.InFight():
		return []string{p.BoldNames[p.Seat] + " is out of the fight."}
	case !p.Match.Asks.Has(p.Seat):
		return []string{"This step is for " + narrator(p.Scene, markdown.GroupNameLength).All(p.Match.Asks) +
			", and asks nothing of you."}
	case sealed.Verb != "":
		return []string{fmt.Sprintf("🔒 %s chose %s. It is sealed, and you can choose again until the last choice is in.",
			p.You(p.Seat), p.MoveText(sealed))}
	case !p.Awaited.Has(p.Seat) && p.Orders.Any:
		return []string{"Your orders cover this step."}
	case !p.Awaited.Has(p.Seat):
		return []string{"🤖 The bot chooses for the rest."}
	}
	lines := []string{p.Display.Question(p.Match, false)}
	if p.Mine.Len() > 1 {
		lines = append(lines, "👉 Choosing for "+p.BoldNames[p.Seat]+".")
	}
	return lines
}

// secrets lists what only this member, or their side, knows.
func (p panel) secrets() (lines []string) {
	for seat := range p.Match.Asks.All() {
		if sealed := p.SealedMove(seat); seat != p.Seat && sealed.Verb != "" {
			lines = append(lines, fmt.Sprintf("🗨️ %s chose %s.", p.BoldNames[seat], p.MoveText(sealed)))
		}
	}
	if p.Seat == rules.NoSeat {
		return lines
	}
	return append(lines, p.Display.Secrets(p.PanelView)...)
}

// RefusalWithPanel renders a press that was turned down, above the member's panel.
func RefusalWithPanel(l lang.Language, r *view.RefusalWithPanel) render.Message {
	return panelUnder(l.Render(r.Refusal.Phrase, markdown.EscapeLines), r.Panel)
}
