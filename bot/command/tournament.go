package command

import (
	"context"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/board"
	"duelbot/bot/render/control"
	"duelbot/bot/service/tournament"
	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// tournamentRoutes open a tournament, show it, and are its organiser's powers.
func (h *Handlers) tournamentRoutes() []route {
	number := numberOption("number", "option.tournament_number", rules.Range{Min: 1})
	entrant := func(name string, description lang.Key) option {
		return textOption(name, description, 100).suggesting(h.suggestEntrants).required()
	}
	duel := matchOption()
	duel.description = "option.pairing_duel"
	return []route{
		{
			path:    "tournament open",
			options: h.tournamentOptions(),
			cost:    redrawing,
			run:     h.openTournament,
		},
		{
			path:    "tournament status",
			options: []option{number},
			cost:    redrawing,
			run:     h.tournamentStatus,
		},
		{
			path:    "tournament gm drop",
			options: []option{entrant("entrant", "option.entrant_to_drop"), number},
			cost:    ordinary,
			run:     h.dropEntrant,
		},
		{
			path:    "tournament gm rule",
			options: []option{entrant("winner", "option.pairing_winner"), duel, number},
			cost:    ordinary,
			run:     h.askToRule,
		},
		{
			path:    "tournament gm cancel",
			options: []option{number},
			cost:    ordinary,
			run:     h.askToCallOff,
		},
		{action: control.Enter, cost: press, run: h.enter},
		{action: control.Withdraw, cost: press, run: h.dropEntrant},
		{action: control.StartTournament, cost: ordinary, run: h.startTournament},
		{action: control.AskCallOff, cost: press, run: h.askToCallOff},
		{action: control.ConfirmCallOff, cost: press, run: h.callOffTournament},
		{action: control.ConfirmDrop, cost: press, run: h.confirmDrop},
		{action: control.ConfirmRuling, cost: press, run: h.confirmRuling},
	}
}

func (h *Handlers) tournamentOptions() []option {
	bestOf := newOption(discordgo.ApplicationCommandOptionInteger, "best_of", "option.best_of")
	for _, count := range bracket.BestOfs() {
		choice := &discordgo.ApplicationCommandOptionChoice{Name: fmt.Sprint(count), Value: count}
		bestOf.Choices = append(bestOf.Choices, choice)
	}
	npcs, clock := h.npcListOption(), clockOption()
	npcs.description = "option.tournament_npcs"
	clock.description = "option.tournament_clock"
	first := []option{
		textOption("name", "option.tournament_name", names.MaxLength).required(),
		choiceOption("format", "option.tournament_format", bracket.Formats()...),
		bestOf, npcs, rulesOption(), paceOption(),
	}
	thread := flagOption("thread", "option.tournament_thread")
	return withFirst(slices.Concat(first, endingOptions(), []option{clock, h.themeOption(), thread}),
		"name", "format", "best_of", "npcs", "rules", "theme", "clock")
}

// tournament returns the one that the command names or the control belongs to, or 0.
func (in interaction) tournament() duel.TournamentID {
	if in.path == "" {
		return in.control.Tournament()
	}
	return duel.TournamentID(in.numberOrZero("number"))
}

func (h *Handlers) openTournament(ctx context.Context, in interaction) (render.Message, error) {
	clock, err := in.clock()
	if err != nil {
		return render.Message{}, err
	}
	request := tournament.Request{
		Name:        text[string](in, "name"),
		Format:      text[bracket.Format](in, "format"),
		BestOf:      in.numberOrZero("best_of"),
		NPCs:        text[string](in, "npcs"),
		RuleChoices: in.ruleChoices(),
		Clock:       clock,
		Thread:      in.flag("thread"),
	}
	// Threads that nobody has asked for are no reason to refuse.
	const ownThreads = true
	byDefault := given[bool](in, "thread") == nil
	if byDefault {
		request.Thread = in.checkBotCanPost(ownThreads) == nil
	}
	if err := in.checkBotCanPost(request.Thread); err != nil {
		return render.Message{}, err
	}
	boardView, foes, err := h.Tournaments.Open(ctx, in.actor, request)
	if err != nil {
		return render.Message{}, err
	}
	if byDefault && !request.Thread {
		return board.OpenedWithoutThreads(in.language, boardView, foes), nil
	}
	return board.Opened(in.language, boardView, foes), nil
}

func (h *Handlers) tournamentStatus(ctx context.Context, in interaction) (render.Message, error) {
	boardView, err := h.Tournaments.Status(ctx, in.actor, in.tournament())
	if err != nil {
		return render.Message{}, err
	}
	return board.Private(in.language, boardView, in.actor.Channel)
}

func (h *Handlers) enter(ctx context.Context, in interaction) (render.Message, error) {
	boardView, err := h.Tournaments.Join(ctx, in.actor, in.tournament())
	if err != nil {
		return render.Message{}, err
	}
	return board.Entered(in.language, boardView), nil
}

func (h *Handlers) startTournament(ctx context.Context, in interaction) (render.Message, error) {
	return in.tournamentChanged(h.Tournaments.Start(ctx, in.actor, in.tournament()))
}

// dropEntrant is for the entrant whom a command names or, on a press, the presser's own.
func (h *Handlers) dropEntrant(ctx context.Context, in interaction) (render.Message, error) {
	name := text[string](in, "entrant")
	boardView, seed, err := h.Tournaments.ConsiderDrop(ctx, in.actor, in.tournament(), name)
	switch {
	case err != nil:
		return render.Message{}, err
	case boardView.Bracket == nil:
		return in.tournamentChanged(h.Tournaments.Strike(ctx, in.actor, boardView.ID, name))
	}
	return board.AskToDrop(in.language, boardView, seed), nil
}

func (h *Handlers) confirmDrop(ctx context.Context, in interaction) (render.Message, error) {
	return in.tournamentChanged(h.Tournaments.Drop(ctx, in.actor, in.tournament(), in.control.Seed()))
}

func (h *Handlers) askToRule(ctx context.Context, in interaction) (render.Message, error) {
	winner := text[string](in, "winner")
	boardView, ruling, err := h.Tournaments.ConsiderRuling(ctx, in.actor, in.tournament(), winner, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return board.AskToRule(in.language, boardView, ruling), nil
}

func (h *Handlers) confirmRuling(ctx context.Context, in interaction) (render.Message, error) {
	return in.tournamentChanged(h.Tournaments.Rule(ctx, in.actor, in.tournament(), in.control.Ruling()))
}

func (h *Handlers) askToCallOff(ctx context.Context, in interaction) (render.Message, error) {
	boardView, err := h.Tournaments.ConsiderCallOff(ctx, in.actor, in.tournament())
	if err != nil {
		return render.Message{}, err
	}
	return board.AskToCallOff(in.language, boardView), nil
}

func (h *Handlers) callOffTournament(ctx context.Context, in interaction) (render.Message, error) {
	return in.tournamentChanged(h.Tournaments.CallOff(ctx, in.actor, in.tournament()))
}

func (in interaction) tournamentChanged(boardView tournament.Board, err error) (render.Message, error) {
	if err != nil {
		return render.Message{}, err
	}
	return board.Changed(in.language, boardView), nil
}

func (h *Handlers) suggestEntrants(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	board, err := h.Tournaments.Look(ctx, in.actor, in.tournament())
	var all []suggestion
	for _, entrant := range board.Entrants {
		all = append(all, suggestion{name: entrant.Name, value: entrant.Name})
	}
	return matching(typed, all), err
}
