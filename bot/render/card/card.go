// Package card renders every message about one duel: its public card, each member's panel, the questions
// and forms that a panel leads to, and its chronicle and review. A lesson is rendered as a panel.
package card

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// RoundsOnCard is how many rounds a card's text tells in brief.
const RoundsOnCard = duel.RoundsKept

// Public renders a duel's public card. Its text has the question, and in brief the last rounds and the
// numbers, which is enough for a member who sees no embeds. The embed tells the news in full.
// A finished duel's has no chart until WithChart renders it again.
func Public(l lang.Language, card view.Card) render.Message {
	if card.Recap != nil {
		return recapCard(card, "")
	}
	title := cardTitle(card.Scene)
	if isCompact(card.Scene) {
		card.Fighters = withBriefNames(card.Fighters)
	}
	told := tell(card)
	return cardWith(told, title, append(promptLines(card), briefLines(told)...), "")
}

// toldCard is a card with the text of its news, on whose length the rest depends.
type toldCard struct {
	view.Card
	news string
}

func tell(card view.Card) toldCard {
	if card.Phase == duel.Lapsed {
		return toldCard{Card: card}
	}
	return toldCard{card, eventsText(card.Scene, card.News, render.MaxDescription)}
}

// cardWith renders a card with a title, some lines of text, and a last paragraph for its embed.
func cardWith(card toldCard, title string, text []string, last string) render.Message {
	embed := &discordgo.MessageEmbed{
		Title:  render.Title(title),
		Color:  render.PhaseColour(card.Phase),
		Footer: &discordgo.MessageEmbedFooter{Text: footer(card.Scene)},
	}
	if !isCompact(card.Scene) {
		embed.Fields = fighterFields(card.Scene)
	}
	top, news := termsAboveNews(card), card.news
	if room := render.RoomIn(embed) - markdown.Length(top+last) - 2*len("\n\n"); markdown.Length(news) > room {
		news = eventsText(card.Scene, card.News, room)
	}
	embed.Description = markdown.Paragraphs(markdown.JoinLines(top, news), last)
	content := markdown.FirstLines(append(welcomeLines(card.Card), text...), render.MaxContent)
	message := render.Message{Content: content, Embed: embed, Ping: card.Ping}
	addCardControls(&message, card.Scene)
	return message
}

func cardTitle(scene view.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return fmt.Sprintf("Duel #%d · a skirmish", scene.ID)
	case scene.Match == nil:
		return fmt.Sprintf("Duel #%d · %s's open challenge", scene.ID, Versus(lang.English(), scene.Heading))
	}
	return fmt.Sprintf("Duel #%d · %s", scene.ID, Versus(lang.English(), scene.Heading))
}

// isOpening reports whether the card is one by which people decide to fight, and so shows the sheets.
func isOpening(scene view.Scene) bool { return scene.Phase == duel.Pending || scene.Step <= 1 }

// isCompact reports whether the card has its fighters' numbers in its text alone, so that it fits a phone's screen.
func isCompact(scene view.Scene) bool {
	return scene.Phase == duel.Live && !isOpening(scene) && len(scene.Fighters) == 2
}

// briefLines returns the last rounds and the numbers in brief, and on a first card the rules.
func briefLines(card toldCard) []string {
	switch {
	case card.Phase == duel.Lapsed:
		return nil
	case card.Match == nil && card.Kind == duel.Skirmish:
		return []string{markdown.Subtext(cardTitle(card.Scene) + ": " + fightersInBrief(card.Scene))}
	case card.Match == nil:
		return []string{markdown.Subtext(cardTitle(card.Scene))}
	}
	events := slices.Concat(card.Earlier, card.News)
	if card.Recap != nil {
		events = card.Recap.Events // A last round with descriptions is no news by now.
	}
	rounds := summaryLines(card.Scene, events, narrationInBrief)
	var lines []string
	for _, round := range rounds[max(len(rounds)-roundsShown(card), 0):] {
		lines = append(lines, markdown.Subtext(round))
	}
	if isCompact(card.Scene) {
		return append(barLines(card.Scene), lines...)
	}
	lines = append(lines, markdown.Subtext(fightersInBrief(card.Scene)))
	if isOpening(card.Scene) && !card.WaitsForAccept {
		lines = append(lines, markdown.Subtext(displayOf(card.Scene).RulesInBrief(card.Match)+" "+lessonPointer(card.Rules)))
	}
	return lines
}

// A phone shows longNews beside the rest of a card, and crowdedNews only beside the question and the numbers.
const (
	longNews    = 320
	crowdedNews = 640
)

// newsLength measures the news of a card that should fit a phone's screen. For any other it is 0.
func newsLength(card toldCard) int {
	if !isCompact(card.Scene) {
		return 0
	}
	return markdown.Length(card.news)
}

// roundsShown leaves out rounds in brief, if long news would otherwise push a card off a phone's screen.
func roundsShown(card toldCard) int {
	switch length := newsLength(card); {
	case length > crowdedNews:
		return 0
	case length > longNews:
		return 1
	}
	return RoundsOnCard
}

// stakesInBrief is how much of the stakes a card repeats while the fight is on.
const stakesInBrief = 40

func stakesLine(stakes string) string { return "**Stakes:** " + markdown.Escape(stakes) }

// tellsFirstRound reports whether the card tells round 1. The bot plays its ambush at once, so no card comes before it.
func tellsFirstRound(card view.Card) bool {
	return slices.ContainsFunc(card.News, func(event rules.Event) bool {
		ended, is := event.(rules.RoundEnded)
		return is && ended.Round == 1
	})
}

func termsAboveNews(card toldCard) string {
	var lines []string
	isFirst := isOpening(card.Scene) || card.Ambushed != nil && tellsFirstRound(card.Card)
	switch {
	case card.Stakes == "":
	case isFirst || card.Phase != duel.Live:
		lines = append(lines, stakesLine(card.Stakes))
	case newsLength(card) <= crowdedNews:
		lines = append(lines, "**Stakes:** "+markdown.ShortName(card.Stakes, stakesInBrief))
	}
	if card.GMName != "" && isOpening(card.Scene) {
		lines = append(lines, "**GM:** "+markdown.ShortName(card.GMName, markdown.GroupNameLength))
	}
	if isFirst {
		lines = append(lines, termsLines(card.Scene)...)
	}
	return strings.Join(lines, "\n")
}

// footer names the rule set and the options that are not the usual ones.
// Later cards recall what beats what, if there is room or a theme has renamed the moves.
func footer(scene view.Scene) string {
	parts := append([]string{string(scene.Rules)}, unusualTerms(scene)...)
	if scene.PerStep > 0 {
		parts = append(parts, grammar.Duration(scene.PerStep)+" per step")
	}
	if recalls := len(parts) == 1 || hasOwnTheme(scene); recalls && scene.Phase == duel.Live && !isOpening(scene) {
		parts = append(parts, displayOf(scene).Reminder())
	}
	return strings.Join(parts, " · ")
}

// deliveryWarning says why a duel's card is missing, or is "".
func deliveryWarning(cause store.DeliveryError, channel server.ChannelID, elsewhere bool) string {
	next := "`/duel status` tries again, and in another channel moves the duel there if that fails."
	switch cause {
	case "":
		return ""
	case store.ChannelGone:
		next = "`/duel status` in another channel moves it there."
	case store.AutoMod, store.Rejected:
		next = "You can play on from your panel."
	}
	return fmt.Sprintf("⚠️ I could not post this duel's card: %s The duel is safe. %s",
		render.DeliveryAdvice(lang.English(), cause, channel, elsewhere), next)
}
