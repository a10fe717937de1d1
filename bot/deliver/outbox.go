package deliver

import (
	"cmp"
	"context"
	"errors"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/share"
	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// outbox is what Discord has yet to be sent of a duel. The zero one is empty.
type outbox struct {
	duel ledger.Loaded
	// needsTurn is set in place of all that follows, if a long recap is owed and has not been read.
	needsTurn bool
	// speeches, if set, go before the card.
	speeches *outgoingSpeeches
	// archive is read only if the card is behind or owes its chart. The card is made from it.
	archive   *duel.Archive
	linesUsed theme.LinesUsed
	card      outgoingCard
	rendered  render.Message
	oldCards  []store.OldCard
	// messageOwingChart is set to the message of a last card that is up, and lacks its chart.
	messageOwingChart server.MessageID
}

// longLog is how many entries make a recap, which goes through them all, several milliseconds of work.
const longLog = 200

// prepareOutbox makes most cards at once. The recap of a long duel is made in its payer's turn.
func (p *Publisher) prepareOutbox(id duel.ID) (outbox, error) {
	box, err := p.readAndRender(id, longLog)
	if err != nil || !box.needsTurn {
		return box, err
	}
	err = p.config.Budget.Do(p.ctx, box.duel.CardPayer(), share.Brief, func(context.Context) (err error) {
		box, err = p.readAndRender(id, duel.ToTheEnd)
		return err
	})
	return box, cmp.Or(p.ctx.Err(), err)
}

func (p *Publisher) readAndRender(id duel.ID, longestRecap int) (outbox, error) {
	box, err := ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (outbox, error) {
		return p.readOutbox(tx, id, longestRecap)
	})
	if err != nil || box.archive == nil {
		return box, err
	}
	if box.card, err = nextCard(box.duel, *box.archive, p.config.Now()); err == nil {
		box.card.LinesUsed = box.linesUsed
		box.rendered = card.Public(p.config.Language(), box.card.Card)
	}
	return box, err
}

func (p *Publisher) readOutbox(tx *store.Tx, id duel.ID, longestRecap int) (outbox, error) {
	d, err := ledger.Load(tx, id)
	if errors.Is(err, store.ErrNotFound) {
		return outbox{}, nil // Its server's data has been deleted.
	}
	if err != nil || d.Shown.Error != "" {
		return outbox{}, err
	}
	box := outbox{duel: d}
	if owesSpeeches(d) {
		speeches, err := p.nextSpeeches(tx, d)
		box.speeches = &speeches
		return box, err
	}
	if d.HasOldCards && !needsCard(d) {
		if box.oldCards, err = tx.OldCards(id); err != nil {
			return box, err
		}
	}
	if owesChart(d.Data(), d.Shown) {
		box.messageOwingChart = d.Shown.Message
	}
	switch {
	case !needsCard(d) && box.messageOwingChart == "":
		return box, nil
	case d.Data().Phase == duel.Finished && d.Data().Seq > longestRecap:
		return outbox{duel: d, needsTurn: true}, nil
	}
	if box.linesUsed, err = p.lines.usedUpTo(tx, d, newsFrom(d)); err != nil {
		return box, err
	}
	archive, err := archiveForCard(tx, d)
	box.archive = &archive
	return box, err
}
