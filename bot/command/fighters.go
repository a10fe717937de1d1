package command

import (
	"context"
	"slices"

	"duelbot/bot/render"
	"duelbot/bot/render/sheet"
	"duelbot/bot/service/sheets"
	"duelbot/rules/names"
	"duelbot/store"
)

// fighterRoutes keep a player's characters.
func (h *Handlers) fighterRoutes() []route {
	player := playerOption()
	return []route{
		{
			path: "fighter save",
			options: slices.Concat(
				[]option{h.nameOption(store.Characters, "option.character_name").required()},
				h.sheetOptions(),
				[]option{player},
			),
			cost: ordinary,
			run:  h.saveSheet(store.Characters),
		},
		{
			path:    "fighter use",
			options: []option{h.nameOption(store.Characters, "option.character_to_use"), player},
			cost:    ordinary,
			run:     h.useCharacter,
		},
		{
			path:    "fighter list",
			options: []option{player},
			cost:    ordinary,
			run:     h.listSheets(store.Characters),
		},
		{
			path:    "fighter delete",
			options: []option{h.nameOption(store.Characters, "option.character_to_delete").required(), player},
			cost:    ordinary,
			run:     h.deleteSheet(store.Characters),
		},
	}
}

// equipRoutes change between a character's weapons.
func (h *Handlers) equipRoutes() []route {
	options := []option{
		textOption("weapon", "option.carried_weapon", names.MaxLength).suggesting(h.suggestCarried).required(),
		h.nameOption(store.Characters, "option.character_to_equip"),
		playerOption(),
	}
	return []route{
		{
			path:    "fighter equip",
			options: options,
			cost:    ordinary,
			run:     h.equip,
		},
		{
			path:    "fighter drop",
			options: options,
			cost:    ordinary,
			run:     h.drop,
		},
	}
}

func playerOption() option { return userOption("player", "option.whose_characters") }

func (h *Handlers) useCharacter(ctx context.Context, in interaction) (render.Message, error) {
	character, err := h.Sheets.Use(ctx, in.actor, in.collection(store.Characters), text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.InUse(in.language, character, in.inThread), nil
}

func (in interaction) weaponRequest() sheets.WeaponRequest {
	return sheets.WeaponRequest{
		Collection: in.collection(store.Characters),
		Character:  text[string](in, "name"),
		Weapon:     text[string](in, "weapon"),
	}
}

func (h *Handlers) equip(ctx context.Context, in interaction) (render.Message, error) {
	kit, err := h.Sheets.Equip(ctx, in.actor, in.weaponRequest())
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Equipped(in.language, kit), nil
}

func (h *Handlers) drop(ctx context.Context, in interaction) (render.Message, error) {
	dropped, err := h.Sheets.Drop(ctx, in.actor, in.weaponRequest())
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Dropped(in.language, dropped), nil
}

func (h *Handlers) suggestCarried(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	kit, err := h.Sheets.Kit(ctx, in.actor, in.weaponRequest())
	if err != nil {
		return nil, err
	}
	return in.weaponsMatching(typed, kit.Weapons()), nil
}
