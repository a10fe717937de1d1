package command

import (
	"context"
	"slices"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/help"
	"duelbot/bot/render/past"
	"duelbot/bot/render/sheet"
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
			run:         showHelp,
		},
	}
}

func showHelp(context.Context, interaction) (render.Message, error) { return help.Commands(), nil }

func (h *Handlers) list(ctx context.Context, in interaction) (render.Message, error) {
	list, err := h.Play.List(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return card.List(list), nil
}

func (h *Handlers) stats(ctx context.Context, in interaction) (render.Message, error) {
	stats, err := h.History.Stats(ctx, in.actor, in.person("player"))
	if err != nil {
		return render.Message{}, err
	}
	return past.Stats(stats), nil
}

func (h *Handlers) rules(ctx context.Context, in interaction) (render.Message, error) {
	house, err := h.Guilds.HouseRules(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	set, err := in.ruleSetOr(house.Rules)
	if err != nil {
		return render.Message{}, err
	}
	return help.Rules(set, house), nil
}

func (h *Handlers) history(ctx context.Context, in interaction) (render.Message, error) {
	if id := in.duel(); id != 0 {
		return h.showDuel(ctx, in.actor, id)
	}
	query := history.Query{Player: text[server.MemberID](in, "player")}
	if name := text[string](in, "npc"); name != "" {
		key, err := h.History.NPCKey(ctx, in.actor, name)
		if err != nil {
			return render.Message{}, err
		}
		query.NPC = key
	}
	return h.showFinished(ctx, in.actor, query)
}

func (h *Handlers) suggestPastNPCs(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	npcs, err := h.History.NPCs(ctx, in.actor)
	var all []suggestion
	for _, npc := range npcs {
		all = append(all, suggestion{name: npc.Name, value: npc.Name})
	}
	return matching(typed, all), err
}

func (h *Handlers) turnHistoryPage(ctx context.Context, in interaction) (render.Message, error) {
	return h.showFinished(ctx, in.actor, in.control.HistoryQuery())
}

func (h *Handlers) showFinished(ctx context.Context, actor server.Actor, query history.Query) (render.Message, error) {
	list, err := h.History.List(ctx, actor, query)
	if err != nil {
		return render.Message{}, err
	}
	return past.Duels(list), nil
}

func (h *Handlers) openChronicle(ctx context.Context, in interaction) (render.Message, error) {
	return h.showDuel(ctx, in.actor, duel.ID(in.control.Number()))
}

// showDuel returns a duel's first page, with the files of one that is over.
func (h *Handlers) showDuel(ctx context.Context, actor server.Actor, id duel.ID) (render.Message, error) {
	if err := h.Play.NoteReader(ctx, actor, id); err != nil {
		return render.Message{}, err
	}
	account, err := h.History.Account(ctx, actor, id, history.WithFiles)
	if err != nil {
		return render.Message{}, err
	}
	return past.Duel(account, 0)
}

func (h *Handlers) turnChroniclePage(ctx context.Context, in interaction) (render.Message, error) {
	account, err := h.History.Account(ctx, in.actor, in.duel(), history.WithoutFiles)
	if err != nil {
		return render.Message{}, err
	}
	return past.Duel(account, in.control.Number())
}

func (h *Handlers) review(ctx context.Context, in interaction) (render.Message, error) {
	reviewed, err := h.Oddsmaker.Review(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.Review(reviewed)
}

func (h *Handlers) contenderOptions(which string) []option {
	name := textOption(which, "A character, or an NPC of yours", names.MaxLength)
	options := []option{name.suggesting(h.suggestContenders)}
	for _, set := range rulesets.All() {
		for _, column := range set.SheetColumns() {
			if column != roster.WeaponColumn {
				options = append(options, statOption(which+"_"+string(column), "Their "+string(column), rules.Stat(column)))
			}
		}
	}
	weapon := textOption(which+"_weapon", "Their weapon, from the armoury", names.MaxLength)
	return append(options, weapon.suggesting(h.suggestWeapons))
}

func (h *Handlers) odds(ctx context.Context, in interaction) (render.Message, error) {
	query := odds.Query{RuleChoices: in.ruleChoices(), ColumnsOf: map[rules.Name][]roster.Column{}}
	for _, set := range rulesets.All() {
		query.ColumnsOf[set.Name()] = set.SheetColumns()
	}
	for seat, which := range []string{"first", "second"} {
		query.Fighters[seat] = in.cells(which + "_")
		query.Fighters[seat][roster.NameColumn] = text[string](in, which)
	}
	pair, err := h.Oddsmaker.Pair(ctx, in.actor, query)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Odds(pair), nil
}

func (h *Handlers) lobbyOdds(ctx context.Context, in interaction) (render.Message, error) {
	forecast, err := h.Oddsmaker.Lobby(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.Forecast(forecast), nil
}
