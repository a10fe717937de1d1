package play

import (
	"cmp"
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Status is a member's panel, once the card that they asked for has been tried.
type Status struct {
	view.Panel
	// CardIsUp is unset if Discord has refused the card, or has not taken it yet.
	CardIsUp bool
}

// Status redraws a duel's card at the foot of its channel or, if it is stuck there, of the actor's.
func (s *Service) Status(ctx context.Context, actor server.Actor, id duel.ID) (Status, error) {
	id, err := s.duelToShow(ctx, actor, id)
	if err != nil {
		return Status{}, err
	}
	before, err := s.change(ctx, refusingRepeats(actor, id), (*duel.Duel).Redraw)
	if err != nil {
		return Status{}, err
	}
	d := s.tryCard(ctx, actor, before)
	if shouldMoveToActor(d, actor, before.Shown.Error) {
		if d, err = s.changeLoaded(ctx, safeToRepeat(actor, id), moveIfStillStuck); err != nil {
			return Status{}, err
		}
		d = s.tryCard(ctx, actor, d)
	}
	return Status{Panel: view.NewPanel(d, d.Panel(actor)), CardIsUp: d.Shown.Rev >= d.Data().PostRev}, nil
}

// moveIfStillStuck moves the duel to the actor, unless its delivery error has cleared meanwhile.
func moveIfStillStuck(d ledger.Loaded, call duel.Call) error {
	if d.Shown.Error == "" {
		return d.Redraw(call)
	}
	return d.MoveToActor(call)
}

// shouldMoveToActor reports whether a duel that was redrawn in vain is to move to the actor's channel.
// A channel that is still there may be private, so the duel leaves it only if an earlier try failed too.
func shouldMoveToActor(d ledger.Loaded, actor server.Actor, earlier store.DeliveryError) bool {
	isStuck := d.Shown.Error == store.ChannelGone || d.Shown.Error != "" && earlier != ""
	return isStuck && d.Data().Channel != actor.Channel && actor.AllowOpening() == nil
}

// duelToShow returns the number that a command gave or, for 0, that of the actor's duel. Unlike other commands
// it looks in the whole server, since it is the way to a duel whose channel has failed.
func (s *Service) duelToShow(ctx context.Context, actor server.Actor, id duel.ID) (duel.ID, error) {
	if id != 0 {
		return id, nil
	}
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.ID, error) {
		own, err := ownDuels(tx, actor, duel.Heading.Involves)
		switch {
		case err != nil:
			return 0, err
		case own.near() != nil:
			return theOne(own.near(), refusal.NoDuelOfYours)
		case own.elsewhere != nil:
			return theOne(own.elsewhere, refusal.NoDuelOfYours)
		}
		// Someone without an open duel may mean their last one here, if its result was refused.
		last, err := tx.LastFinishedOf(actor.Member(), actor.Channel)
		if err != nil || last == nil {
			return 0, cmp.Or[error](err, refusal.NoDuelOfYours)
		}
		shown, err := tx.ShownCard(last[0])
		if err != nil || shown.Error == "" {
			return 0, cmp.Or[error](err, refusal.NoDuelOfYours)
		}
		return last[0], nil
	})
}

// tryCard is onceShown for a card that Discord may have refused before.
func (s *Service) tryCard(ctx context.Context, actor server.Actor, saved ledger.Loaded) ledger.Loaded {
	if saved.Shown.Error != "" {
		s.RetryCard(saved.ID())
	}
	return s.onceShown(ctx, actor, saved)
}

// onceShown waits for a saved duel's card, and loads the duel again. The change stands even if that fails.
func (s *Service) onceShown(ctx context.Context, actor server.Actor, saved ledger.Loaded) ledger.Loaded {
	s.AwaitCard(ctx, saved.ID())
	if d, err := s.load(ctx, actor, saved.ID()); err == nil {
		return d
	}
	return saved
}
