package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
)

// panel renders one member's panel.
type panel struct {
	view.Panel
	set   ruleSet
	names []string
}

func newPanel(view view.Panel) panel {
	return panel{Panel: view, set: setOf(view.Scene), names: boldNames(view.Names(), nameLength(view.Heading))}
}

// Panel renders what one member knows of a duel, with their controls. It must be sent as ephemeral.
func Panel(view view.Panel) Message { return panelUnder("", view) }

// Renewed renders the panel that takes the place of an earlier one by itself.
func Renewed(view view.Panel, earlier PanelState) Message {
	message := panelUnder(earlier.Warning, view)
	message.Panel.Warning = earlier.Warning
	return message
}

// panelUnder renders a panel under a notice. It is plain text, so that it needs no embeds,
// unless that is too long. The news and the fighters then go into an embed.
func panelUnder(notice string, view view.Panel) Message {
	p := newPanel(view)
	return HandBack(p.under(notice), p.strandedProse())
}

func (p panel) under(notice string) Message {
	warning := firstLines(unknownLines(p.Unknown), maxContent/2)
	top := joinLines(warning, notice, cardError(p.DeliveryError, p.Channel, p.Elsewhere), p.heading())
	fighters := paragraphs(joinLines(p.fighters()...), joinLines(p.difficulty()...))
	asked := joinLines(p.asked()...)
	if p.strandedProse() != "" {
		asked = joinLines(asked, "✍️ Your description went unused, so nobody has seen this:")
	}
	message := Message{Panel: &PanelState{Bookmark: p.Bookmark, Warning: warning}}
	p.addControls(&message)
	message.Content = joinLines(top, paragraphs(joinLines(p.played(), p.news(maxDescription)), fighters, asked))
	if units(message.Content) <= maxContent {
		return message
	}
	fighters = firstLines(strings.Split(fighters, "\n"), maxDescription-leastNews)
	news := p.news(maxDescription - units(fighters) - len("\n\n"))
	message.Embed = &discordgo.MessageEmbed{Color: colourPrivate, Description: paragraphs(news, fighters)}
	message.Content = firstLines(strings.Split(joinLines(top, p.played(), asked), "\n"), maxContent)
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
		heading += " · the card is in " + channelLink(p.Channel)
	}
	return subtext(heading)
}

func (p panel) news(room int) string { return tale(p.Scene, p.News, room) }

// asked says what the duel wants of the member, what only they know, and what their moves do.
func (p panel) asked() []string {
	if !p.underWay() {
		return []string{p.idle()}
	}
	lines := slices.Concat(p.situation(), clockLines(p.Scene), p.secrets(), p.drafts(), p.orders())
	if p.Match.Lineup.InFight().Has(p.Seat) {
		for _, line := range p.set.ownMoves(p) {
			lines = append(lines, subtext(line))
		}
	}
	return lines
}

// betweenMoves reports whether play has brought the panel, rather than a member who asked to see it.
func (p panel) betweenMoves() bool { return p.Played.Move.Verb != "" || p.Renewed }

func (p panel) offers(verb rules.Verb) bool { return slices.Contains(p.Verbs, verb) }

// unknownLines warns of the NPCs whose name has found no sheet.
func unknownLines(foes []duel.Foe) []string {
	var lines []string
	for _, foe := range foes {
		line := fmt.Sprintf("⚠️ No saved NPC is called %s, so it has the default sheet.", bold(foe.Name))
		if foe.Nearest != "" {
			line += fmt.Sprintf(" Did you mean %s?", bold(foe.Nearest))
		}
		lines = append(lines, line)
	}
	return lines
}

// PowerUsed renders the panel of a GM whose power has taken effect.
func PowerUsed(view view.Panel) Message {
	if !view.Announced {
		return panelUnder("Done.", view)
	}
	view.News = nil
	return panelUnder("Done. The card announces it.", view)
}

func (p panel) underWay() bool { return p.Match != nil && !p.Match.Over && p.Phase != duel.Lapsed }

func (p panel) sealed(seat rules.Seat) rules.Move {
	if p.Match == nil || seat == rules.NoSeat {
		return rules.Move{}
	}
	return p.Match.Sealed[seat]
}

// you names a seat, unless it is the member's only one.
func (p panel) you(seat rules.Seat) string {
	if p.Mine == rules.SeatsOf(seat) {
		return "You"
	}
	return p.names[seat]
}

func (p panel) move(move rules.Move) string {
	look := p.set.look(move.Verb)
	said := "**" + look.name + "**"
	switch {
	case move.Target == rules.NoSeat || len(p.Fighters) <= 2:
		return said
	case look.forAlly:
		return said + " for " + p.names[move.Target]
	case look.guards:
		return said + " against " + p.names[move.Target]
	}
	return said + " at " + p.names[move.Target]
}

// played tells of this press's move if it is no longer the one sealed, having ended its step.
func (p panel) played() string {
	seat, move := p.Played.Seat, p.Played.Move
	if move.Verb == "" || p.sealed(seat) == move {
		return ""
	}
	if p.set.look(move.Verb).keeps {
		return p.you(seat) + " kept the action."
	}
	return fmt.Sprintf("%s played %s.", p.you(seat), p.move(move))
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
	switch sealed := p.sealed(p.Seat); {
	case p.WaitsForAccept:
		return []string{"The duel begins once " + mentions(p.Scene, p.Awaited) + " has pressed **Accept**."}
	case p.Seat == rules.NoSeat:
		return publicQuestion(p.Scene)
	case !p.Match.Lineup[p.Seat].Status.InFight():
		return []string{p.names[p.Seat] + " is out of the fight."}
	case !p.Match.Asks.Has(p.Seat):
		return []string{"This step is for " + narrator(p.Scene, groupName).All(p.Match.Asks) + ", and asks nothing of you."}
	case sealed.Verb != "":
		return []string{fmt.Sprintf("🔒 %s chose %s. It is sealed, and you can choose again until the last choice is in.",
			p.you(p.Seat), p.move(sealed))}
	case !p.Awaited.Has(p.Seat) && p.Orders.Any:
		return []string{"Your orders cover this step."}
	case !p.Awaited.Has(p.Seat):
		return []string{"🤖 The bot chooses for the rest."}
	}
	lines := []string{p.set.question(p.Match, false)}
	if p.Mine.Len() > 1 {
		lines = append(lines, "👉 Choosing for "+p.names[p.Seat]+".")
	}
	return lines
}

// secrets lists what only this member, or their side, knows.
func (p panel) secrets() (lines []string) {
	for seat := range p.Match.Asks.All() {
		if sealed := p.sealed(seat); seat != p.Seat && sealed.Verb != "" {
			lines = append(lines, fmt.Sprintf("🗨️ %s chose %s.", p.names[seat], p.move(sealed)))
		}
	}
	if p.Seat == rules.NoSeat {
		return lines
	}
	return append(lines, p.set.secrets(p)...)
}
