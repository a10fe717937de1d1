package render

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/duel"
	"duelbot/rules"
	"duelbot/store"
)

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
	lines := fighterLines(scene, seat)
	if isDown(scene, seat) && f.Sheet == nil {
		// All that is known of a veiled fighter's health is that they are down, which is said once.
		lines = []string{strings.TrimPrefix(condition(scene, seat), " · ")}
	} else {
		name += condition(scene, seat)
	}
	fighter := field(name, lines...)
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
	var more string
	switch {
	case sheet == nil:
	case opening(scene):
		more = set.stats(*sheet)
	case scene.Phase == store.Live && len(scene.Fighters) == 2:
		more = set.weapon(*sheet)
	}
	if more != "" {
		lines = append(lines, more)
	}
	return lines
}

// castInBrief returns every fighter with their numbers, on one line.
func castInBrief(scene duel.Scene) string {
	var all []string
	for seat := range rules.Seat(len(scene.Fighters)) {
		name := sideMark(scene, seat) + shortName(scene.Fighters[seat].Name, groupName)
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
