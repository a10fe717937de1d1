// Package card renders every message about one duel: its public card, each member's panel, the questions
// and forms that a panel leads to, and its chronicle and review. A lesson is rendered as a panel.
package card

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// RoundsOnCard is how many earlier rounds a card can tell in brief.
const RoundsOnCard = duel.RoundsKept

// publicCard renders a duel's card.
type publicCard struct {
	*scene
	card view.Card
}

func newPublicCard(l lang.Language, card view.Card) publicCard {
	return publicCard{scene: newScene(l, card.Scene), card: card}
}

// Public renders a duel's public card. From the top it has what just happened, where everyone stands,
// what is asked, and the buttons. A finished duel's has no chart until WithChart renders it again.
func Public(l lang.Language, card view.Card) render.Message {
	c := newPublicCard(l, card)
	if card.Recap != nil {
		return c.finished("")
	}
	c.useBriefNames()
	return c.render(c.promptLines(), "")
}

// render takes the card's last lines, and a text for an embed below them, which may be "".
// It is plain text, since only there can a mention stand in its place and still ping.
func (c publicCard) render(last []string, inEmbed string) render.Message {
	top := markdown.JoinLines(markdown.JoinLines(c.welcomeLines()...), markdown.Subtext(c.heading()))
	terms, standings, bottom := markdown.JoinLines(c.terms()...), c.standingsText(), markdown.JoinLines(last...)
	news := c.news(render.MaxDescription)
	message := render.Message{Ping: c.card.Ping}
	c.addCardControls(&message)
	story := markdown.JoinLines(terms, c.earlierRounds(news), news)
	if c.Kind == duel.FromEncounter && c.isOpening() {
		story = markdown.Paragraphs(news, terms) // The scene is set before the rules are given.
	}
	message.Content = markdown.JoinLines(top, markdown.Paragraphs(story, standings, bottom))
	if markdown.Length(message.Content) > render.MaxContent {
		// An embed has twice the room. It can only come after the text, so this card does not read in order.
		message.Content = markdown.FirstLines(strings.Split(markdown.JoinLines(top, bottom), "\n"), render.MaxContent)
		room := render.MaxDescription - markdown.Length(terms+inEmbed) - 3*len("\n")
		standings = markdown.FirstLines(strings.Split(standings, "\n"), room-minRoomForNews)
		inEmbed = markdown.JoinLines(terms, c.news(room-markdown.Length(standings)), standings, inEmbed)
	}
	if inEmbed != "" {
		message.Embed = &discordgo.MessageEmbed{Color: render.PhaseColour(c.Phase), Description: inEmbed}
	}
	return message
}

// minRoomForNews is the room that the fighters of a large fight must leave for its news.
const minRoomForNews = 500

// heading has the title, and the terms that are not the usual ones. A first card names the rule set too.
func (c publicCard) heading() string {
	parts := []string{c.title()}
	if c.isOpening() {
		parts = append(parts, string(c.Rules))
	}
	parts = append(parts, c.unusualTerms()...)
	if c.PerStep > 0 && c.isOpening() {
		parts = append(parts, c.Say("card.time_per_step", lang.Text("Time", c.Duration(c.PerStep))))
	}
	return strings.Join(parts, " · ")
}

func (c publicCard) news(room int) string {
	if c.Phase == duel.Lapsed {
		return ""
	}
	n := c.channelNarrator(c.card.LinesUsed)
	n.NumbersFollow, n.EndingFollows = true, c.card.Recap != nil
	return c.storyText(n, c.withoutOpenOffer(c.card.News), room)
}

// Earlier rounds get so many characters of small print, and only beside news that leaves a phone room for them.
const (
	roomForEarlierRounds = 130
	longNews             = 320
)

// earlierRounds tells the last rounds before the news in brief, for whoever has looked away.
// A card without news stands right below the descriptions that have told it.
func (c publicCard) earlierRounds(news string) string {
	if news == "" || markdown.Length(news) > longNews {
		return ""
	}
	told := ""
	// An earlier offer, or its refusal, could be taken for the one that is open.
	earlier := slices.DeleteFunc(slices.Clone(c.card.Earlier), isAboutOffer)
	for _, round := range slices.Backward(c.summaryLines(earlier, narrationInBrief)) {
		more := markdown.JoinLines(markdown.Subtext(round), told)
		if told != "" && markdown.Length(more) > roomForEarlierRounds {
			break
		}
		told = more
	}
	return told
}

// standingsText sets the standings off as a quote. A first card has the sheets and the rules too.
func (c publicCard) standingsText() string {
	if c.Phase == duel.Lapsed {
		return ""
	}
	lines := markdown.Quote(c.standings(c.everyone(), !c.isGroup()))
	if c.isOpening() && c.Phase != duel.Finished {
		lines = append(lines, c.sheetLines(c.everyone(), c.restOfSheet)...)
	}
	if rules := c.rulesInBrief(); rules != "" {
		lines = append(lines, markdown.Subtext(rules))
	}
	return markdown.JoinLines(lines...)
}

// rulesInBrief is for a first card. A later one recalls what beats what only if a theme has renamed the moves.
func (c publicCard) rulesInBrief() string {
	switch {
	case c.Match == nil || c.WaitsForAccept || c.Phase == duel.Finished:
		return ""
	case c.isOpening():
		return c.display.RulesInBrief(c.Match) + " " + c.Say("card.lesson_pointer")
	case c.theme != c.ruleSet.DefaultTheme(c.Code()):
		return c.display.Reminder()
	}
	return ""
}
