package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/server"
)

// NegligibleDelay is too short a wait or outage to be worth moving a deadline, which takes an edit of its card.
const NegligibleDelay = 3 * time.Second

// Card is a duel as the public may know it, at one rev.
type Card struct {
	Scene
	Story
	Stakes string
	// Recap is set once the duel is finished.
	Recap *Recap
	Ping  []server.MemberID

	Rev int
	// TouchedAt and Below, the message at the foot of the channel, are as of the press that made the rev.
	// They tell the card from one of the same rev in another database.
	TouchedAt Instant
	Below     server.MessageID
	// Fresh is set if the card needs a new message, and else Message is edited.
	Fresh      bool
	WantThread bool
	// MayBeEditedLater is set if a later card could go into Message, even once this one has been posted below it.
	MayBeEditedLater bool
	// HasNews is unset if the card only shows who is ready, or the like.
	HasNews bool
	// OpensThread is set on the first card in the duel's own thread.
	OpensThread bool
	// ThreadFailed is set on the first card of a duel that must do without its own thread.
	ThreadFailed bool

	// The news is of the entries after afterSeq, up to lastSeq.
	afterSeq, lastSeq int
	// startsClock is set if showing the card starts the step's clock.
	startsClock bool
	// sparesPing is set if the card asks for a move in an edit, so that a nudge may have to follow.
	sparesPing bool
}

// Recap is what a finished duel's card looks back on.
type Recap struct {
	// Events are all of the duel's, as its cards have told them.
	Events []rules.Event
	Course
}

// Trouble returns why nothing of the duel is being sent, or "".
func (d *Duel) Trouble() Trouble { return d.row.Trouble }

// NeedsCard reports whether a card should be sent now.
func (d *Duel) NeedsCard() bool { return d.row.Rev > d.row.ShownRev && !d.onlyBotAwaited() }

// onlyBotAwaited reports whether the next step is moments away, so that this one is not worth showing.
func (d *Duel) onlyBotAwaited() bool { return d.botSeats() != 0 && d.awaitedSeats() == 0 }

// NewsAfter returns the entry after which the next card's news starts. With nothing new, it is the last card's.
func (d *Duel) NewsAfter() int {
	if d.row.StateSeq > d.row.ShownSeq {
		return d.row.ShownSeq
	}
	return d.row.CardFrom
}

// CardStart returns the first entry that the next card needs. A recap needs them all.
func (d *Duel) CardStart() int {
	if d.row.Phase == Finished {
		return 0
	}
	return d.NewsAfter() + 1
}

// Card returns the duel's card, given its archive from CardStart on, with some rounds from before NewsAfter.
func (d *Duel) Card(now Instant, archive Archive) (Card, error) {
	card := Card{
		Scene:        d.publicScene(),
		Stakes:       archive.Stakes().Text,
		Rev:          d.row.Rev,
		TouchedAt:    d.row.TouchedAt,
		Below:        d.row.LastMessage,
		Fresh:        d.needsNewMessage(now),
		WantThread:   d.row.WantThread,
		HasNews:      d.row.NewsRev > d.row.ShownRev,
		OpensThread:  d.opensThread(),
		ThreadFailed: d.row.OwedToParent == threadFailed,
		afterSeq:     d.NewsAfter(),
		lastSeq:      d.row.Seq,
		startsClock:  clockWaits(&d.row),
	}
	card.MayBeEditedLater = d.row.Message != "" && d.row.PostRev <= d.row.ShownRev &&
		(d.terms.Cards != server.CardEveryStep || !card.HasNews)
	if card.Fresh {
		card.Ping = d.toPing(now)
	} else {
		card.sparesPing = d.row.PingRev > d.row.ShownRev && d.playing()
	}
	if card.startsClock {
		card.Deadline = now.Add(d.row.PerStep)
	}
	var err error
	card.Story, err = d.story(archive, card.afterSeq, toTheEnd)
	if err != nil || d.row.Phase != Finished {
		return card, err
	}
	card.Recap, err = d.recap(archive)
	return card, err
}

func (d *Duel) needsNewMessage(now Instant) bool {
	if d.row.Message == "" || d.row.PostRev > d.row.ShownRev {
		return true
	}
	return d.row.NewsRev > d.row.ShownRev && !d.editsInPlace(now)
}

func (d *Duel) opensThread() bool {
	return d.row.OwnThread && d.row.ShownRev == 0 && d.row.Starter != ""
}

func (d *Duel) recap(archive Archive) (*Recap, error) {
	events, err := d.tell(archive, 0, toTheEnd, rules.Audience{})
	if err != nil {
		return nil, err
	}
	course, err := d.course(archive.Log)
	return &Recap{Events: events, Course: course}, err
}

// toPing lists whom the next new card pings. Whoever acted last is looking already, unless the duel has left them.
func (d *Duel) toPing(now Instant) []server.MemberID {
	members := d.newlyInvited()
	if d.row.PingRev > d.row.ShownRev {
		members = append(members, d.called()...)
		if d.row.Phase == Finished {
			members = append(members, d.away(d.mustSee(), now)...)
		}
	}
	members = slices.DeleteFunc(members, func(member server.MemberID) bool { return member == d.row.LastActor })
	if d.opensThread() {
		members = append(members, d.row.Starter) // A ping also makes them a member of the thread.
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// MarkPosting notes that the card is about to be posted. If the bot never hears that it was,
// the next card is then posted too, and does not become an edit above this one.
func (c Card) MarkPosting(row *Row) { row.PostRev = max(row.PostRev, c.Rev) }

// MarkShown notes in the duel's row, which may have changed since the card was made,
// that a message shows the card. It returns the card that must now shrink, if any.
func (c Card) MarkShown(row *Row, message server.MessageID, now Instant) (replaced ReplacedCard) {
	if row.Channel != c.Channel {
		// The duel has moved to another channel, so this card is already the old one.
		return ReplacedCard{Channel: c.Channel, Message: message}
	}
	if row.Message != message {
		replaced = AsOldCard(row)
		row.MessageFrom = row.ShownSeq
	}
	if c.ThreadFailed && row.OwedToParent == threadFailed {
		row.OwedToParent = ""
	}
	row.Message, row.ShownRev = message, c.Rev
	row.CardFrom, row.ShownSeq = c.afterSeq, c.lastSeq
	showsThisStep := row.PingRev <= c.Rev
	if c.startsClock && clockWaits(row) && showsThisStep {
		c.startClock(row, now)
	}
	if c.sparesPing && showsThisStep {
		row.NudgeAt = now.Add(briskWithin)
		row.DueAt = min(row.DueAt, row.NudgeAt)
	}
	return replaced
}

// AsOldCard returns the card that is up, as it will be once it is replaced.
func AsOldCard(row *Row) ReplacedCard {
	return ReplacedCard{
		Channel:  row.Channel,
		Message:  row.Message,
		AfterSeq: row.MessageFrom,
		// A card that was only posted again has repeated the news of the one before, which keeps it.
		NewsSeq: max(row.CardFrom, row.MessageFrom),
		LastSeq: row.ShownSeq,
	}
}

// startClock keeps the deadline that the card shows, unless the card was long on its way.
func (c Card) startClock(row *Row, now Instant) {
	row.Deadline = c.Deadline
	if fair := now.Add(row.PerStep); fair > c.Deadline.Add(NegligibleDelay) {
		row.Deadline = fair
		row.Rev++
	}
	row.DueAt = min(row.DueAt, nextAlarm(row.Clock))
}
