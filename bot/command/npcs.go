package command

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// npcRoutes keep a GM's roster.
func (h *Handlers) npcRoutes() []route {
	fleesAt := statOption("flees_at", "The health at which it tries to get away; 0 for never",
		rules.Stat(roster.FleesAtColumn))
	faces := numberOption("faces", "How many foes it takes on at once; usually 1", pressure.FacesRange())
	vital := flagOption("vital", "Its side gives up if it falls: a witness to protect, or a leader")
	file := newOption(discordgo.ApplicationCommandOptionAttachment, "file", "A CSV or TSV file with a name column")
	return []route{
		{
			path:        "npc save",
			description: "Make an NPC, or change one",
			options: slices.Concat(
				[]option{h.nameOption(store.NPCs, "The NPC's name").required()},
				h.sheetOptions(),
				[]option{styleOption(), fleesAt, faces, vital},
			),
			cost: ordinary,
			run:  h.saveSheet(store.NPCs),
		},
		{
			path:        "npc list",
			description: "Your roster, and the ready-made foes",
			cost:        ordinary,
			run:         h.listSheets(store.NPCs),
		},
		{
			path:        "npc delete",
			description: "Delete an NPC",
			options:     []option{h.nameOption(store.NPCs, "Which").required()},
			cost:        ordinary,
			run:         h.deleteSheet(store.NPCs),
		},
		{
			path:        "npc import",
			description: "Read NPCs from a spreadsheet",
			options:     []option{file.required()},
			cost:        importing,
			run:         h.previewImport,
		},
		{
			path:        "npc export",
			description: "Your roster as a CSV file",
			cost:        costly,
			run:         h.exportRoster,
		},
		{action: control.ConfirmImport, cost: savingImport, run: h.confirmImport},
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
	return sheet.Roster(in.language, npcs, roster.NewArmoury(own))
}

func (h *Handlers) previewImport(ctx context.Context, in interaction) (render.Message, error) {
	data, err := in.attachment(ctx, roster.MaxBytes, refusal.FileTooLarge.With(
		lang.Number("Limit", roster.MaxBytes>>20)))
	if err != nil {
		return render.Message{}, err
	}
	preview, err := h.Sheets.PreviewImport(ctx, in.actor, data)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.ImportPreview(in.language, preview), nil
}

func (h *Handlers) includeLeftOutRows(ctx context.Context, in interaction) (render.Message, error) {
	preview, err := h.Sheets.IncludeLeftOutRows(ctx, in.actor, server.InteractionID(in.control.Arg))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.ImportPreview(in.language, preview), nil
}

func (h *Handlers) confirmImport(ctx context.Context, in interaction) (render.Message, error) {
	count, err := h.Sheets.ConfirmImport(ctx, in.actor, server.InteractionID(in.control.Arg))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Imported(in.language, count), nil
}
