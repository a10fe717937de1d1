package command

import (
	"context"
	"slices"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	sheetrender "duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// sheetRoutes serve both a GM's NPCs and a player's characters, as does all in this file.
func (h *Handlers) sheetRoutes() []route {
	return []route{
		{action: control.SheetsPage, cost: press, run: h.turnSheetsPage},
		{action: control.ConfirmSave, cost: ordinary, run: h.confirmSave(sheet.InHealth)},
		{action: control.SaveHitPoints, cost: ordinary, run: h.confirmSave(sheet.InHitPoints)},
	}
}

func (h *Handlers) nameOption(kind store.SheetKind, description lang.Key) option {
	return textOption("name", description, names.MaxLength).suggesting(h.suggestSheets(kind))
}

func (h *Handlers) sheetOptions() []option {
	stat := func(stat rules.Stat, description lang.Key) option { return statOption(string(stat), description, stat) }
	weapon := textOption("weapon", "option.weapon", names.MaxLength)
	all := slices.Concat(
		[]option{
			numberOption("hp", "option.hit_points", roster.HitPointsRange()),
			stat(rules.HealthStat, "option.health"),
			archetypeOption(),
			stat("reflexes", "option.reflexes"),
			stat("agility", "option.agility"),
			stat("composure", "option.composure"),
			stat("initiative", "option.initiative"),
			stat(rules.TokensStat, "option.tokens"),
			weapon.suggesting(h.suggestWeapons),
		},
		weaponOptions(),
		[]option{
			numberOption("wounds", "option.wounds", rules.Range{Max: 998}),
			textOption("skill", "option.skill", 100),
			textOption("portrait", "option.portrait", roster.MaxTypedPortraitLength),
		},
	)
	return withFirst(all, "hp", "archetype", "health", "weapon", "skill", "portrait")
}

func (in interaction) collection(kind store.SheetKind) sheets.Collection {
	collection := sheets.Collection{Kind: kind}
	if player := in.person("player"); player != nil {
		collection.Player, collection.PlayerName = player.ID, player.Name
	}
	return collection
}

func (h *Handlers) saveSheet(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		saved, question, err := h.Sheets.SaveOrAsk(ctx, in.actor, in.collection(kind), in.cells(""))
		switch {
		case err != nil:
			return render.Message{}, err
		case question != nil:
			return sheetrender.AskIfHitPoints(in.language, *question), nil
		}
		return sheetrender.Saved(in.language, kind, saved, in.inThread), nil
	}
}

func (h *Handlers) confirmSave(healthIn sheet.Unit) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		saved, kind, err := h.Sheets.ConfirmSave(ctx, in.actor, server.InteractionID(in.control.Arg), healthIn)
		if err != nil {
			return render.Message{}, err
		}
		return sheetrender.Saved(in.language, kind, saved, in.inThread), nil
	}
}

func (h *Handlers) deleteSheet(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		deleted, err := h.Sheets.Delete(ctx, in.actor, in.collection(kind), text[string](in, "name"))
		if err != nil {
			return render.Message{}, err
		}
		return sheetrender.Deleted(in.language, kind, deleted), nil
	}
}

func (h *Handlers) listSheets(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		return h.sheetsPage(ctx, in, in.collection(kind), 0)
	}
}

func (h *Handlers) turnSheetsPage(ctx context.Context, in interaction) (render.Message, error) {
	return h.sheetsPage(ctx, in, in.control.Collection(), in.control.Number())
}

func (h *Handlers) sheetsPage(
	ctx context.Context, in interaction, collection sheets.Collection, page int,
) (render.Message, error) {
	list, err := h.Sheets.List(ctx, in.actor, collection, page)
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.List(in.language, list), nil
}

// suggestSheetNames turns the answer of a use case into suggestions.
func (in interaction) suggestSheetNames(found []sheets.Suggestion, err error) ([]suggestion, error) {
	var suggestions []suggestion
	for _, each := range found {
		suggestions = append(suggestions, suggestion{name: sheetrender.SuggestionLabel(in.language, each), value: each.Text})
	}
	return suggestions, err
}

func (h *Handlers) suggestSheets(kind store.SheetKind) suggester {
	return func(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
		return in.suggestSheetNames(h.Sheets.Suggest(ctx, in.actor, in.collection(kind), typed))
	}
}

func (h *Handlers) suggestFoes(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	return in.suggestSheetNames(h.Sheets.SuggestFoes(ctx, in.actor, typed))
}

func (h *Handlers) suggestNPCList(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	return in.suggestSheetNames(h.Sheets.SuggestList(ctx, in.actor, typed))
}
