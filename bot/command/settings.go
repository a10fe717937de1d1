package command

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/settings"
	"duelbot/rules/server"
)

// settingsRoutes are about what a server keeps: its house rules, and a member's data.
func (h *Handlers) settingsRoutes() []route {
	return []route{
		{
			path:        "duel config",
			description: "Show the house rules, or with Manage Server change them",
			options:     h.configOptions(),
			cost:        ordinary,
			run:         h.configure,
		},
		{
			path:        "duel forget",
			description: "Delete what the bot keeps of you",
			options:     []option{flagOption("everywhere", "In every server, not only this one")},
			cost:        ordinary,
			run:         askToForget,
		},
		{action: control.ConfirmForget, cost: press, run: h.forget},
	}
}

func (h *Handlers) configOptions() []option {
	own := []option{
		rulesOption(),
		h.themeOption(),
		healthOption("", "the default"),
		tokensOption("", "the default"),
		clockOption(),
		paceOption(),
		carryOption(),
		choiceOption("cards", "live edits one card while play is brisk", server.LiveCard, server.CardEveryStep),
		newOption(discordgo.ApplicationCommandOptionRole, "gm_role",
			"Counts as Manage Server for duels and sheets; @everyone for none"),
		flagOption("players_edit_sheets", "Players may edit their own characters"),
		flagOption("shared_roster", "Managers and the GM role use one another's NPCs"),
		flagOption("words", "Players may describe and speak; AutoMod does not screen that"),
	}
	reset := flagOption("reset", "Return to the defaults, except gm_role")
	return slices.Concat(own, allRuleOptions(), groupOptions(), []option{reset})
}

func (h *Handlers) configure(ctx context.Context, in interaction) (render.Message, error) {
	clock, err := in.clock()
	if err != nil {
		return render.Message{}, err
	}
	configured, err := h.Guilds.Configure(ctx, in.actor, server.Amendment{
		Reset:        in.flag("reset"),
		RuleChoices:  in.ruleChoices(),
		Handicap:     in.handicap(""),
		Clock:        clock,
		GMRole:       (*server.RoleID)(given[string](in, "gm_role")),
		PlayersEdit:  given[bool](in, "players_edit_sheets"),
		Carry:        given[bool](in, "carry"),
		Cards:        text[server.Cards](in, "cards"),
		SharedRoster: given[bool](in, "shared_roster"),
		Words:        given[bool](in, "words"),
	})
	if err != nil {
		return render.Message{}, err
	}
	if in.flag("reset") {
		return settings.HouseRulesReset(in.language, configured), nil
	}
	return settings.HouseRules(in.language, configured.After), nil
}

func askToForget(_ context.Context, in interaction) (render.Message, error) {
	return settings.AskToForget(in.language, in.flag("everywhere")), nil
}

func (h *Handlers) forget(ctx context.Context, in interaction) (render.Message, error) {
	if err := h.Guilds.Forget(ctx, in.actor, in.control.Arg == control.Everywhere); err != nil {
		return render.Message{}, err
	}
	return settings.Forgotten(in.language), nil
}
