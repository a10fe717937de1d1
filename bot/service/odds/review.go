package odds

import (
	"context"
	"errors"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/review"
	"duelbot/rules/server"
	"duelbot/store"
)

// Reviewed is a finished duel with its review, as one member may know them.
type Reviewed struct {
	Scene  view.Scene
	Review review.Review
}

// Review looks back on a finished duel of two or, for 0, on the actor's last.
func (o *Oddsmaker) Review(ctx context.Context, actor server.Actor, id duel.ID) (Reviewed, error) {
	c, err := o.reviewCase(ctx, actor, id)
	if err != nil {
		return Reviewed{}, err
	}
	var reviewed Reviewed
	err = within(ctx, o.limits.Question, func(ctx context.Context) (err error) {
		reviewed.Review, err = c.Question.Review(ctx)
		return err
	})
	if errors.Is(err, review.ErrTooLarge) || errors.Is(err, refusal.OddsTooSlow) {
		return Reviewed{}, refusal.ReviewTooLarge.With(lang.Number("Duel", c.Scene.ID))
	}
	if err != nil {
		return Reviewed{}, err
	}
	// An undo may have reopened the duel meanwhile.
	return ledger.Read(ctx, o.db, func(tx *store.Tx) (Reviewed, error) {
		d, err := ledger.LoadFor(tx, actor, c.Scene.ID)
		if err != nil {
			return Reviewed{}, err
		}
		reviewed.Scene = view.NewScene(d, c.Scene)
		return reviewed, d.AllowReview(actor)
	})
}

func (o *Oddsmaker) reviewCase(ctx context.Context, actor server.Actor, id duel.ID) (duel.ReviewCase, error) {
	var d ledger.Loaded
	archive, err := ledger.Read(ctx, o.db, func(tx *store.Tx) (duel.Archive, error) {
		id, err := duelToReview(tx, actor, id)
		if err != nil {
			return duel.Archive{}, err
		}
		if d, err = ledger.LoadFor(tx, actor, id); err != nil {
			return duel.Archive{}, err
		}
		return ledger.Archive(tx, d, 0)
	})
	if err != nil {
		return duel.ReviewCase{}, err
	}
	// This decodes the whole log, so it holds none of the database's few readers.
	return d.ReviewCase(actor, archive)
}

// duelToReview returns the number that was given or, for 0, that of the actor's last finished duel of two.
// If they have none, it returns any other of theirs that they may mean, so that they are told why it will not do.
func duelToReview(tx *store.Tx, actor server.Actor, id duel.ID) (duel.ID, error) {
	if id != 0 {
		return id, nil
	}
	ids, err := tx.LastDuelOfTwo(actor.Member())
	if err == nil && len(ids) == 0 {
		ids, err = tx.Unfinished(actor.Guild, "", actor.ID)
	}
	if err == nil && len(ids) == 0 {
		ids, err = tx.LastFinishedOf(actor.Member(), actor.Channel)
	}
	if err != nil {
		return 0, err
	}
	if len(ids) == 0 {
		return 0, refusal.NothingToReview
	}
	return ids[0], nil
}
