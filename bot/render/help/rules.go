package help

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/render/settings"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// Rules renders a rule set's guide, with the server's settings for it.
func Rules(l lang.Language, set game.RuleSet, house server.HouseRules) render.Message {
	display, options := set.Display(l, theme.Rulebook(l.Code())), house.Pace.Options(house.Options)
	guide := display.Guide(options)
	var fields []*discordgo.MessageEmbedField
	for _, section := range guide.Sections {
		fields = append(fields, render.Field(section.Heading, section.Lines...))
	}
	fields = append(fields,
		render.Field(l.Say("help.rules.in_this_server"), settings.LinesFor(l, display, house)...),
		render.Field(l.Say("help.rules.credit"), guide.Credit))
	return render.Message{Embed: render.PrivateEmbed(guide.Title, []string{guide.Intro}, fields...)}
}
