package deliver

import (
	"context"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// oldCardsTriedFor is how long after a duel's end the bot still tries to retire a card that Discord keeps from it.
const oldCardsTriedFor = 30 * 24 * time.Hour

// retireOldCard takes the buttons off a replaced card. An error is a retryable one. A card that
// Discord lets the bot neither edit nor delete stays stored, for the duel's next change or the next start.
func (p *Publisher) retireOldCard(pass context.Context, d ledger.Loaded, old store.OldCard) error {
	id := d.ID()
	story, err := p.storyOf(id, old)
	if err != nil {
		return err
	}
	err = p.shrinkOrDelete(pass, inChannel(old.Channel, d), old.Message, story)
	if retryable(err) {
		return err
	}
	if err != nil && !gone(err) {
		p.config.Log.Warn("an old card keeps its buttons for now", "duel", id, "cause", err)
		if story.EndedAt == 0 || p.config.Now() < story.EndedAt.Add(oldCardsTriedFor) {
			return nil
		}
	}
	return p.write(func(tx *store.Tx) error { return tx.DropOldCard(id, old) })
}

// shrinkOrDelete leaves a card only its story. One that has told nothing is deleted.
// So is one that cannot be edited soon: the history has its story.
func (p *Publisher) shrinkOrDelete(
	pass context.Context, to discord.Destination, old server.MessageID, story view.OldCard,
) error {
	shrunk, tellsAnything := card.OldCard(p.config.Language(), story)
	if tellsAnything && p.config.Channels.EditDelay(to.Channel) <= p.config.EditPatience {
		err := p.edit(pass, to, old, shrunk.Outgoing())
		p.count(err)
		if mustDelete := !gone(err) && (refused(err) || beyondEditing(err)); !mustDelete {
			return err
		}
	}
	err := p.config.Channels.Delete(p.ctx, pass, to, string(old))
	p.count(err)
	return err
}

// storyOf returns what a replaced card has told.
func (p *Publisher) storyOf(id duel.ID, old store.OldCard) (view.OldCard, error) {
	return ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (view.OldCard, error) {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return view.OldCard{}, err
		}
		archive, err := ledger.Archive(tx, d, old.NewsSeq+1)
		if err != nil {
			return view.OldCard{}, err
		}
		archive.Earlier, err = tx.NotableEntries(id, old.AfterSeq, old.NewsSeq, card.RoundsOnOldCard)
		if err != nil {
			return view.OldCard{}, err
		}
		story, err := view.NewOldCard(d, old, archive)
		if err != nil {
			return view.OldCard{}, err
		}
		story.Cut = len(archive.Earlier) == card.RoundsOnOldCard
		story.LinesUsed, err = p.lines.usedUpTo(tx, d, old.NewsSeq)
		return story, err
	})
}
