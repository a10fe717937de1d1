package command

import (
	"context"
	"slices"

	"duelbot/bot/render"
	"duelbot/bot/roster"
	"duelbot/bot/service/history"
	"duelbot/bot/service/odds"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// lookupCommands answer a question, and change nothing.
func (h *Handlers) lookupCommands() []command {
	return []command{
		{
			path:        "duel list",
			description: "The open duels, yours first",
			run:         h.list,
		},
		{
			path:        "duel history",
			description: "Finished duels, or one round by round",
			options: []option{
				userOption("player", "Only this player's"),
				matchOption(),
				textOption("npc", "Only those with this NPC", names.MaxLength).suggesting(h.suggestPastNPCs),
			},
			run: h.history,
		},
		{
			path:        "duel review",
			description: "What decided a finished duel of two",
			options:     []option{matchOption()},
			run:         h.review,
		},
		{
			path:        "duel stats",
			description: "Wins and losses, and your own tells",
			options:     []option{userOption("player", "Whose; by default yours")},
			run:         h.stats,
		},
		{
			path:        "duel odds",
			description: "Two fighters' chances under best play",
			options: slices.Concat(
				h.contenderOptions("first"),
				h.contenderOptions("second"),
				[]option{rulesOption()},
				allRuleOptions(),
			),
			run: h.odds,
		},
		{
			path:        "duel rules",
			description: "How the games are played here",
			options:     []option{rulesOption()},
			run:         h.rules,
		},
		{
			path:        "duel help",
			description: "What this bot does",
			run:         help,
		},
	}
}

func help(context.Context, interaction) (render.Message, error) { return render.Help(), nil }

func (h *Handlers) list(ctx context.Context, in interaction) (render.Message, error) {
	list, err := h.Play.List(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return render.List(list), nil
}

func (h *Handlers) stats(ctx context.Context, in interaction) (render.Message, error) {
	stats, err := h.History.Stats(ctx, in.actor, in.person("player"))
	if err != nil {
		return render.Message{}, err
	}
	return render.Stats(stats), nil
}

func (h *Handlers) rules(ctx context.Context, in interaction) (render.Message, error) {
	house, err := h.Guilds.HouseRules(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return render.Rules(text[rules.Name](in, "rules"), house), nil
}

func (h *Handlers) history(ctx context.Context, in interaction) (render.Message, error) {
	if id := in.duel(); id != 0 {
		return h.account(ctx, in.actor, id)
	}
	query := history.Query{Player: text[server.MemberID](in, "player")}
	if name := text[string](in, "npc"); name != "" {
		key, err := h.History.NPCKey(ctx, in.actor, name)
		if err != nil {
			return render.Message{}, err
		}
		query.NPC = key
	}
	return h.finished(ctx, in.actor, query)
}

func (h *Handlers) suggestPastNPCs(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	npcs, err := h.History.NPCs(ctx, in.actor)
	var all []suggestion
	for _, npc := range npcs {
		all = append(all, suggestion{name: npc.Name, value: npc.Name})
	}
	return holding(typed, all), err
}

func (h *Handlers) turnHistoryPage(ctx context.Context, in interaction) (render.Message, error) {
	return h.finished(ctx, in.actor, in.control.HistoryQuery())
}

func (h *Handlers) finished(ctx context.Context, actor server.Actor, query history.Query) (render.Message, error) {
	list, err := h.History.List(ctx, actor, query)
	if err != nil {
		return render.Message{}, err
	}
	return render.History(list), nil
}

func (h *Handlers) openChronicle(ctx context.Context, in interaction) (render.Message, error) {
	return h.account(ctx, in.actor, duel.ID(in.control.Number()))
}

// account returns a duel's first page, with the files of one that is over.
func (h *Handlers) account(ctx context.Context, actor server.Actor, id duel.ID) (render.Message, error) {
	if err := h.Play.NoteReader(ctx, actor, id); err != nil {
		return render.Message{}, err
	}
	account, err := h.History.Account(ctx, actor, id, history.WithFiles)
	if err != nil {
		return render.Message{}, err
	}
	return render.Account(account, 0)
}

func (h *Handlers) turnChroniclePage(ctx context.Context, in interaction) (render.Message, error) {
	account, err := h.History.Account(ctx, in.actor, in.duel(), history.WithoutFiles)
	if err != nil {
		return render.Message{}, err
	}
	return render.Account(account, in.control.Number())
}

func (h *Handlers) review(ctx context.Context, in interaction) (render.Message, error) {
	reviewed, err := h.Oddsmaker.Review(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return render.Review(reviewed)
}

func (h *Handlers) contenderOptions(which string) []option {
	name := textOption(which, "A character, or an NPC of yours", names.MaxLength)
	options := []option{name.suggesting(h.suggestContenders)}
	for _, stat := range []rules.Stat{rules.HealthStat, "reflexes", "agility", "composure", rules.TokensStat} {
		options = append(options, statOption(which+"_"+string(stat), "Their "+string(stat), stat))
	}
	weapon := textOption(which+"_weapon", "Their weapon, from the armoury", names.MaxLength)
	return append(options, weapon.suggesting(h.suggestWeapons))
}

func (h *Handlers) odds(ctx context.Context, in interaction) (render.Message, error) {
	query := odds.Query{RuleChoices: in.ruleChoices()}
	for seat, which := range []string{"first", "second"} {
		query.Fighters[seat] = in.cells(which + "_")
		query.Fighters[seat][roster.NameColumn] = text[string](in, which)
	}
	pair, err := h.Oddsmaker.Pair(ctx, in.actor, query)
	if err != nil {
		return render.Message{}, err
	}
	return render.Odds(pair), nil
}

func (h *Handlers) lobbyOdds(ctx context.Context, in interaction) (render.Message, error) {
	forecast, err := h.Oddsmaker.Lobby(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return render.Forecast(forecast), nil
}
