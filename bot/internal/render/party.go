package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/sheets"
)

// Party renders everyone in a channel's campaign, with their health.
func Party(party sheets.Party) Message {
	lines := fitnessLines(party.Players)
	if lines == nil {
		lines = []string{"Nobody yet. A player joins it with `/fighter save` or `/fighter use`, or by fighting here."}
	}
	var fields []*discordgo.MessageEmbedField
	if party.WoundedNPCs != nil {
		fields = append(fields, field("Your wounded NPCs, which players do not see", fitnessLines(party.WoundedNPCs)...))
	}
	fields = append(fields, field("Wounds", "A fight starts from them only with `carry`. `/party rest` heals."))
	return Message{Embed: privateEmbed("The party of this channel", lines, fields...)}
}

func fitnessLines(all []sheets.Fitness) []string {
	var lines []string
	for _, f := range all {
		lines = append(lines, fmt.Sprintf("%s ❤️ %s", whoIs(f), bar(f.Health-f.Wounds, f.Health)))
	}
	return lines
}

func whoIs(f sheets.Fitness) string {
	switch {
	case f.Name == "":
		return mention(f.Player)
	case f.Player == "":
		return bold(f.Name)
	}
	return bold(f.Name) + " (" + mention(f.Player) + ")"
}

// Rested renders whom a rest has healed, and from what, so that a slip can be typed back in.
func Rested(healed []sheets.Fitness, who sheets.Resting) Message {
	switch {
	case len(healed) > 0:
	case who != sheets.Resting{}:
		return Notice("They had no wounds to heal. `/party show` lists who has.")
	default:
		return Notice("Nobody in this channel's party had wounds to heal. An NPC rests by name, with `npc`.")
	}
	lines := []string{"🏕️ Rested, and back at full health:"}
	for _, f := range healed {
		lines = append(lines, fmt.Sprintf("%s ❤️ %d/%d → %[3]d/%[3]d", whoIs(f), f.Health-f.Wounds, f.Health))
	}
	lines = append(lines, "-# A fight under way keeps its numbers. A lobby reads the wounds when it starts.")
	return Notice(firstLines(lines, maxContent))
}
