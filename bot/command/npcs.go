package command

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	sheetrender "duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// npcRoutes keep a GM's roster.
func (h *Handlers) npcRoutes() []route {
	fleesAt := statOption("flees_at", "option.flees_at",
		rules.Stat(roster.FleesAtColumn))
	faces := numberOption("faces", "option.faces", pressure.FacesRange())
	vital := flagOption("vital", "option.vital")
	file := newOption(discordgo.ApplicationCommandOptionAttachment, "file", "option.roster_file")
	return []route{
		{
			path: "npc save",
			options: withFirst(slices.Concat(
				[]option{h.nameOption(store.NPCs, "option.npc_name").required()},
				h.sheetOptions(),
				[]option{styleOption(), fleesAt, faces, vital},
			), "name", "hp", "archetype", "health", "weapon", "style"),
			cost: ordinary,
			run:  h.saveSheet(store.NPCs),
		},
		{
			path: "npc list",
			cost: ordinary,
			run:  h.listSheets(store.NPCs),
		},
		{
			path:    "npc delete",
			options: []option{h.nameOption(store.NPCs, "option.npc_to_delete").required()},
			cost:    ordinary,
			run:     h.deleteSheet(store.NPCs),
		},
		{
			path:    "npc import",
			options: []option{file.required(), textOption("sheet", "option.worksheet", names.MaxLength)},
			cost:    importing,
			run:     h.previewImport,
		},
		{
			path: "npc export",
			cost: costly,
			run:  h.exportRoster,
		},
		{action: control.ConfirmImport, cost: savingImport, run: h.confirmImport(sheet.InHealth)},
		{action: control.ImportHitPoints, cost: savingImport, run: h.confirmImport(sheet.InHitPoints)},
		{action: control.IncludeRows, cost: importing, run: h.includeLeftOutRows},
	}
}

func (h *Handlers) exportRoster(ctx context.Context, in interaction) (render.Message, error) {
	npcs, err := h.Sheets.Roster(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	own, err := h.Sheets.OwnWeapons(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.Roster(in.language, npcs, roster.NewArmoury(in.actor.Language, own))
}

func (h *Handlers) previewImport(ctx context.Context, in interaction) (render.Message, error) {
	data, err := in.attachment(ctx, roster.MaxBytes, refusal.FileTooLarge.With(
		lang.Number("Limit", roster.MaxBytes>>20)))
	if err != nil {
		return render.Message{}, err
	}
	upload := roster.Upload{Data: data, Worksheet: text[string](in, "sheet")}
	preview, err := h.Sheets.PreviewImport(ctx, in.actor, in.language, upload)
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.ImportPreview(in.language, preview), nil
}

func (h *Handlers) includeLeftOutRows(ctx context.Context, in interaction) (render.Message, error) {
	preview, err := h.Sheets.IncludeLeftOutRows(ctx, in.actor, server.InteractionID(in.control.Arg))
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.ImportPreview(in.language, preview), nil
}

func (h *Handlers) confirmImport(healthIn sheet.Unit) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		count, err := h.Sheets.ConfirmImport(ctx, in.actor, server.InteractionID(in.control.Arg), healthIn)
		if err != nil {
			return render.Message{}, err
		}
		return sheetrender.Imported(in.language, count), nil
	}
}
