package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/share"
	"duelbot/rules/refusal"
)

// cost is how much work an interaction can be, which says at which gate it waits.
type cost int

const (
	// A press and an ordinary command are small, bounded work. Each has its gate, so that no move waits for a command.
	press cost = iota
	ordinary
	// costly work grows with a duel's length, a roster or a server's past.
	costly
	// typing asks for suggestions. It uses up nothing that a command needs.
	typing
	// redrawing waits for Discord, and so must neither keep anyone else's turn nor use up an allowance.
	redrawing
	// importing takes memory, from a file's download until it is saved.
	importing
	// solving takes seconds, at the oddsmaker's gate. It changes nothing, so a stopping bot need not wait for it.
	solving
)

var commandCosts = map[string]cost{
	"duel odds": solving, "duel review": solving,
	"duel history": costly, "duel stats": costly, "duel list": costly, "duel gm undo": costly,
	"npc export": costly, "party show": costly,
	"duel status": redrawing, "tournament status": redrawing, "tournament open": redrawing,
	"npc import": importing, "theme import": importing,
}

var controlCosts = map[control.Action]cost{
	control.Odds: solving, control.Review: solving,
	control.HistoryPage: costly, control.ChroniclePage: costly, control.OpenChronicle: costly,
	control.ConfirmUndo: costly, control.ConfirmImport: importing, control.IncludeRows: importing,
}

func (in interaction) cost() cost {
	if cost, isListed := commandCosts[in.path]; isListed {
		return cost
	}
	if in.path != "" {
		return ordinary
	}
	if cost, isListed := controlCosts[in.control.Action]; isListed {
		return cost
	}
	return press
}

// newGates has the limits that docs/operating.md lists.
func newGates(allowance share.Allowance) map[cost]*share.Gate {
	commands := share.Limits{PerMember: 1, PerServer: share.Unlimited, Overall: share.Unlimited, Queue: PressBurst}
	presses := commands
	presses.PerMember = 2 // A move can pass a Start that fits its NPCs.
	// This leaves one of the database's readers to the cards and the panels.
	large := share.Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 4, Allowance: allowance}
	redraws := share.Limits{PerMember: 1, PerServer: share.Unlimited, Overall: share.Unlimited, Queue: 4}
	files := large
	files.Queue = 1
	return map[cost]*share.Gate{
		press: share.NewGate(presses), ordinary: share.NewGate(commands),
		costly: share.NewGate(large), typing: share.NewGate(large), redrawing: share.NewGate(redraws),
		importing: share.NewGate(files),
	}
}

// runInTurn runs a handler when the member's turn comes.
func (r *Router) runInTurn(ctx context.Context, run handler, in interaction) (message render.Message, err error) {
	if in.cost() == solving {
		return r.runUnlessStopped(run, in)
	}
	err = r.gates[in.cost()].Do(ctx, in.actor.Member(), func() (err error) {
		message, err = run(ctx, in)
		return err
	})
	return message, err
}

// runUnlessStopped gives a handler more time, and cuts it short if the bot stops.
func (r *Router) runUnlessStopped(run handler, in interaction) (render.Message, error) {
	patient, cancel := context.WithTimeout(r.running, 3*r.config.Timeout)
	defer cancel()
	message, err := run(patient, in)
	if err != nil && r.running.Err() != nil {
		return message, refusal.Restarting
	}
	return message, err
}
