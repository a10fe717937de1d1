package card

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
)

func fighterFields(scene view.Scene) []*discordgo.MessageEmbedField {
	var fields []*discordgo.MessageEmbedField
	for seat, name := range markdown.ShortNames(scene.Names(), nameLength(scene.Heading)) {
		fields = append(fields, fighterField(scene, rules.Seat(seat), name))
	}
	return fields
}

func fighterField(scene view.Scene, seat rules.Seat, name string) *discordgo.MessageEmbedField {
	f := scene.Fighters[seat]
	name = sideMark(scene, seat) + name + botMark(scene, seat)
	lines := fighterLines(scene, seat)
	if isDown(scene, seat) && f.Sheet == nil {
		// All that is known of a veiled fighter's health is that they are down, which is said once.
		lines = []string{strings.TrimPrefix(condition(scene, seat), " · ")}
	} else {
		name += condition(scene, seat)
	}
	fighter := render.Field(name, lines...)
	fighter.Inline = true
	return fighter
}

// fighterLines returns a fighter's numbers or, before there is a match, their sheet.
func fighterLines(scene view.Scene, seat rules.Seat) []string {
	display, sheet := displayOf(scene), scene.Fighters[seat].Sheet
	switch {
	case scene.Match == nil && sheet == nil:
		return []string{"NPC"}
	case scene.Match == nil:
		return []string{display.WholeSheet(*sheet)}
	}
	lines := display.NumberLines(scene.Match, seat)
	if isOpening(scene) && sheet != nil && display.OtherStats(*sheet) != "" {
		lines = append(lines, display.OtherStats(*sheet))
	}
	return lines
}

// barLines returns a line for each fighter, with their numbers.
func barLines(scene view.Scene) []string {
	var lines []string
	for at, name := range markdown.BoldNames(scene.Names(), markdown.CrowdedNameLength) {
		seat := rules.Seat(at)
		gauges := displayOf(scene).NumbersWithBars(scene.Match, seat)
		lines = append(lines, name+botMark(scene, seat)+" "+gauges+condition(scene, seat))
	}
	return lines
}

// botMark marks a player's fighter whom the bot plays.
func botMark(scene view.Scene, seat rules.Seat) string {
	if f := scene.Fighters[seat]; f.Member == "" && !f.NPC && scene.Phase == duel.Live {
		return " 🤖"
	}
	return ""
}

// fightersInBrief returns every fighter with their numbers, on one line.
func fightersInBrief(scene view.Scene) string {
	var all []string
	for at, name := range markdown.ShortNames(scene.Names(), markdown.GroupNameLength) {
		seat := rules.Seat(at)
		name = sideMark(scene, seat) + name
		if !isDown(scene, seat) {
			name = strings.TrimSpace(name + " " + numbersInBrief(scene, seat))
		}
		all = append(all, name+condition(scene, seat))
	}
	if all == nil {
		return "nobody yet"
	}
	return strings.Join(all, " │ ")
}
