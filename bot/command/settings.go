package command

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/settings"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// settingsRoutes are about what a server keeps: its house rules, and a member's data.
func (h *Handlers) settingsRoutes() []route {
	return []route{
		{
			path:    "duel config",
			options: h.configOptions(),
			cost:    ordinary,
			run:     h.configure,
		},
		{
			path:    "duel forget",
			options: []option{flagOption("everywhere", "option.everywhere")},
			cost:    ordinary,
			run:     askToForget,
		},
		{action: control.ConfirmForget, cost: press, run: h.forget},
	}
}

func (h *Handlers) configOptions() []option {
	own := []option{
		rulesOption(),
		h.themeOption(),
		healthOption("", "option.default_health"),
		tokensOption("", "option.default_tokens"),
		clockOption(),
		paceOption(),
		carryOption(),
		choiceOption("cards", "option.cards", server.LiveCard, server.CardEveryStep),
		newOption(discordgo.ApplicationCommandOptionRole, "gm_role",
			"option.gm_role"),
		flagOption("players_edit_sheets", "option.players_edit_sheets"),
		flagOption("shared_roster", "option.shared_roster"),
		flagOption("words", "option.words"),
		languageOption(),
	}
	reset := flagOption("reset", "option.reset")
	return withFirst(slices.Concat(own, allRuleOptions(), groupOptions(), []option{reset}),
		"rules", "theme", "language", "gm_role", "pace", "clock", "carry")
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
		Language:     text[lang.Code](in, "language"),
	})
	if err != nil {
		return render.Message{}, err
	}
	in = in.underLanguageRule(configured.After.Language)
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
