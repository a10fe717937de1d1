package command

import (
	"context"
	"time"

	"duelbot/bot/internal/control"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/internal/render"
	"duelbot/bot/internal/share"
)

// cost is how much work an interaction can be, which says at which gate it waits.
type cost int

const (
	// ordinary work is bounded, and small.
	ordinary cost = iota
	// costly work grows with a duel's length, a roster or a server's past.
	costly
	// solving takes seconds, and waits at the oddsmaker's gate. It changes nothing, so a stopping bot need not wait for it.
	solving
)

var commandCosts = map[string]cost{
	"duel odds": solving, "duel review": solving,
	"duel history": costly, "duel stats": costly, "duel list": costly, "duel gm undo": costly,
	"npc export": costly, "party show": costly, "tournament status": costly,
}

var controlCosts = map[control.Action]cost{
	control.Odds: solving, control.Review: solving,
	control.HistoryPage: costly, control.ChroniclePage: costly, control.OpenChronicle: costly,
	control.ConfirmUndo: costly,
}

func (in interaction) cost() cost {
	if in.path == "" {
		return controlCosts[in.control.Action]
	}
	return commandCosts[in.path]
}

// CostlyAllowance is a member's time for costly work. docs/operating.md lists it, and the limits below.
func CostlyAllowance() share.Allowance { return share.Allowance{Burst: 3 * time.Second, Share: 0.1} }

// ordinaryLimits lets a move pass one command that takes a while, such as an import.
var ordinaryLimits = share.Limits{PerMember: 2, PerServer: share.Any, Overall: share.Any, Queue: PressBurst}

// costlyLimits leaves some of the database's readers to the cards and the panels.
func costlyLimits(allowance share.Allowance) share.Limits {
	return share.Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 4, Allowance: allowance}
}

// runInTurn runs a handler when the member's turn comes.
func (r *Router) runInTurn(ctx context.Context, run handler, in interaction) (message render.Message, err error) {
	gate := r.ordinary
	switch in.cost() {
	case solving:
		return r.runUnlessStopped(run, in)
	case costly:
		gate = r.costly
	case ordinary:
	}
	err = gate.Do(ctx, in.actor.Member(), func() (err error) {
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
