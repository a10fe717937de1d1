package command

import (
	"context"
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/render/menu"
	sheetrender "duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/rules/names"
	"duelbot/rules/sheet"
	"duelbot/store"
)

func archetypeOption() option {
	// A suggestion's whole label must fit, since it may be sent as the value.
	return textOption(string(roster.ArchetypeColumn), "archetype.option", render.MaxOptionText).
		suggesting(suggestArchetypes)
}

// suggestArchetypes offers all eight for a word that matches nothing.
func suggestArchetypes(_ context.Context, in interaction, typed string) ([]suggestion, error) {
	classes := sheet.ClassesMatching(in.actor.Language, typed)
	if classes == nil {
		classes = sheet.ClassesMatching(in.actor.Language, "")
	}
	var suggestions []suggestion
	for _, class := range classes {
		label := sheetrender.ClassLabel(in.language, class)
		suggestions = append(suggestions, suggestion{name: label, value: string(class.Nearest)})
	}
	return suggestions, nil
}

// withArchetypes adds to the suggestions of fighters the archetypes that none of them hides.
func (in interaction) withArchetypes(typed string, fighters []suggestion) []suggestion {
	for _, archetype := range sheet.Archetypes() {
		name := archetype.NameIn(in.actor.Language)
		hidesIt := func(s suggestion) bool { return names.Loose(s.value) == names.Loose(name) }
		if names.Holds(name, typed) && !slices.ContainsFunc(fighters, hidesIt) {
			label := sheetrender.ClassLabel(in.language, sheet.Class{Name: name, Nearest: archetype, IsArchetype: true})
			fighters = append(fighters, suggestion{name: label, value: name})
		}
	}
	return fighters
}

// setPickedArchetype gives the character that the menu shows the archetype that the control names.
func (h *Handlers) setPickedArchetype(
	ctx context.Context, in interaction, set game.RuleSet, character *sheets.Kit,
) (render.Message, error) {
	saved, err := h.Sheets.Save(ctx, in.actor, in.collection(store.Characters), roster.Cells{
		roster.NameColumn:      character.Name,
		roster.ArchetypeColumn: string(in.control.CharacterEdit().Archetype),
	})
	if err != nil {
		return render.Message{}, err
	}
	choices, err := h.pickedCharacter(ctx, in)
	if err != nil {
		return render.Message{}, err
	}
	choices.Shown.LeftBehind = saved.LeftBehind
	return menu.WithNewArchetype(in.language, menu.Character(in.language, set, choices, menu.GearPage{}), saved), nil
}
