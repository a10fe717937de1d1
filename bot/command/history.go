package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/render/past"
	"duelbot/bot/service/history"
	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// historyRoutes look up a server's duels, open or finished, and change nothing.
func (h *Handlers) historyRoutes() []route {
	return []route{
		{
			path: "duel list",
			cost: costly,
			run:  h.list,
		},
		{
			path: "duel history",
			options: []option{
				userOption("player", "option.history_player"),
				matchOption(),
				textOption("npc", "option.history_npc", names.MaxLength).suggesting(h.suggestPastNPCs),
			},
			cost: costly,
			run:  h.history,
		},
		{
			path:    "duel review",
			options: []option{matchOption()},
			cost:    solving,
			run:     h.review,
		},
		{
			path:    "duel stats",
			options: []option{userOption("player", "option.stats_player")},
			cost:    costly,
			run:     h.stats,
		},
		{action: control.HistoryPage, cost: costly, run: h.turnHistoryPage},
		{action: control.ChroniclePage, cost: costly, run: h.turnChroniclePage},
		{action: control.OpenChronicle, cost: costly, run: h.openChronicle},
		{action: control.Review, cost: solving, run: h.review},
	}
}

func (h *Handlers) list(ctx context.Context, in interaction) (render.Message, error) {
	list, err := h.Play.List(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return card.List(in.language, list), nil
}

func (h *Handlers) stats(ctx context.Context, in interaction) (render.Message, error) {
	stats, err := h.History.Stats(ctx, in.actor, in.person("player"))
	if err != nil {
		return render.Message{}, err
	}
	return past.Stats(in.language, stats), nil
}

func (h *Handlers) history(ctx context.Context, in interaction) (render.Message, error) {
	if id := in.duel(); id != 0 {
		return h.showDuel(ctx, in, id)
	}
	query := history.Query{Player: text[server.MemberID](in, "player")}
	if name := text[string](in, "npc"); name != "" {
		key, err := h.History.NPCKey(ctx, in.actor, name)
		if err != nil {
			return render.Message{}, err
		}
		query.NPC = key
	}
	return h.showFinished(ctx, in, query)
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
	return h.showFinished(ctx, in, in.control.HistoryQuery())
}

func (h *Handlers) showFinished(ctx context.Context, in interaction, query history.Query) (render.Message, error) {
	list, err := h.History.List(ctx, in.actor, query)
	if err != nil {
		return render.Message{}, err
	}
	return past.Duels(in.language, list), nil
}

func (h *Handlers) openChronicle(ctx context.Context, in interaction) (render.Message, error) {
	return h.showDuel(ctx, in, duel.ID(in.control.Number()))
}

// showDuel returns a duel's first page, with the files of one that is over.
func (h *Handlers) showDuel(ctx context.Context, in interaction, id duel.ID) (render.Message, error) {
	account, err := h.readDuel(ctx, in.actor, id)
	if err != nil {
		return render.Message{}, err
	}
	return past.Duel(in.language, account, 0)
}

func (h *Handlers) readDuel(ctx context.Context, actor server.Actor, id duel.ID) (history.Account, error) {
	if err := h.Play.NoteReader(ctx, actor, id); err != nil {
		return history.Account{}, err
	}
	return h.History.Account(ctx, actor, id, history.WithFiles)
}

func (h *Handlers) turnChroniclePage(ctx context.Context, in interaction) (render.Message, error) {
	account, err := h.History.Account(ctx, in.actor, in.duel(), history.WithoutFiles)
	if err != nil {
		return render.Message{}, err
	}
	return past.Duel(in.language, account, in.control.Number())
}

func (h *Handlers) review(ctx context.Context, in interaction) (render.Message, error) {
	reviewed, err := h.Oddsmaker.Review(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.Review(in.language, reviewed)
}
