package command

import (
	"context"
	"time"

	"duelbot/bot/render"
	"duelbot/bot/service/odds"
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
	// savingImport is importing, with one long write for which every press waits. So a member rests between two.
	savingImport
	// solving takes seconds. It changes nothing, so a stopping bot need not wait for it.
	solving
)

// newGates has the limits that docs/reference/limits.md lists.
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
		importing: share.NewGate(files), solving: odds.NewGate(),
	}
}

// workKinds says how each cost draws on a member's budget. A press does not.
var workKinds = map[cost]share.Kind{
	ordinary: share.Brief, redrawing: share.Brief, costly: share.Optional, typing: share.Optional,
	importing: share.Optional, solving: share.Optional,
}

// inTurn runs work once it has passed its cost's gate, and is within its member's budget.
func (r *Router) inTurn(ctx context.Context, of cost, who server.Member, work func(context.Context) error) error {
	if of == savingImport {
		return r.afterRest(ctx, who, work)
	}
	return r.gates[of].Do(ctx, who, func() error {
		if kind, isBudgeted := workKinds[of]; isBudgeted {
			return r.config.Budget.Do(ctx, who.Payer(), kind, work)
		}
		return work(ctx)
	})
}

// afterRest is inTurn for saving an import.
func (r *Router) afterRest(ctx context.Context, who server.Member, work func(context.Context) error) error {
	if err := r.importRests.Await(ctx, who.ID); err != nil {
		return err
	}
	return r.inTurn(ctx, importing, who, func(ctx context.Context) error {
		defer r.importRests.Begin(who.ID, time.Now())
		return work(ctx)
	})
}

// runInTurn runs a route's handler when the member's turn comes.
func (r *Router) runInTurn(ctx context.Context, to route, in interaction) (message render.Message, err error) {
	run := func(ctx context.Context) error {
		return r.inTurn(ctx, to.cost, in.actor.Member(), func(ctx context.Context) (err error) {
			message, err = to.readingLabels()(ctx, in)
			return err
		})
	}
	if to.cost == solving {
		err = r.runUnlessStopped(run)
	} else {
		err = run(ctx)
	}
	return message, err
}

// runUnlessStopped gives work more time, and cuts it short if the bot stops.
func (r *Router) runUnlessStopped(work func(context.Context) error) error {
	patient, cancel := context.WithTimeout(r.running, 3*r.config.Timeout)
	defer cancel()
	err := work(patient)
	if err != nil && r.running.Err() != nil {
		return refusal.Restarting
	}
	return err
}
