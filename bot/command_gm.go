package bot

import (
	"context"
	"slices"

	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/rules"
	"duelbot/store"
)

func (b *Bot) gmCommands() []command {
	fighterOption := func(name, description string) option {
		return textOption(name, description, 100).suggesting(b.suggestFighters)
	}
	fighter := fighterOption("fighter", "Who").required()
	commands := []command{
		{"duel gm panel", "The numbers, and your NPCs' moves", nil, b.gmPanel},
		{"duel gm set", "Set a fighter's numbers", []option{
			fighter,
			numberOption("health", "New health", rules.Range{Max: 999}),
			numberOption("pressure", "New Pressure", rules.Range{Max: 10}),
			numberOption("tokens", "New tokens", rules.Range{Max: 999}),
		}, b.gmSet},
		{"duel gm add", "Bring in reinforcements", slices.Concat(
			[]option{b.partyOption().required()}, npcOptions(), []option{fighterOption("ally", "On whose side; by default the NPCs'")}), b.gmAdd},
		{"duel gm remove", "Take a fighter out of the fight", []option{fighter}, b.gmRemove},
		{"duel gm assign", "Hand a seat to a member or to the bot",
			[]option{fighter, userOption("to", "Who plays it now; leave out for the bot"), styleOption()}, b.gmAssign},
		{"duel gm force", "Let the bot choose for whoever is absent", nil,
			func(ctx context.Context, in interaction) (render.Message, error) {
				return b.askToForce(ctx, in.actor, in.match())
			}},
		{"duel gm undo", "Play the last round again", nil,
			func(ctx context.Context, in interaction) (render.Message, error) {
				return b.askToUndo(ctx, in.actor, in.match())
			}},
		{"duel gm end", "End the duel", []option{fighterOption("winner", "Whose side wins; leave out for nobody")},
			func(ctx context.Context, in interaction) (render.Message, error) {
				return b.askToEnd(ctx, in.actor, in.match(), text[string](in, "winner"))
			}},
		{"duel gm say", "Narrate a line on the card", []option{textOption("text", "The line", duel.MaxNarrationLength).required()}, b.gmSay},
	}
	for i := range commands {
		commands[i].options = append(commands[i].options, matchOption())
	}
	return commands
}

// done renders the panel of a GM whose power has taken effect.
func done(panel duel.Panel) render.Message {
	return render.Panel(panel).WithNotice("Done. The card announces it.")
}

func (b *Bot) gmPanel(ctx context.Context, in interaction) (render.Message, error) {
	return shown(render.Panel)(b.duels.GMPanel(ctx, in.actor, in.match()))
}

func (b *Bot) gmSet(ctx context.Context, in interaction) (render.Message, error) {
	var amounts []duel.Amount
	// Health comes after Pressure because it may end the match.
	for _, stat := range []rules.Stat{rules.PressureStat, rules.HealthStat, rules.TokensStat} {
		if value := in.number(string(stat)); value != nil {
			amounts = append(amounts, duel.Amount{Stat: stat, Value: *value})
		}
	}
	return shown(done)(b.duels.Set(ctx, in.actor, in.match(), text[string](in, "fighter"), amounts))
}

func (b *Bot) gmAdd(ctx context.Context, in interaction) (render.Message, error) {
	choices, err := in.npcChoices("npcs")
	if err != nil {
		return render.Message{}, err
	}
	return shown(done)(b.duels.Reinforce(ctx, in.actor, in.match(), choices, text[string](in, "ally")))
}

func (b *Bot) gmRemove(ctx context.Context, in interaction) (render.Message, error) {
	return shown(done)(b.duels.Remove(ctx, in.actor, in.match(), text[string](in, "fighter")))
}

func (b *Bot) gmAssign(ctx context.Context, in interaction) (render.Message, error) {
	style, err := in.style()
	if err != nil {
		return render.Message{}, err
	}
	return shown(done)(b.duels.Assign(ctx, in.actor, in.match(), text[string](in, "fighter"), in.person("to"), style))
}

func (b *Bot) gmSay(ctx context.Context, in interaction) (render.Message, error) {
	return shown(done)(b.duels.Say(ctx, in.actor, in.match(), text[string](in, "text")))
}

func (b *Bot) askToForce(ctx context.Context, actor duel.Actor, id store.DuelID) (render.Message, error) {
	return shown(render.AskToForce)(b.duels.ConsiderForce(ctx, actor, id))
}

func (b *Bot) askToUndo(ctx context.Context, actor duel.Actor, id store.DuelID) (render.Message, error) {
	panel, undo, err := b.duels.ConsiderUndo(ctx, actor, id)
	return shown(func(p duel.Panel) render.Message { return render.AskToUndo(p, undo) })(panel, err)
}

func (b *Bot) askToEnd(ctx context.Context, actor duel.Actor, id store.DuelID, winner string) (render.Message, error) {
	panel, side, err := b.duels.ConsiderEnd(ctx, actor, id, winner)
	return shown(func(p duel.Panel) render.Message { return render.AskToEnd(p, side) })(panel, err)
}
