package deliver

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// A card never waits for its picture. A finished duel's card is sent without its chart, which an edit then adds.

// owedChart is a finished duel's card that is up, with what it takes to draw its chart.
type owedChart struct {
	card    outgoingCard
	message server.MessageID
	duel    ledger.Loaded
	archive duel.Archive
}

// owesChart reports whether the card that is up is the newest, and lacks its chart.
func owesChart(d ledger.Loaded) bool { return d.Shown.OwesChart && d.Shown.Rev == d.Data().Rev }

// readOwedChart is for a chart that was not added right after its card, as when the bot was stopped.
func readOwedChart(tx *store.Tx, d ledger.Loaded, now duel.Instant) (*owedChart, error) {
	archive, err := archiveForCard(tx, d)
	if err != nil {
		return nil, err
	}
	again, err := nextCard(d, archive, now)
	return &owedChart{card: again, message: d.Shown.Message, duel: d, archive: archive}, err
}

// addChart gives way to the duel's next card. If Discord refuses the chart, the card stays as it is.
func (p *Publisher) addChart(pass context.Context, owed owedChart) error {
	rendered, err := p.draw(pass, owed.card.to.Payer, func() (render.Message, error) {
		chart, err := view.NewChart(owed.duel, owed.archive)
		if err != nil {
			return render.Message{}, err
		}
		return card.WithChart(owed.card.Card, chart, p.config.Paint)
	})
	if err != nil {
		return err
	}
	err = p.edit(pass, owed.card.to, owed.message, rendered.OutgoingEdit())
	if refused(err) && rendered.Embed.Thumbnail != nil {
		rendered.Embed.Thumbnail = nil // It may be the portrait that Discord does not take.
		err = p.edit(pass, owed.card.to, owed.message, rendered.OutgoingEdit())
	}
	if p.count(err); retryable(err) && !beyondEditing(err) {
		return err
	}
	_, err = p.mark(owed.card.ID, func(s *deliveryState) { s.shown.OwesChart = false })
	return err
}
