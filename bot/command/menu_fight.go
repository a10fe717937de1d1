package command

import (
	"context"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/encounters"
	"duelbot/bot/render/menu"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/store"
)

// menuFightRoutes set up a fight in the menu. As with the commands, whoever opens it is its GM.
func (h *Handlers) menuFightRoutes() []route {
	return []route{
		{action: control.ShowFight, cost: ordinary, run: inMenu(h.showFight)},
		{action: control.StartFight, cost: ordinary, run: inMenu(h.startFight)},
		{action: control.AskToSaveFight, cost: press, run: askToSaveFight},
		{action: control.SaveFight, cost: solving, run: inMenu(h.saveFight)},
		{action: control.RunEncounter, cost: ordinary, run: h.ifBotCanPost(h.runPickedEncounter)},
	}
}

func (h *Handlers) showFight(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	draft, err := in.control.FightDraft()
	if err != nil {
		return render.Message{}, refusal.UnknownControl
	}
	if draft.Preset == "" {
		saved, err := h.Encounters.Usable(ctx, in.actor)
		return menu.Presets(in.language, set.Name(), saved), err
	}
	foes, err := h.Sheets.FoeChoices(ctx, in.actor, draft.Foes, draft.FoePage, menu.PageLength)
	if err != nil {
		return render.Message{}, err
	}
	return menu.Fight(in.language, draft, foes), nil
}

// pickedFight returns the options and the foes of a fight that is ready to be started or saved.
func (in interaction) pickedFight(set game.RuleSet) (duel.Request, []sheets.FoePick, error) {
	draft, err := in.control.FightDraft()
	if err != nil || draft.Preset == "" || len(draft.Foes) == 0 {
		return duel.Request{}, nil, refusal.UnknownControl
	}
	request := draft.Preset.Request(set.Name())
	request.Opponent, request.NPCs.Difficulty = in.personWithID(in.pickedUser), draft.Difficulty
	return request, draft.Foes, nil
}

func (h *Handlers) startFight(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	request, foes, err := in.pickedFight(set)
	if err != nil {
		return render.Message{}, err
	}
	return h.openByPress(ctx, in, request, foes)
}

func askToSaveFight(_ context.Context, in interaction) (render.Message, error) {
	return encounters.NameForm(in.language, control.Standalone(control.SaveFight, in.control.Arg)), nil
}

func (h *Handlers) saveFight(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	request, foes, err := in.pickedFight(set)
	if err != nil {
		return render.Message{}, err
	}
	return in.savedEncounter(h.Encounters.SavePicked(ctx, in.actor, request, foes, in.written))
}

func (h *Handlers) runPickedEncounter(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Encounters.RunByPress(ctx, in.actor, store.EncounterID(in.control.Number()), in.tapID())
}
