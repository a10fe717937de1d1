package command

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/rules"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/store"
)

// npcCommands keep a GM's roster.
func (h *Handlers) npcCommands() []command {
	fleesAt := statOption("flees_at", "The health at which it tries to get away; 0 for never",
		rules.Stat(roster.FleesAtColumn))
	faces := numberOption("faces", "How many foes it takes on at once; usually 1", pressure.FacesRange())
	vital := flagOption("vital", "Its side gives up if it falls: a witness to protect, or a leader")
	file := newOption(discordgo.ApplicationCommandOptionAttachment, "file", "A CSV or TSV file with a name column")
	return []command{
		{
			path:        "npc save",
			description: "Make an NPC, or change one",
			options: slices.Concat(
				[]option{h.nameOption(store.NPCs, "The NPC's name").required()},
				h.sheetOptions(),
				[]option{styleOption(), fleesAt, faces, vital},
			),
			run: h.saveSheet(store.NPCs),
		},
		{
			path:        "npc list",
			description: "Your roster, and the ready-made foes",
			run:         h.listSheets(store.NPCs),
		},
		{
			path:        "npc delete",
			description: "Delete an NPC",
			options:     []option{h.nameOption(store.NPCs, "Which").required()},
			run:         h.deleteSheet(store.NPCs),
		},
		{
			path:        "npc import",
			description: "Read NPCs from a spreadsheet",
			options:     []option{file.required()},
			run:         h.previewImport,
		},
		{
			path:        "npc export",
			description: "Your roster as a CSV file",
			run:         h.exportRoster,
		},
	}
}

// fighterCommands keep a player's characters.
func (h *Handlers) fighterCommands() []command {
	player := playerOption()
	return []command{
		{
			path:        "fighter save",
			description: "Make a character, or change one",
			options: slices.Concat(
				[]option{h.nameOption(store.Characters, "The character's name").required()},
				h.sheetOptions(),
				[]option{player},
			),
			run: h.saveSheet(store.Characters),
		},
		{
			path:        "fighter use",
			description: "Pick your character for this channel",
			options:     []option{h.nameOption(store.Characters, "Which; leave out for none"), player},
			run:         h.useCharacter,
		},
		{
			path:        "fighter list",
			description: "Your characters",
			options:     []option{player},
			run:         h.listSheets(store.Characters),
		},
		{
			path:        "fighter delete",
			description: "Delete a character",
			options:     []option{h.nameOption(store.Characters, "Which").required(), player},
			run:         h.deleteSheet(store.Characters),
		},
	}
}

func playerOption() option { return userOption("player", "With Manage Server or the GM role: whose") }

func (h *Handlers) nameOption(kind store.SheetKind, description string) option {
	return textOption("name", description, names.MaxLength).suggesting(h.suggestSheets(kind))
}

func (h *Handlers) sheetOptions() []option {
	stat := func(stat rules.Stat, description string) option { return statOption(string(stat), description, stat) }
	weapon := textOption("weapon", "One from the armoury, or a new name for this one", names.MaxLength)
	return slices.Concat(
		[]option{
			stat(rules.HealthStat, "Down at 0; usually 4"),
			stat("reflexes", "Dice in the prediction roll; usually 1"),
			stat("agility", "Dice in the Evade roll; usually 2"),
			stat("composure", "The Pressure that staggers; usually 5"),
			stat("initiative", "Higher acts first; usually 0"),
			stat(rules.TokensStat, "For swords; usually 30"),
			weapon.suggesting(h.suggestWeapons),
		},
		weaponOptions(),
		[]option{
			numberOption("wounds", "How far below full health; it counts with carry", rules.Range{Max: 998}),
			textOption("skill", "A name and one effect, such as: Crane's Beak, counter: daze. Or none", 100),
			textOption("portrait", "An https link to a picture. Or none", roster.MaxTypedPortraitLength),
		},
	)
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
		saved, err := h.Sheets.Save(ctx, in.actor, in.collection(kind), in.cells(""))
		if err != nil {
			return render.Message{}, err
		}
		return sheet.Saved(kind, saved, in.inThread), nil
	}
}

func (h *Handlers) deleteSheet(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		deleted, err := h.Sheets.Delete(ctx, in.actor, in.collection(kind), text[string](in, "name"))
		if err != nil {
			return render.Message{}, err
		}
		return sheet.Deleted(kind, deleted), nil
	}
}

func (h *Handlers) listSheets(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		return h.sheetsPage(ctx, in.actor, in.collection(kind), 0)
	}
}

func (h *Handlers) turnSheetsPage(ctx context.Context, in interaction) (render.Message, error) {
	return h.sheetsPage(ctx, in.actor, in.control.Collection(), in.control.Number())
}

func (h *Handlers) sheetsPage(
	ctx context.Context, actor server.Actor, collection sheets.Collection, page int,
) (render.Message, error) {
	list, err := h.Sheets.List(ctx, actor, collection, page)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.List(list), nil
}

func (h *Handlers) useCharacter(ctx context.Context, in interaction) (render.Message, error) {
	character, err := h.Sheets.Use(ctx, in.actor, in.collection(store.Characters), text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.InUse(character, in.inThread), nil
}
