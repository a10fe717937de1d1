package command

import (
	"context"
	"slices"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	sheetrender "duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// gearRoutes keep a server's armoury.
func (h *Handlers) gearRoutes() []route {
	name := func(description lang.Key) option {
		return textOption("name", description, names.MaxLength).suggesting(h.suggestOwnGear).required()
	}
	return []route{
		{
			path:    "gear save",
			options: append([]option{name("option.gear_name")}, weaponOptions()...),
			cost:    ordinary,
			run:     h.saveGear,
		},
		{
			path: "gear list",
			cost: ordinary,
			run:  h.turnGearPage,
		},
		{
			path:    "gear delete",
			options: []option{name("option.gear_to_delete")},
			cost:    ordinary,
			run:     h.deleteGear,
		},
		{action: control.GearPage, cost: press, run: h.turnGearPage},
	}
}

func weaponOptions() []option {
	return []option{
		statOption("light", "option.light", "light"),
		statOption("heavy", "option.heavy", "heavy"),
		statOption("counter", "option.counter", "counter"),
		textOption("effects", "option.effects", 100),
	}
}

func (h *Handlers) saveGear(ctx context.Context, in interaction) (render.Message, error) {
	saved, err := h.Sheets.SaveGear(ctx, in.actor, in.cells(""))
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.SavedGear(in.language, saved), nil
}

func (h *Handlers) deleteGear(ctx context.Context, in interaction) (render.Message, error) {
	deleted, err := h.Sheets.DeleteGear(ctx, in.actor, text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.DeletedGear(in.language, deleted), nil
}

// turnGearPage shows the first page for a command, which has no control.
func (h *Handlers) turnGearPage(ctx context.Context, in interaction) (render.Message, error) {
	list, err := h.Sheets.ListGear(ctx, in.actor, in.control.Number())
	if err != nil {
		return render.Message{}, err
	}
	return sheetrender.Armoury(in.language, list), nil
}

// suggestWeapons has the server's own gear first, and then the stock.
// The common weapons follow once something is typed.
func (h *Handlers) suggestWeapons(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	own, err := h.Sheets.OwnWeapons(ctx, in.actor)
	suggestions := in.weaponsMatching(typed, slices.Concat(own, pressure.StockWeapons()))
	armoury := roster.NewArmoury(in.actor.Language, own)
	for _, common := range sheet.CommonWeapons() {
		name := in.language.Vocabulary().Weapons.Show(common.Name)
		holdsTyped := func(name string) bool { return strings.Contains(names.Unspaced(name), names.Unspaced(typed)) }
		matches := typed != "" && (holdsTyped(name) || holdsTyped(common.Name))
		isOffered := func(s suggestion) bool { return names.Unspaced(s.value) == names.Unspaced(name) }
		if matches && armoury.IsCommon(name) && !slices.ContainsFunc(suggestions, isOffered) {
			label := sheetrender.CommonWeaponLabel(in.language, common)
			suggestions = append(suggestions, suggestion{name: label, value: name})
		}
	}
	return suggestions, err
}

func (h *Handlers) suggestOwnGear(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	own, err := h.Sheets.OwnWeapons(ctx, in.actor)
	return in.weaponsMatching(typed, own), err
}

// weaponsMatching suggests the weapons whose name has the typed text in it, in the server's language or in English.
// Of two with one name, it takes the first.
func (in interaction) weaponsMatching(typed string, weapons []pressure.Weapon) []suggestion {
	var all []suggestion
	offered := map[string]bool{}
	for _, weapon := range weapons {
		name := in.language.Vocabulary().Weapons.Show(weapon.Name)
		if loose := names.Loose(name); !offered[loose] && (names.Holds(name, typed) || names.Holds(weapon.Name, typed)) {
			offered[loose] = true
			all = append(all, suggestion{name: name, value: name})
		}
	}
	return all
}
