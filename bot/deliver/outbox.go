package deliver

import (
	"errors"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/store"
)

// outbox is what Discord has yet to be sent of a duel. The zero one is empty.
type outbox struct {
	duel ledger.Loaded
	// archive is read only if the card is behind.
	archive *duel.Archive
	// speeches, if set, go before the card.
	speeches *outgoingSpeeches
	oldCards []store.OldCard
	// chart, if set, goes last.
	chart *owedChart
}

func readOutbox(tx *store.Tx, id duel.ID, now duel.Instant) (outbox, error) {
	d, err := ledger.Load(tx, id)
	if errors.Is(err, store.ErrNotFound) {
		return outbox{}, nil // Its server's data has been deleted.
	}
	switch {
	case err != nil || d.Shown.Error != "":
		return outbox{}, err
	case owesSpeeches(d):
		speeches, err := nextSpeeches(tx, d)
		return outbox{duel: d, speeches: &speeches}, err
	case needsCard(d):
		archive, err := archiveForCard(tx, d)
		return outbox{duel: d, archive: &archive}, err
	}
	box := outbox{duel: d}
	if d.HasOldCards {
		if box.oldCards, err = tx.OldCards(id); err != nil {
			return outbox{}, err
		}
	}
	if owesChart(d) {
		box.chart, err = readOwedChart(tx, d, now)
	}
	return box, err
}
