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

// RoundsOnCard is how many rounds a card's text tells in brief.
const RoundsOnCard = 3

// Card renders a duel's public card. Its text has the question, and in brief the last rounds and the
// numbers, which is enough for a member who sees no embeds. The embed tells the news in full.
func Card(card view.Card, paint Painter) (Message, error) {
	if card.Recap != nil {
		return recapCard(card, paint)
	}
	title := cardTitle(card.Scene)
	if isCompact(card.Scene) {
		card.Fighters = withCallNames(card.Fighters)
	}
	return cardWith(card, title, append(promptLines(card), essentials(card)...), ""), nil
}

// cardWith renders a card with a title, some lines of text, and a last paragraph for its embed.
func cardWith(card view.Card, title string, text []string, last string) Message {
	embed := &discordgo.MessageEmbed{
		Title:  asTitle(title),
		Color:  phaseColours[card.Phase],
		Footer: &discordgo.MessageEmbedFooter{Text: footer(card.Scene)},
	}
	if !isCompact(card.Scene) {
		embed.Fields = fighterFields(card.Scene)
	}
	top, news := preamble(card), ""
	if card.Phase != duel.Lapsed {
		news = tale(card.Scene, card.News, roomIn(embed)-units(top+last)-2*len("\n\n"))
	}
	embed.Description = paragraphs(joinLines(top, news), last)
	message := Message{Content: firstLines(append(welcomeLines(card), text...), maxContent), Embed: embed, Ping: card.Ping}
	message.addCardControls(card.Scene)
	return message
}

var phaseColours = map[duel.Phase]int{
	duel.Pending:  colourOpen,
	duel.Live:     colourLive,
	duel.Finished: colourOver,
	duel.Lapsed:   colourLapsed,
}

func cardTitle(scene view.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return fmt.Sprintf("Duel #%d · a skirmish", scene.ID)
	case scene.Match == nil:
		return fmt.Sprintf("Duel #%d · %s's open challenge", scene.ID, versus(scene.Heading))
	}
	return fmt.Sprintf("Duel #%d · %s", scene.ID, versus(scene.Heading))
}

// opening reports whether the card is one by which people decide to fight, and so shows the sheets.
func opening(scene view.Scene) bool { return scene.Phase == duel.Pending || scene.Step <= 1 }

// isCompact reports whether the card has its fighters' numbers in its text alone, so that it fits a phone's screen.
func isCompact(scene view.Scene) bool {
	return scene.Phase == duel.Live && !opening(scene) && len(scene.Fighters) == 2
}

// essentials returns the last rounds and the numbers in brief, and on a first card the rules.
func essentials(card view.Card) []string {
	switch {
	case card.Phase == duel.Lapsed:
		return nil
	case card.Match == nil && card.Kind == duel.Skirmish:
		return []string{subtext(cardTitle(card.Scene) + ": " + castInBrief(card.Scene))}
	case card.Match == nil:
		return []string{subtext(cardTitle(card.Scene))}
	}
	events := slices.Concat(card.Earlier, card.News)
	if card.Recap != nil {
		events = card.Recap.Events // A last round with prose is no news by now.
	}
	rounds := gists(card.Scene, events, narrationInBrief)
	var lines []string
	for _, round := range rounds[max(len(rounds)-roundsShown(card), 0):] {
		lines = append(lines, subtext(round))
	}
	if isCompact(card.Scene) {
		return append(gaugeLines(card.Scene), lines...)
	}
	lines = append(lines, subtext(castInBrief(card.Scene)))
	if opening(card.Scene) && !card.WaitsForAccept {
		lines = append(lines, subtext(setOf(card.Scene).brief(card.Match)+" "+lessonPointer(card.Rules)))
	}
	return lines
}

// A phone shows longNews beside the rest of a card, and crowdedNews only beside the question and the numbers.
const (
	longNews    = 320
	crowdedNews = 640
)

// newsLength measures the news of a card that should fit a phone's screen. For any other it is 0.
func newsLength(card view.Card) int {
	if !isCompact(card.Scene) {
		return 0
	}
	return units(tale(card.Scene, card.News, maxDescription))
}

// roundsShown leaves out rounds in brief, if long news would otherwise push a card off a phone's screen.
func roundsShown(card view.Card) int {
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

func stakesLine(stakes string) string { return "**Stakes:** " + Escape(stakes) }

// tellsFirstRound reports whether the card tells round 1. The bot plays its ambush at once, so no card comes before it.
func tellsFirstRound(card view.Card) bool {
	return slices.ContainsFunc(card.News, func(event rules.Event) bool {
		ended, is := event.(rules.RoundEnded)
		return is && ended.Round == 1
	})
}

func preamble(card view.Card) string {
	var lines []string
	isFirst := opening(card.Scene) || card.Ambushed != nil && tellsFirstRound(card)
	switch {
	case card.Stakes == "":
	case isFirst || card.Phase != duel.Live:
		lines = append(lines, stakesLine(card.Stakes))
	case newsLength(card) <= crowdedNews:
		lines = append(lines, "**Stakes:** "+shortName(card.Stakes, stakesInBrief))
	}
	if card.GMName != "" && opening(card.Scene) {
		lines = append(lines, "**GM:** "+shortName(card.GMName, groupName))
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
		parts = append(parts, duration(scene.PerStep)+" per step")
	}
	if recalls := len(parts) == 1 || hasOwnTheme(scene); recalls && scene.Phase == duel.Live && !opening(scene) {
		parts = append(parts, setOf(scene).reminder())
	}
	return strings.Join(parts, " · ")
}
