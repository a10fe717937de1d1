package command

import (
	"context"
	"slices"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/play"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// gmRoutes are a GM's powers over a duel. Each command also takes the duel's number.
func (h *Handlers) gmRoutes() []route {
	fighter := h.fighterOption("fighter", "option.gm_fighter").required()
	routes := []route{
		{
			path: "gm panel",
			cost: ordinary,
			run:  h.gmPanel,
		},
		{
			path: "gm set",
			options: []option{
				fighter,
				numberOption("health", "option.gm_health", rules.Range{Max: 999}),
				numberOption("pressure", "option.gm_pressure", rules.Range{Max: 10}),
				numberOption("tokens", "option.gm_tokens", rules.Range{Max: 999}),
				stuntOption(),
				textOption("text", "stunt.option.text", duel.MaxNarrationLength),
			},
			cost: ordinary,
			run:  h.gmSet,
		},
		{
			path: "gm add",
			options: withFirst(slices.Concat(
				[]option{h.npcListOption(), userOption("player", "option.gm_latecomer")},
				npcOptions(),
				[]option{textOption("ally", "option.gm_ally", 100).suggesting(h.suggestAllies)},
			), "npcs", "player", "ally"),
			cost: ordinary,
			run:  h.gmAdd,
		},
		{
			path:    "gm remove",
			options: []option{fighter.suggesting(h.suggestRemovals), flagOption("escaped", "option.gm_escaped")},
			cost:    ordinary,
			run:     h.gmRemove,
		},
		{
			path:    "gm assign",
			options: []option{fighter, userOption("to", "option.gm_assign_to"), styleOption()},
			cost:    ordinary,
			run:     h.gmAssign,
		},
		{
			path:    "gm force",
			options: []option{h.fighterOption("fighter", "option.gm_force_only")},
			cost:    ordinary,
			run:     h.askToForce,
		},
		{
			path: "gm undo",
			cost: ordinary,
			run:  h.askToUndo,
		},
		{
			path:    "gm end",
			options: []option{h.fighterOption("winner", "option.gm_winner")},
			cost:    ordinary,
			run:     h.askToEnd,
		},
		{
			path:    "gm say",
			options: []option{textOption("text", "option.gm_line", duel.MaxNarrationLength).required()},
			cost:    ordinary,
			run:     h.gmSay,
		},
		{action: control.OpenGMPanel, cost: press, run: h.onDuel(h.Play.GMPanel)},
		{action: control.AskForce, cost: press, run: h.askToForce},
		{action: control.AskUndo, cost: press, run: h.askToUndo},
		{action: control.AskEnd, cost: press, run: h.askToEnd},
		{action: control.ConfirmForce, cost: press, run: h.withPanel(h.force)},
		{action: control.ConfirmUndo, cost: ordinary, run: h.withPanel(h.undo)},
		{action: control.ConfirmEnd, cost: press, run: h.withPanel(h.end)},
		{action: control.ConfirmCancel, cost: press, run: h.onDuel(h.Play.Cancel)},
	}
	for i := range routes {
		if routes[i].isCommand() {
			routes[i].options = append(routes[i].options, matchOption())
		}
	}
	return routes
}

func (h *Handlers) fighterOption(name string, description lang.Key) option {
	return textOption(name, description, 100).suggesting(h.suggestFighters)
}

// target returns the duel, and the fighter whom the given option names.
func (in interaction) target(fighterOption string) play.Target {
	return play.Target{Duel: in.duel(), Fighter: text[string](in, fighterOption)}
}

func (h *Handlers) gmPanel(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.GMPanel(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.Panel(in.language, panel), nil
}

func (h *Handlers) gmSet(ctx context.Context, in interaction) (render.Message, error) {
	stunt, err := in.stunt()
	if err != nil {
		return render.Message{}, err
	}
	ruling := duel.FighterChange{Stunt: stunt, Narration: text[string](in, "text")}
	// Health comes after Pressure because it may end the match.
	for _, stat := range []rules.Stat{rules.PressureStat, rules.HealthStat, rules.TokensStat} {
		if value := in.number(string(stat)); value != nil {
			ruling.Amounts = append(ruling.Amounts, duel.Amount{Stat: stat, Value: *value})
		}
	}
	panel, err := h.Play.Set(ctx, in.actor, in.target("fighter"), ruling)
	if err != nil {
		return render.Message{}, err
	}
	return card.PowerUsed(in.language, panel), nil
}

func (h *Handlers) gmAdd(ctx context.Context, in interaction) (render.Message, error) {
	choices, err := in.npcChoices("npcs")
	if err != nil {
		return render.Message{}, err
	}
	addition := duel.Addition{Choices: choices, Player: in.person("player"), Ally: allyOption(in)}
	panel, err := h.Play.Add(ctx, in.actor, in.duel(), addition)
	if err != nil {
		return render.Message{}, err
	}
	return card.PowerUsed(in.language, panel), nil
}

func (h *Handlers) gmRemove(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Remove(ctx, in.actor, in.target("fighter"), in.flag("escaped"))
	if err != nil {
		return render.Message{}, err
	}
	return card.PowerUsed(in.language, panel), nil
}

func (h *Handlers) gmAssign(ctx context.Context, in interaction) (render.Message, error) {
	style, err := in.style()
	if err != nil {
		return render.Message{}, err
	}
	panel, err := h.Play.Assign(ctx, in.actor, in.target("fighter"), in.person("to"), style)
	if err != nil {
		return render.Message{}, err
	}
	return card.PowerUsed(in.language, panel), nil
}

func (h *Handlers) gmSay(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Say(ctx, in.actor, in.duel(), text[string](in, "text"))
	if err != nil {
		return render.Message{}, err
	}
	return card.PowerUsed(in.language, panel), nil
}

func (h *Handlers) askToForce(ctx context.Context, in interaction) (render.Message, error) {
	panel, only, err := h.Play.ConsiderForce(ctx, in.actor, in.target("fighter"))
	if err != nil {
		return render.Message{}, err
	}
	return card.AskToForce(in.language, panel, only), nil
}

func (h *Handlers) askToUndo(ctx context.Context, in interaction) (render.Message, error) {
	panel, undo, err := h.Play.ConsiderUndo(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.AskToUndo(in.language, panel, undo), nil
}

func (h *Handlers) askToEnd(ctx context.Context, in interaction) (render.Message, error) {
	panel, winner, err := h.Play.ConsiderEnd(ctx, in.actor, in.target("winner"))
	if err != nil {
		return render.Message{}, err
	}
	return card.AskToEnd(in.language, panel, winner), nil
}

func (h *Handlers) force(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Force(ctx, in.actor, in.control.Press, in.control.ChosenSeat())
}

func (h *Handlers) undo(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Undo(ctx, in.actor, in.control.Press, in.control.Number())
}

func (h *Handlers) end(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.End(ctx, in.actor, in.control.Press, in.control.Side())
}

func fightersOf(panel view.Panel) []suggestion {
	var all []suggestion
	for seat, name := range panel.Names() {
		value := duel.SeatRef(rules.Seat(seat))
		if panel.Match == nil {
			value = name // A lobby's seats move up when someone leaves.
		}
		all = append(all, suggestion{name: name, value: value})
	}
	return all
}

func (h *Handlers) suggestFighters(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	panel, err := h.Play.FightersAsGM(ctx, in.actor, in.duel())
	return matching(typed, fightersOf(panel)), err
}

func (h *Handlers) suggestAllies(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	panel, err := h.Play.FightersAsGM(ctx, in.actor, in.duel())
	if err != nil {
		return nil, err
	}
	players := suggestion{name: in.language.Say("option.suggestion.the_players"), value: duel.ThePlayers}
	return matching(typed, append(fightersOf(panel), players)), nil
}

// allyOption also takes the label of the suggestion for the players, which only in English is like its value.
func allyOption(in interaction) string {
	ally := text[string](in, "ally")
	if ally == in.language.Say("option.suggestion.the_players") {
		return duel.ThePlayers
	}
	return ally
}

func (h *Handlers) suggestRemovals(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	panel, err := h.Play.FightersAsGM(ctx, in.actor, in.duel())
	all := fightersOf(panel)
	for _, invited := range panel.Invited {
		label := in.language.Say("option.suggestion.invited", lang.Text("Name", invited.Name))
		all = append(all, suggestion{name: label, value: server.Mention(invited.ID)})
	}
	return matching(typed, all), err
}
