package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/share"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// cost is how much work a route can be. It decides in which queue, or gate, an interaction waits for its turn.
type cost int

const (
	// A press and an ordinary command are small, bounded work. Each has its gate, so that no move waits for a command.
	press cost = iota + 1
	ordinary
	// costly work grows with a duel's length, a roster or a server's past.
	costly
	// typing asks for suggestions.
	typing
	// redrawing waits for Discord, which the member's other commands must not.
	redrawing
	// importing takes memory, from a file's download until it is saved.
	importing
	// solving takes seconds, at the oddsmaker's gate. It changes nothing, so a stopping bot need not wait for it.
	solving
)

// newGates has the limits that docs/operating.md lists.
func newGates() map[cost]*share.Gate {
	commands := share.Limits{PerMember: 1, PerServer: share.Unlimited, Overall: share.Unlimited, Queue: PressBurst}
	presses := commands
	presses.PerMember = 2 // A move can pass a Start that fits its NPCs.
	// This leaves one of the database's readers to the cards and the panels.
	large := share.Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 4}
	redraws := share.Limits{PerMember: 1, PerServer: share.Unlimited, Overall: share.Unlimited, Queue: 4}
	files := large
	files.Queue = 1
	return map[cost]*share.Gate{
		press: share.NewGate(presses), ordinary: share.NewGate(commands),
		costly: share.NewGate(large), typing: share.NewGate(large), redrawing: share.NewGate(redraws),
		importing: share.NewGate(files),
	}
}

// workKinds says how each cost draws on a member's budget. The others do not, or do so in their own use case.
var workKinds = map[cost]share.Kind{
	ordinary: share.Brief, redrawing: share.Brief, costly: share.Optional, typing: share.Optional,
	importing: share.Optional,
}

// inTurn runs work once it has passed its cost's gate, and is within its member's budget.
func (r *Router) inTurn(ctx context.Context, of cost, who server.Member, work func(context.Context) error) error {
	return r.gates[of].Do(ctx, who, func() error {
		if kind, isBudgeted := workKinds[of]; isBudgeted {
			return r.config.Budget.Do(ctx, who.Payer(), kind, work)
		}
		return work(ctx)
	})
}

// runInTurn runs a route's handler when the member's turn comes.
func (r *Router) runInTurn(ctx context.Context, to route, in interaction) (message render.Message, err error) {
	run := to.readingLabels()
	if to.cost == solving {
		return r.runUnlessStopped(run, in)
	}
	err = r.inTurn(ctx, to.cost, in.actor.Member(), func(ctx context.Context) (err error) {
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
