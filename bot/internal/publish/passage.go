package publish

import (
	"fmt"

	"duelbot/bot/internal/discord"
	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

func passageOf(tx *store.Tx, d *duel.Duel) (duel.Passage, error) {
	afterNumber, afterSeq := d.Unshown()
	unshown, err := tx.Utterances(d.ID(), afterNumber, duel.MostInPassage)
	if err != nil {
		return duel.Passage{}, err
	}
	archive, err := ledger.Archive(tx, d, afterSeq+1)
	if err != nil {
		return duel.Passage{}, err
	}
	return d.Passage(unshown, archive)
}

// postPassage posts as many of a passage's words as one message holds. The rest, and the card, take further passes.
func (p *Publisher) postPassage(passage duel.Passage) error {
	if len(passage.Words) == 0 {
		return p.markPassage(passage, 0)
	}
	rendered, count := render.Passage(passage)
	post := func(message render.Message) error {
		_, err := p.post(passage.Channel, fmt.Sprintf("%d-w%d", passage.ID, passage.Number()), message)
		return err
	}
	err := post(rendered)
	if refused(err) {
		err = post(rendered.WithoutPictures())
	}
	if refused(err) && troubleOf(discord.FailureOf(err)) == duel.AutoMod {
		// One member's words must not hold up the whole duel.
		rendered, count = render.BlockedPassage(passage), len(passage.Words)
		err = post(rendered)
	}
	p.count(err)
	switch {
	case retryable(err):
		return err
	case err != nil:
		return p.noteRefusal(passage.ID, err)
	}
	return p.markPassage(passage, count)
}

func (p *Publisher) markPassage(passage duel.Passage, count int) error {
	_, err := p.writeRow(passage.ID, func(tx *store.Tx, row *store.Duel) error {
		if replaced := passage.MarkPosted(row, count); replaced.Message != "" {
			return tx.AddOldCard(row.ID, replaced)
		}
		return nil
	})
	if err == nil {
		p.Wake(passage.ID)
	}
	return err
}
