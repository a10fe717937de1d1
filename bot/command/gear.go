package command

import (
	"context"
	"slices"

	"duelbot/bot/render"
	"duelbot/bot/render/sheet"
	"duelbot/bot/service/sheets"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// gearCommands keep a server's armoury.
func (h *Handlers) gearCommands() []command {
	name := func(description string) option {
		return textOption("name", description, names.MaxLength).suggesting(h.suggestOwnGear).required()
	}
	return []command{
		{
			path:        "gear save",
			description: "Make a weapon or change one, and see what it is worth",
			options:     append([]option{name("The weapon's name")}, weaponOptions()...),
			run:         h.saveGear,
		},
		{
			path:        "gear list",
			description: "This server's weapons, and the stock ones",
			run:         h.turnGearPage,
		},
		{
			path:        "gear delete",
			description: "Take a weapon out of the armoury",
			options:     []option{name("Which")},
			run:         h.deleteGear,
		},
	}
}

// equipCommands change between a character's weapons.
func (h *Handlers) equipCommands() []command {
	options := []option{
		textOption("weapon", "Which", names.MaxLength).suggesting(h.suggestCarried).required(),
		h.nameOption(store.Characters, "The character, if not the one in use here"),
		playerOption(),
	}
	return []command{
		{
			path:        "fighter equip",
			description: "Take up another weapon for the fights to come",
			options:     options,
			run:         h.equip,
		},
		{
			path:        "fighter drop",
			description: "Part with a spare weapon",
			options:     options,
			run:         h.drop,
		},
	}
}

func weaponOptions() []option {
	return []option{
		statOption("light", "The weapon's Light damage", "light"),
		statOption("heavy", "The weapon's Heavy damage", "heavy"),
		statOption("counter", "The weapon's Counter damage", "counter"),
		textOption("effects", "Up to two, such as: heavy: stun, evade: steady. Or none. /duel rules lists them", 100),
	}
}

func (h *Handlers) saveGear(ctx context.Context, in interaction) (render.Message, error) {
	saved, err := h.Sheets.SaveGear(ctx, in.actor, in.cells(""))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.SavedGear(saved), nil
}

func (h *Handlers) deleteGear(ctx context.Context, in interaction) (render.Message, error) {
	deleted, err := h.Sheets.DeleteGear(ctx, in.actor, text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.DeletedGear(deleted), nil
}

// turnGearPage shows the first page for a command, which has no control.
func (h *Handlers) turnGearPage(ctx context.Context, in interaction) (render.Message, error) {
	list, err := h.Sheets.ListGear(ctx, in.actor, in.control.Number())
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Armoury(list), nil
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
	return sheet.Equipped(kit), nil
}

func (h *Handlers) drop(ctx context.Context, in interaction) (render.Message, error) {
	dropped, err := h.Sheets.Drop(ctx, in.actor, in.weaponRequest())
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Dropped(dropped), nil
}

// suggestWeapons has the server's own gear first, and then the stock.
func (h *Handlers) suggestWeapons(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	own, err := h.Sheets.OwnWeapons(ctx, in.actor)
	return weaponsMatching(typed, slices.Concat(own, pressure.StockWeapons())), err
}

func (h *Handlers) suggestOwnGear(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	own, err := h.Sheets.OwnWeapons(ctx, in.actor)
	return weaponsMatching(typed, own), err
}

func (h *Handlers) suggestCarried(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	kit, err := h.Sheets.Kit(ctx, in.actor, in.weaponRequest())
	if err != nil {
		return nil, err
	}
	return weaponsMatching(typed, kit.Weapons()), nil
}

// weaponsMatching suggests the weapons whose name has the typed text in it. Of two with one name, it takes the first.
func weaponsMatching(typed string, weapons []pressure.Weapon) []suggestion {
	var all []suggestion
	offered := map[string]bool{}
	for _, weapon := range weapons {
		if loose := names.Loose(weapon.Name); !offered[loose] {
			offered[loose] = true
			all = append(all, suggestion{name: weapon.Name, value: weapon.Name})
		}
	}
	return matching(typed, all)
}
