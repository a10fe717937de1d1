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
}

func readOutbox(tx *store.Tx, id duel.ID) (outbox, error) {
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
	case !d.HasOldCards:
		return outbox{duel: d}, nil
	}
	oldCards, err := tx.OldCards(id)
	return outbox{duel: d, oldCards: oldCards}, err
}
