package command

import (
	"context"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/menu"
	"duelbot/rules/refusal"
)

// menuFightRoutes set up a fight in the menu. As with the commands, whoever opens it is its GM.
func (h *Handlers) menuFightRoutes() []route {
	return []route{
		{action: control.ShowFight, cost: ordinary, run: inMenu(h.showFight)},
		{action: control.StartFight, cost: ordinary, run: inMenu(h.startFight)},
	}
}

func (h *Handlers) showFight(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	draft, err := in.control.FightDraft()
	if err != nil {
		return render.Message{}, refusal.UnknownControl
	}
	if draft.Preset == "" {
		return menu.Presets(in.language, set.Name()), nil
	}
	foes, err := h.Sheets.FoeChoices(ctx, in.actor, draft.Foes, draft.FoePage, menu.PageLength)
	if err != nil {
		return render.Message{}, err
	}
	return menu.Fight(in.language, draft, foes), nil
}

func (h *Handlers) startFight(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	draft, err := in.control.FightDraft()
	if err != nil || draft.Preset == "" || len(draft.Foes) == 0 {
		return render.Message{}, refusal.UnknownControl
	}
	request := draft.Preset.Request(set.Name())
	request.Opponent, request.NPCs.Difficulty = in.personWithID(in.pickedUser), draft.Difficulty
	return h.openByPress(ctx, in, request, draft.Foes)
}
