package bot

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/rules"
)

// duelCommands open a duel, come back to it, or give it up.
func (b *Bot) duelCommands() []command {
	stakes := textOption("stakes", "What the fight is for", duel.MaxStakesLength)
	table := []option{
		healthOption("", "each player's"),
		choiceOption("surprise", "pressure: the side that is ambushed", duel.AmbushPlayers, duel.AmbushNPCs, duel.AmbushChallenger, duel.AmbushOpponent),
		flagOption("carry", "pressure: start with the health that the last fight left"),
		clockOption(), flagOption("thread", "Fight in a thread of its own"),
	}
	return []command{
		{"duel start", "Challenge someone, anyone, or an NPC", slices.Concat([]option{
			userOption("opponent", "Whom you challenge; leave out for anyone"),
			textOption("npc", "An NPC to fight, or to set on the opponent", roster.MaxNameLength).suggesting(b.suggestFoes),
			rulesOption(), stakes,
			userOption("challenger", "As GM: who challenges the opponent"),
			tokensOption("", "each player's"), tokensOption("npc_", "the NPC's"),
		}, npcOptions(), table, ruleOptions()), b.start},
		{"duel skirmish", "Open a group fight that players can join",
			slices.Concat([]option{b.partyOption(), stakes}, npcOptions(), table, pressureOptions()), b.skirmish},
		{"duel status", "Bring your duel's card to the foot of the channel", []option{matchOption()}, b.status},
		{"duel yield", "Give up a duel", []option{matchOption()}, b.yield},
	}
}

func (in interaction) request(npcsOption string) (duel.Request, error) {
	npcs, npcErr := in.npcChoices(npcsOption)
	clock, clockErr := in.clock()
	request := duel.Request{
		Opponent: in.person("opponent"), Challenger: in.person("challenger"), RuleChoices: in.ruleChoices(),
		Players: in.handicap(""), NPCs: npcs, Stakes: text[string](in, "stakes"),
		Surprise: text[duel.Ambush](in, "surprise"), Carry: in.flag("carry"), Clock: clock, Thread: in.flag("thread"),
	}
	return request, cmp.Or(npcErr, clockErr, in.checkPermissions(request.Thread))
}

func (b *Bot) start(ctx context.Context, in interaction) (render.Message, error) {
	request, err := in.request("npc")
	if err != nil {
		return render.Message{}, err
	}
	return shown(render.Panel)(b.duels.Start(ctx, in.actor, request))
}

func (b *Bot) skirmish(ctx context.Context, in interaction) (render.Message, error) {
	request, err := in.request("npcs")
	if err != nil {
		return render.Message{}, err
	}
	return shown(render.Panel)(b.duels.Skirmish(ctx, in.actor, request))
}

func (b *Bot) status(ctx context.Context, in interaction) (render.Message, error) {
	return shown(render.Redrawn)(b.duels.Status(ctx, in.actor, in.match()))
}

func (b *Bot) yield(ctx context.Context, in interaction) (render.Message, error) {
	return shown(asking(rules.Yield))(b.duels.ConsiderYieldOf(ctx, in.actor, in.match()))
}

func asking(verb rules.Verb) func(duel.Panel) render.Message {
	return func(panel duel.Panel) render.Message { return render.AskMove(panel, verb) }
}

// shown renders a use case's result, unless the use case failed.
func shown[View any](draw func(View) render.Message) func(View, error) (render.Message, error) {
	return func(view View, err error) (render.Message, error) {
		if err != nil {
			return render.Message{}, err
		}
		return draw(view), nil
	}
}
