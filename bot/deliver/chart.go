package deliver

import (
	"context"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/store"
)

// A card never waits for its picture. A finished duel's card is sent without its chart, which an edit then adds.

// owesChart reports whether the card that is up is the newest, and lacks its chart.
func owesChart(data *duel.Data, shown store.ShownCard) bool {
	return shown.OwesChart && shown.Rev == data.Rev
}

// addChart gives way to the duel's next card. If Discord refuses the chart, the card stays as it is.
func (p *Publisher) addChart(pass context.Context, box outbox) error {
	rendered, err := p.draw(pass, box.card.to.Payer, func() (render.Message, error) {
		chart, err := view.NewChart(box.duel, *box.archive)
		if err != nil {
			return render.Message{}, err
		}
		return card.WithChart(p.config.Language(), box.card.Card, chart, p.config.Paint)
	})
	if err != nil {
		return err
	}
	err = p.edit(pass, box.card.to, box.messageOwingChart, rendered.OutgoingEdit())
	if refused(err) && rendered.Embed.Thumbnail != nil {
		rendered.Embed.Thumbnail = nil // It may be the portrait that Discord does not take.
		err = p.edit(pass, box.card.to, box.messageOwingChart, rendered.OutgoingEdit())
	}
	p.count(err)
	if discord.FailureOf(err).Code == discord.CodeTooManyOldEdits {
		return nil // The chart stays owed, for the duel's next change or the next start.
	}
	if retryable(err) && !beyondEditing(err) {
		return err
	}
	_, err = p.mark(box.card.ID, func(s *deliveryState) { s.shown.OwesChart = false })
	return err
}
