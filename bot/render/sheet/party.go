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
	lines := fitnessLines(l, party.Players)
	if lines == nil {
		lines = []string{l.Say("party.empty")}
	}
	var fields []*discordgo.MessageEmbedField
	if party.WoundedNPCs != nil {
		fields = append(fields, render.Field(l.Say("party.wounded_npcs"), fitnessLines(l, party.WoundedNPCs)...))
	}
	hint := l.Say("party.wounds_on_request")
	if party.Carries {
		hint = l.Say("party.wounds_carry")
	}
	embed := render.PrivateEmbed(l.Say("party.title"), lines, fields...)
	return render.Message{Content: markdown.Subtext(hint), Embed: embed}
}

func fitnessLines(l lang.Language, all []sheets.Fitness) []string {
	var lines []string
	for _, f := range all {
		amount := inUnit(l, f.Unit, fmt.Sprintf("%d/%d", f.Left(), f.Full))
		lines = append(lines, fmt.Sprintf("%s ❤️ %s %s", whoIs(f), markdown.Bar(f.Left(), f.Full), amount))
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
		return nobodyHealed(l, who)
	}
	lines := []string{l.Say("party.rested")}
	for _, f := range healed {
		lines = append(lines, whoIs(f)+" ❤️ "+inUnit(l, f.Unit, fmt.Sprintf("%d/%d → %[2]d/%[2]d", f.Left(), f.Full)))
	}
	lines = append(lines, markdown.Subtext(l.Say("party.rested_next")))
	return render.Notice(markdown.FirstLines(lines, render.MaxContent))
}

func nobodyHealed(l lang.Language, who sheets.RestRequest) render.Message {
	switch {
	case who.NPC != "":
		return render.Notice(l.Say("party.npc_unhurt", lang.Text("Name", markdown.BoldName(who.NPC))))
	case who.Player != "":
		return render.Notice(l.Say("party.player_unhurt", lang.Text("Player", server.Mention(who.Player))))
	}
	return render.Notice(l.Say("party.all_unhurt"))
}
