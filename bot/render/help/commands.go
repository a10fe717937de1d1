// Package help renders the guides to the commands and to the rule sets.
package help

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/rules/lang"
)

// Commands renders the short guide to the commands.
func Commands(l lang.Language) render.Message {
	section := func(heading, lines lang.Key) *discordgo.MessageEmbedField {
		return render.Field(l.Say(heading), strings.Split(l.Say(lines), "\n")...)
	}
	return render.Message{Embed: render.PrivateEmbed("duelbot", []string{l.Say("help.intro")},
		section("help.fight.heading", "help.fight.lines"),
		section("help.run.heading", "help.run.lines"),
		section("help.data.heading", "help.data.lines"),
	)}
}
