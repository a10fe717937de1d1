package command

import (
	"context"
	"slices"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/sim"
)

// duelRoutes open a duel, fill its seats, come back to it, or give it up.
func (h *Handlers) duelRoutes() []route {
	return []route{
		{
			path:    "duel start",
			options: h.startOptions(),
			cost:    ordinary,
			run:     h.start,
		},
		{
			path:    "duel skirmish",
			options: h.skirmishOptions(),
			cost:    ordinary,
			run:     h.skirmish,
		},
		{
			path:    "duel status",
			options: []option{matchOption()},
			cost:    redrawing,
			run:     h.status,
		},
		{
			path:    "duel yield",
			options: []option{matchOption()},
			cost:    ordinary,
			run:     h.yield,
		},
		{path: "Challenge to a duel", isUserCommand: true, cost: ordinary, run: h.challengeTarget},
		{action: control.Accept, cost: press, run: h.onDuel(h.Play.Accept)},
		{action: control.Decline, cost: press, run: h.onDuel(h.Play.CallOff)},
		{action: control.StayOut, cost: press, run: h.onDuel(h.Play.StayOut)},
		{action: control.BackOut, cost: press, run: h.onDuel(h.Play.BackOut)},
		{action: control.Rematch, cost: ordinary, run: h.ifBotCanPost(h.rematch)},
		{action: control.NextFoe, cost: ordinary, run: h.ifBotCanPost(h.fightNextFoe)},
		{action: control.Join, cost: press, run: h.withPanel(h.join)},
		{action: control.Leave, cost: press, run: h.onDuel(h.Play.Leave)},
		{action: control.Begin, cost: press, run: h.onDuel(h.Play.Begin)},
		{action: control.FightInHitPoints, cost: ordinary, run: h.takeAsHitPoints},
	}
}

func (h *Handlers) startOptions() []option {
	npc := textOption("npc", "option.npc", names.MaxLength)
	own := []option{
		userOption("opponent", "option.opponent"),
		npc.suggesting(h.suggestNPCList),
		rulesOption(),
		stakesOption(),
		h.themeOption(),
		userOption("challenger", "option.challenger"),
		tokensOption("", "option.players_tokens"),
		tokensOption("npc_", "option.npc_tokens"),
	}
	return withFirst(slices.Concat(own, npcOptions(), fightOptions(), allRuleOptions()),
		"opponent", "npc", "rules", "stakes", "goal", "theme", "difficulty", "until", "surprise", "thread", "pace", "clock",
		"carry")
}

func (h *Handlers) skirmishOptions() []option {
	own := []option{h.npcListOption(), stakesOption(), h.themeOption()}
	set := rulesets.Must(duel.SkirmishRules)
	return withFirst(slices.Concat(own, npcOptions(), fightOptions(), ruleOptions(set), groupOptions()),
		"npcs", "difficulty", "goal", "stakes", "theme", "surprise", "until", "thread", "pace", "clock", "carry", "control")
}

func stakesOption() option {
	return textOption("stakes", "option.stakes", duel.MaxStakesLength)
}

func difficultyOption() option {
	o := choiceOption("difficulty", "option.difficulty", sim.Difficulties()...)
	o.choiceLabel = func(l lang.Language, value string) string {
		chance := l.Percent(sim.Difficulty(value).Chance())
		return l.Say("option.difficulty_choice", lang.Text("Value", value), lang.Text("Chance", chance))
	}
	return o
}

func goalOption() option {
	o := choiceOption("goal", "option.goal", duel.Goals()...)
	o.choiceLabel = func(l lang.Language, value string) string { return l.Say(lang.KeyOf("goal.choice", value)) }
	return o
}

func (in interaction) difficulty() (sim.Difficulty, error) {
	name := text[string](in, "difficulty")
	if name == "" {
		return "", nil
	}
	difficulty, err := sim.ParseDifficulty(name)
	return difficulty, refusal.IfInvalid(err)
}

func fightOptions() []option {
	start := []option{
		difficultyOption(),
		goalOption(),
		healthOption("", "option.players_health"),
		choiceOption("surprise", "option.surprise",
			duel.AmbushPlayers, duel.AmbushNPCs, duel.AmbushChallenger, duel.AmbushOpponent),
		carryOption(),
	}
	delivery := []option{paceOption(), clockOption(), flagOption("thread", "option.thread")}
	return slices.Concat(start, endingOptions(), delivery)
}

// request reads the options that open a duel. The NPCs' names are in the option given.
func (in interaction) request(npcsOption string) (duel.Request, error) {
	npcs, err := in.npcChoices(npcsOption)
	if err != nil {
		return duel.Request{}, err
	}
	npcs.Difficulty, err = in.difficulty()
	if err != nil {
		return duel.Request{}, err
	}
	clock, err := in.clock()
	if err != nil {
		return duel.Request{}, err
	}
	return duel.Request{
		Opponent:    in.person("opponent"),
		Challenger:  in.person("challenger"),
		RuleChoices: in.ruleChoices(),
		Players:     in.handicap(""),
		NPCs:        npcs,
		Stakes:      text[string](in, "stakes"),
		Goal:        text[duel.Goal](in, "goal"),
		Surprise:    text[duel.Ambush](in, "surprise"),
		Carry:       given[bool](in, "carry"),
		Clock:       clock,
		Thread:      in.flag("thread"),
	}, nil
}

func (h *Handlers) start(ctx context.Context, in interaction) (render.Message, error) {
	request, err := in.request("npc")
	if err != nil {
		return render.Message{}, err
	}
	return h.open(ctx, in, request)
}

func (h *Handlers) challengeTarget(ctx context.Context, in interaction) (render.Message, error) {
	return h.open(ctx, in, duel.Request{Opponent: in.personWithID(in.pickedUser)})
}

func (h *Handlers) skirmish(ctx context.Context, in interaction) (render.Message, error) {
	request, err := in.request("npcs")
	if err != nil {
		return render.Message{}, err
	}
	request.Skirmish = true
	return h.open(ctx, in, request)
}

func (h *Handlers) open(ctx context.Context, in interaction, request duel.Request) (render.Message, error) {
	if err := in.checkBotCanPost(request.Thread); err != nil {
		return render.Message{}, err
	}
	panel, err := h.Play.Open(ctx, in.actor, request)
	if err != nil {
		return render.Message{}, err
	}
	return card.Panel(in.language, panel), nil
}

func (h *Handlers) status(ctx context.Context, in interaction) (render.Message, error) {
	status, err := h.Play.Status(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.Redrawn(in.language, status), nil
}

func (h *Handlers) yield(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.ConsiderYieldOf(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.AskToYield(in.language, panel), nil
}

func (h *Handlers) rematch(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Rematch(ctx, in.actor, in.duel())
}

func (h *Handlers) fightNextFoe(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.FightNextFoe(ctx, in.actor, in.duel())
}

func (h *Handlers) join(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Join(ctx, in.actor, in.duel(), in.control.Side())
}

func (h *Handlers) takeAsHitPoints(ctx context.Context, in interaction) (render.Message, error) {
	done, err := h.Play.TakeAsHitPoints(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.ScaledFromHitPoints(in.language, done), nil
}
