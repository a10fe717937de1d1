package deliver

import (
	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// outgoingSpeeches is the next of a duel's speeches to be posted together.
type outgoingSpeeches struct {
	view.SpeechPost
	// stored is empty if what was left to post has been forgotten or undone since.
	stored []duel.Speech
	// duel is as it was when they were read.
	duel  *duel.Data
	to    discord.Destination
	nonce string
}

// owesSpeeches reports whether there are any to post. They must wait for the duel's first card.
func owesSpeeches(d ledger.Loaded) bool {
	return d.Data().Speeches > d.Shown.Speeches && d.Shown.Rev > 0
}

func (p *Publisher) nextSpeeches(tx *store.Tx, d ledger.Loaded) (outgoingSpeeches, error) {
	unshown, err := tx.Speeches(d.ID(), d.Shown.Speeches, rules.MaxSeats)
	next := outgoingSpeeches{duel: d.Data(), to: inChannel(d.Data().Channel, d), stored: leadingGroup(unshown)}
	if err != nil || len(unshown) == 0 {
		return next, err
	}
	archive, err := ledger.Archive(tx, d, d.Shown.Seq+1)
	if err != nil {
		return next, err
	}
	next.nonce = speechNonce(d, unshown[0])
	if next.SpeechPost, err = view.NewSpeechPost(d, next.stored, archive); err != nil {
		return next, err
	}
	next.LinesUsed, err = p.lines.usedUpTo(tx, d, d.Shown.Seq)
	return next, err
}

// leadingGroup returns the first speech, with any descriptions that were revealed together with it.
func leadingGroup(all []duel.Speech) []duel.Speech {
	count := min(len(all), 1)
	for count < len(all) && all[count].Kind == duel.Description && all[count].Seq == all[0].Seq {
		count++
	}
	return all[:count]
}

// postSpeeches posts as many as one message holds. The rest, and the card, take further passes.
func (p *Publisher) postSpeeches(speeches outgoingSpeeches) error {
	id, mark := speeches.duel.ID, speeches.markSkipped
	if len(speeches.stored) > 0 {
		count, err := p.postSome(speeches)
		p.count(err)
		switch {
		case retryable(err):
			return err
		case err != nil:
			return p.noteRefusal(id, err)
		}
		mark = func(s *deliveryState) { speeches.markPosted(s, count) }
	}
	_, err := p.markQuietly(id, mark)
	if err == nil {
		p.Wake(id)
	}
	return err
}

// postSome returns how many speeches it has dealt with. If AutoMod objects, it tries the first alone,
// and then a notice in its place. So one member's words hold up neither the others' nor the duel.
func (p *Publisher) postSome(speeches outgoingSpeeches) (count int, err error) {
	post := func(message render.Message) error {
		_, err := p.post(speeches.to, speeches.nonce, message)
		return err
	}
	blocked := func() bool { return refused(err) && deliveryErrorOf(discord.FailureOf(err)) == store.AutoMod }
	message, count := card.SpeechPost(p.config.Language(), speeches.SpeechPost, len(speeches.stored))
	err = withOrWithoutPictures(message, post)
	if blocked() && count > 1 {
		message, count = card.SpeechPost(p.config.Language(), speeches.SpeechPost, 1)
		err = withOrWithoutPictures(message, post)
	}
	if blocked() {
		err = post(card.Blocked(p.config.Language(), speeches.SpeechPost, message))
	}
	return count, err
}

func (o outgoingSpeeches) markSkipped(s *deliveryState) { s.shown.Speeches = o.duel.Speeches }

// markPosted notes that a message has so many of the speeches. The duel may have changed since they were read.
func (o outgoingSpeeches) markPosted(s *deliveryState, count int) {
	last := o.stored[count-1]
	s.shown.Speeches = last.Number
	mayBeEdited := o.duel.Terms.Cards != server.CardEveryStep && !mustPost(s.duel, s.shown)
	if mayBeEdited && s.duel.LastMessage == s.shown.Message {
		// News must not be edited in above the speeches. A card that is posted anyway keeps its nonce.
		s.duel.LastMessage = ""
	}
	if toldNews := o.Before != nil || o.Result != nil; !toldNews || s.duel.Channel != o.Channel {
		return
	}
	told := last.Seq
	if count < len(o.stored) {
		told = last.After() // The result goes with the last message of these speeches.
	}
	// The card is above this news now, so the next is a new one, and has only what comes after.
	s.replaceCard()
	s.shown.Message, s.shown.MessageFrom, s.shown.NewsFrom, s.shown.Seq = "", told, told, told
}
