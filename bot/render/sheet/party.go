package sheet

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// Party renders everyone in a channel's campaign, with their health.
func Party(l lang.Language, party sheets.Party) render.Message {
	lines := fitnessLines(party.Players)
	if lines == nil {
		lines = []string{"Nobody yet. A player joins it with `/fighter save` or `/fighter use`, or by fighting here."}
	}
	var fields []*discordgo.MessageEmbedField
	if party.WoundedNPCs != nil {
		fields = append(fields, render.Field("Wounded NPCs, which players do not see", fitnessLines(party.WoundedNPCs)...))
	}
	hint := "A fight starts from the wounds only with `carry:true`. `/party rest` heals."
	if party.Carries {
		hint = "In this server, fights start from the wounds. `/party rest` heals."
	}
	return render.Message{Content: "-# " + hint, Embed: render.PrivateEmbed("The party of this channel", lines, fields...)}
}

func fitnessLines(all []sheets.Fitness) []string {
	var lines []string
	for _, f := range all {
		lines = append(lines, fmt.Sprintf("%s ❤️ %s", whoIs(f), markdown.Bar(f.Health-f.Wounds, f.Health)))
	}
	return lines
}

func whoIs(f sheets.Fitness) string {
	player := render.MemberName(server.MemberNames{f.Player: f.PlayerName}, f.Player)
	switch {
	case f.Name == "":
		return player
	case f.Player == "":
		return markdown.BoldName(f.Name)
	}
	return markdown.BoldName(f.Name) + " (" + player + ")"
}

// Rested renders whom a rest has healed, and from what, so that a mistake can be typed back in.
func Rested(l lang.Language, healed []sheets.Fitness, who sheets.RestRequest) render.Message {
	if len(healed) == 0 {
		return nobodyHealed(who)
	}
	lines := []string{"🏕️ Rested, and back at full health:"}
	for _, f := range healed {
		lines = append(lines, fmt.Sprintf("%s ❤️ %d/%d → %[3]d/%[3]d", whoIs(f), f.Health-f.Wounds, f.Health))
	}
	lines = append(lines, "-# A fight under way keeps its numbers. One that has yet to start will start from these.")
	return render.Notice(markdown.FirstLines(lines, render.MaxContent))
}

func nobodyHealed(who sheets.RestRequest) render.Message {
	switch {
	case who.NPC != "":
		return render.Notice(markdown.BoldName(who.NPC) + " has no wounds to heal.")
	case who.Player != "":
		return render.Notice(server.Mention(who.Player) + " has no wounds to heal here.")
	}
	return render.Notice("Nobody in this channel's party has wounds to heal. An NPC rests by name, with `npc`.")
}
