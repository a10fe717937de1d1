package deliver

import (
	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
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

// postPassage posts as much of a passage as one message holds. The rest, and the card, take further passes.
func (p *Publisher) postPassage(passage duel.Passage) error {
	if len(passage.Utterances) == 0 {
		return p.markPassage(passage.ID, func(row *duel.Row) duel.ReplacedCard {
			passage.MarkSkipped(row)
			return duel.ReplacedCard{}
		})
	}
	count, err := p.postSome(passage)
	p.count(err)
	switch {
	case retryable(err):
		return err
	case err != nil:
		return p.noteRefusal(passage.ID, err)
	}
	return p.markPassage(passage.ID, func(row *duel.Row) duel.ReplacedCard { return passage.MarkPosted(row, count) })
}

// postSome returns how many utterances it has dealt with. If AutoMod objects, it tries the first alone,
// and then a notice in its place. So one member's words hold up neither the others' nor the duel.
func (p *Publisher) postSome(passage duel.Passage) (count int, err error) {
	post := func(message render.Message) error {
		_, err := p.post(passage.Channel, passageNonce(passage), message)
		return err
	}
	blocked := func() bool { return refused(err) && troubleOf(discord.FailureOf(err)) == duel.AutoMod }
	message, count := render.Passage(passage, len(passage.Utterances))
	err = withOrWithoutPictures(message, post)
	if blocked() && count > 1 {
		message, count = render.Passage(passage, 1)
		err = withOrWithoutPictures(message, post)
	}
	if blocked() {
		err = post(render.Blocked(passage, message))
	}
	return count, err
}

func (p *Publisher) markPassage(id duel.ID, mark func(*duel.Row) (replaced duel.ReplacedCard)) error {
	_, err := p.writeRow(id, func(tx *store.Tx, row *duel.Row) error {
		if replaced := mark(row); replaced.Message != "" {
			return tx.AddOldCard(id, replaced)
		}
		return nil
	})
	if err == nil {
		p.Wake(id)
	}
	return err
}
