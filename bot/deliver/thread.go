package deliver

import (
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// openThread moves a duel into a thread of its own. If Discord refuses the thread, is slow,
// or leaves it in doubt, the duel stays where it is, and its card says so.
func (p *Publisher) openThread(first outgoingCard) error {
	// Saving the failure first means that a bot which is killed before it hears the answer asks for no second thread.
	if _, err := p.mark(first.ID, func(s *deliveryState) { s.duel.DoWithoutThread() }); err != nil {
		return err
	}
	name := card.ThreadName(p.config.Language(), first.Card)
	thread, err := p.config.Channels.StartThread(p.ctx, first.to, name, p.config.EditPatience)
	p.count(err)
	if err != nil {
		p.config.Log.Warn("thread not opened; the duel stays in its channel", "duel", first.ID, "cause", err)
		return nil
	}
	_, err = p.mark(first.ID, func(s *deliveryState) { s.duel.MoveToThread(server.ChannelID(thread)) })
	return err
}

// owesNote reports whether the parent of a duel's own thread has yet to get a link to it, or its result.
// A tournament's board does both for its duels.
func owesNote(d ledger.Loaded) bool {
	data := d.Data()
	owesResult := data.Phase == duel.Finished && d.Shown.ResultStep != data.Step
	return data.OwnThread && data.Tournament == 0 && (!d.Shown.LinkPosted || owesResult)
}

// postNote tells the parent of a duel's own thread. If Discord refuses, the thread still has it all.
func (p *Publisher) postNote(d ledger.Loaded) error {
	words, err := ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (map[int]duel.Words, error) {
		return tx.Words(d.ID())
	})
	if err != nil {
		return err
	}
	note := view.NewThreadNote(d, duel.Archive{Words: words})
	_, err = p.post(inChannel(note.Home, d), noteNonce(note), card.ThreadNote(p.config.Language(), note))
	p.count(err)
	if retryable(err) {
		return err
	}
	if err != nil {
		p.config.Log.Warn("note refused", "duel", note.ID, "cause", err)
	}
	_, err = p.mark(note.ID, func(s *deliveryState) {
		s.shown.LinkPosted = true // A result has the link in it too.
		if note.IsResult {
			s.shown.ResultStep = note.Step
		}
	})
	return err
}
