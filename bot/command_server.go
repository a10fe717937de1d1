package bot

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/store"
)

// serverCommands are about what a server keeps: its house rules, and a member's data.
func (b *Bot) serverCommands() []command {
	return []command{
		{"duel config", "Show the house rules, or with Manage Server change them", slices.Concat([]option{
			rulesOption(), healthOption("", "the default"), tokensOption("", "the default"), clockOption(),
			newOption(discordgo.ApplicationCommandOptionRole, "gm_role", "Counts as Manage Server for duels and sheets; @everyone for none"),
			flagOption("players_edit_sheets", "Players may edit their own characters"),
		}, ruleOptions(), []option{flagOption("reset", "Return to the defaults")}), b.configure},
		{"duel forget", "Delete what the bot keeps of you", []option{flagOption("everywhere", "In every server, not only this one")},
			func(_ context.Context, in interaction) (render.Message, error) {
				return render.AskToForget(in.flag("everywhere")), nil
			}},
	}
}

func (b *Bot) configure(ctx context.Context, in interaction) (render.Message, error) {
	clock, err := in.clock()
	if err != nil {
		return render.Message{}, err
	}
	return shown(render.Settings)(b.duels.Configure(ctx, in.actor, duel.SettingsChange{
		Reset: in.flag("reset"), RuleChoices: in.ruleChoices(), Handicap: in.handicap(""), Clock: clock,
		GMRole: (*store.RoleID)(given[string](in, "gm_role")), PlayersEdit: given[bool](in, "players_edit_sheets"),
	}))
}
