package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/duel"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/store"
)

// Card renders a duel's public card. The embed is what happened, and stays as the
// fight's history. The content and the controls are what is asked now, and go when the card is replaced.
func Card(card duel.Card) Message {
	embed := &discordgo.MessageEmbed{
		Title:  asTitle(cardTitle(card.Scene)),
		Color:  phaseColours[card.Phase],
		Fields: fighterFields(card.Scene),
		Footer: &discordgo.MessageEmbedFooter{Text: footer(card.Scene)},
	}
	top := preamble(card)
	embed.Description = strings.TrimSpace(top + "\n\n" + tale(card, roomIn(embed)-units(top)-2))
	message := Message{Content: prompt(card.Scene), Embed: embed, Ping: card.Ping}
	message.addCardControls(card.Scene)
	return message
}

var phaseColours = map[store.Phase]int{
	store.Pending:  colourOpen,
	store.Live:     colourLive,
	store.Finished: colourOver,
	store.Lapsed:   colourLapsed,
}

// ThreadName names a duel's own thread.
func ThreadName(card duel.Card) string {
	return clip(plainText(fmt.Sprintf("Duel #%d · %s", card.ID, strings.Join(card.Names(), ", "))), maxOptionText)
}

func cardTitle(scene duel.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return fmt.Sprintf("Duel #%d · a skirmish", scene.ID)
	case scene.Match == nil:
		return fmt.Sprintf("Duel #%d · %s's open challenge", scene.ID, versus(scene.Heading))
	}
	return fmt.Sprintf("Duel #%d · %s", scene.ID, versus(scene.Heading))
}

// opening reports whether the card is one by which people decide to fight, and so shows the sheets.
func opening(scene duel.Scene) bool { return scene.Phase == store.Pending || scene.Step <= 1 }

func fighterFields(scene duel.Scene) []*discordgo.MessageEmbedField {
	var fields []*discordgo.MessageEmbedField
	for seat := range rules.Seat(len(scene.Fighters)) {
		fields = append(fields, fighterField(scene, seat))
	}
	return fields
}

func fighterField(scene duel.Scene, seat rules.Seat) *discordgo.MessageEmbedField {
	f := scene.Fighters[seat]
	name := sideMark(scene, seat) + shortName(f.Name, nameLength(scene.Heading))
	if f.Member == "" && !f.NPC && scene.Phase == store.Live {
		name += " 🤖"
	}
	fighter := field(name+condition(scene, seat), fighterLines(scene, seat)...)
	fighter.Inline = true
	return fighter
}

// fighterLines returns a fighter's numbers or, before there is a match, their sheet.
func fighterLines(scene duel.Scene, seat rules.Seat) []string {
	set, sheet := ruleSets[scene.Rules], scene.Fighters[seat].Sheet
	switch {
	case scene.Match == nil && sheet == nil:
		return []string{"NPC"}
	case scene.Match == nil:
		return []string{set.wholeSheet(*sheet)}
	}
	lines := set.numbers(scene.Match, seat)
	if opening(scene) && sheet != nil && set.stats(*sheet) != "" {
		lines = append(lines, set.stats(*sheet))
	}
	return lines
}

var lapses = map[store.Ending]string{
	duel.Declined:   "The challenge was declined.",
	duel.Withdrawn:  "It was called off.",
	duel.Unanswered: "Nobody answered for seven days, so it has lapsed.",
}

func stakesLine(stakes string) string { return "**Stakes:** " + Escape(stakes) }

// tellsFirstRound reports whether the card tells round 1. The bot plays its ambush at once, so no card comes before it.
func tellsFirstRound(card duel.Card) bool {
	return slices.ContainsFunc(card.Events, func(event rules.Event) bool {
		ended, is := event.(rules.RoundEnded)
		return is && ended.Round == 1
	})
}

func preamble(card duel.Card) string {
	var lines []string
	if card.Stakes != "" {
		lines = append(lines, stakesLine(card.Stakes))
	}
	if card.GM != "" && opening(card.Scene) {
		lines = append(lines, "**GM:** "+duel.Mention(card.GM))
	}
	if opening(card.Scene) || card.Ambushed != nil && tellsFirstRound(card) {
		lines = append(lines, termsLines(card.Scene)...)
	}
	if card.Phase == store.Lapsed {
		lines = append(lines, lapses[card.Ending])
	}
	return strings.Join(lines, "\n")
}

// tale tells the card's events. If they do not fit, names are shortened before any line is cut.
func tale(card duel.Card, room int) string {
	if card.Phase == store.Lapsed {
		return ""
	}
	lines := storyLines(card.Scene, card.Events, nameLength(card.Heading))
	if units(strings.Join(lines, "\n")) > room {
		lines = storyLines(card.Scene, card.Events, crowdedName)
	}
	return lastLines(lines, room, fmt.Sprintf("… the rest is in `/duel history match:%d`", card.ID))
}

func storyLines(scene duel.Scene, events []rules.Event, nameLength int) (lines []string) {
	for _, passage := range narrator(scene, nameLength).Tell(events) {
		if passage.Round > 0 {
			lines = append(lines, fmt.Sprintf("__%s %d__", story.RoundName(scene.Rules), passage.Round))
		}
		lines = append(lines, passage.Lines...)
	}
	return lines
}

// footer names the rule set, and whichever options are not the usual ones.
func footer(scene duel.Scene) string {
	parts := append([]string{string(scene.Rules)}, unusualTerms(scene)...)
	if scene.PerStep > 0 {
		parts = append(parts, duration(scene.PerStep)+" per step")
	}
	if scene.Phase == store.Finished {
		parts = append(parts, fmt.Sprintf("/duel history match:%d has the whole fight", scene.ID))
	}
	return strings.Join(parts, " · ")
}
