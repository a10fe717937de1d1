package command

import (
	"context"
	"strconv"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/menu"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/rules/refusal"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// menuCharacterRoutes make a character in the menu, change it, and put it to use.
func (h *Handlers) menuCharacterRoutes() []route {
	return []route{
		{action: control.ShowCharacter, cost: ordinary, run: inMenu(h.showCharacterInUse)},
		{action: control.AskName, cost: press, run: inMenu(askName)},
		{action: control.MakeCharacter, cost: ordinary, run: inMenu(h.makeCharacter)},
		{action: control.UseCharacter, cost: ordinary, run: inMenu(h.usePickedCharacter)},
		{action: control.EquipWeapon, cost: ordinary, run: inMenu(h.equipPickedWeapon)},
		{action: control.SetHealth, cost: ordinary, run: inMenu(h.setPickedHealth)},
		{action: control.SetHitPoints, cost: ordinary, run: inMenu(h.setWrittenHitPoints)},
	}
}

// showCharacter shows the character whose name has a hash, or for 0 the one in use.
func (h *Handlers) showCharacter(
	ctx context.Context, in interaction, set game.RuleSet, character sheet.NameHash,
) (render.Message, error) {
	choices, err := h.Sheets.CharacterChoices(ctx, in.actor, character)
	if err != nil {
		return render.Message{}, err
	}
	return menu.Character(in.language, set, choices, menu.GearPage{}), nil
}

func (h *Handlers) showCharacterInUse(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	return h.showCharacter(ctx, in, set, 0)
}

func askName(_ context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	return menu.NameForm(in.language, set.Name()), nil
}

func (h *Handlers) makeCharacter(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	name := strings.TrimSpace(in.written)
	choices, err := h.Sheets.CharacterChoices(ctx, in.actor, 0)
	if err != nil {
		return render.Message{}, err
	}
	if choices.Has(name) {
		screen, err := h.showCharacter(ctx, in, set, sheet.HashOf(name))
		return menu.ExistingCharacter(in.language, screen), err
	}
	saved, err := h.Sheets.Save(ctx, in.actor, in.collection(store.Characters), roster.Cells{roster.NameColumn: name})
	if err != nil {
		return render.Message{}, err
	}
	return h.showCharacter(ctx, in, set, sheet.HashOf(saved.Name))
}

// pickedCharacter returns the choices for the character whom the control names.
func (h *Handlers) pickedCharacter(ctx context.Context, in interaction) (sheets.CharacterChoices, error) {
	character := in.control.CharacterEdit().Character
	if character == 0 {
		return sheets.CharacterChoices{}, refusal.UnknownControl
	}
	return h.Sheets.CharacterChoices(ctx, in.actor, character)
}

// usePickedCharacter puts none to use if the control names none.
func (h *Handlers) usePickedCharacter(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	name := ""
	if in.control.CharacterEdit().Character != 0 {
		choices, err := h.pickedCharacter(ctx, in)
		if err != nil {
			return render.Message{}, err
		}
		name = choices.Shown.Name
	}
	if _, err := h.Sheets.Use(ctx, in.actor, in.collection(store.Characters), name); err != nil {
		return render.Message{}, err
	}
	return h.showCharacterInUse(ctx, in, set)
}

// equipPickedWeapon only turns the page if the control names neither a weapon nor an archetype.
func (h *Handlers) equipPickedWeapon(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	edit := in.control.CharacterEdit()
	choices, err := h.pickedCharacter(ctx, in)
	if err != nil {
		return render.Message{}, err
	}
	if edit.Archetype != "" {
		return h.setPickedArchetype(ctx, in, set, choices.Shown)
	}
	if edit.Weapon == 0 {
		page := menu.GearPage{Number: edit.WeaponPage, ListsArchetypes: edit.ListsArchetypes}
		return menu.Character(in.language, set, choices, page), nil
	}
	request := sheets.WeaponRequest{Collection: in.collection(store.Characters), Character: choices.Shown.Name}
	if request.Weapon, err = choices.WeaponName(edit.Weapon); err != nil {
		return render.Message{}, err
	}
	kit, err := h.Sheets.Equip(ctx, in.actor, request)
	if err != nil {
		return render.Message{}, err
	}
	if choices, err = h.pickedCharacter(ctx, in); err != nil {
		return render.Message{}, err
	}
	choices.Shown.LeftBehind = kit.LeftBehind
	return menu.Character(in.language, set, choices, menu.GearPage{}), nil
}

func (h *Handlers) setPickedHealth(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	edit := in.control.CharacterEdit()
	if edit.Health == 0 {
		return menu.HitPointsForm(in.language, edit), nil
	}
	return h.setOnPickedCharacter(ctx, in, set, roster.HealthColumn, strconv.Itoa(edit.Health))
}

func (h *Handlers) setWrittenHitPoints(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	return h.setOnPickedCharacter(ctx, in, set, roster.HitPointsColumn, in.written)
}

func (h *Handlers) setOnPickedCharacter(
	ctx context.Context, in interaction, set game.RuleSet, column roster.Column, value string,
) (render.Message, error) {
	choices, err := h.pickedCharacter(ctx, in)
	if err != nil {
		return render.Message{}, err
	}
	cells := roster.Cells{roster.NameColumn: choices.Shown.Name, column: value}
	if _, err := h.Sheets.Save(ctx, in.actor, in.collection(store.Characters), cells); err != nil {
		return render.Message{}, err
	}
	return h.showCharacter(ctx, in, set, sheet.HashOf(choices.Shown.Name))
}
