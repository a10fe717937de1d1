package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/store"
)

// NegligibleDelay is too short a wait or outage to be worth moving a deadline, which takes an edit of its card.
const NegligibleDelay = 3 * time.Second

// Card is a duel as the public may know it, at one rev.
type Card struct {
	Scene
	Stakes string
	// Events is what happened since the card before.
	Events []rules.Event
	Ping   []store.MemberID

	Rev int
	// Fresh is set if the card needs a new message, and else Message is edited.
	Fresh      bool
	WantThread bool

	// The card tells the entries after afterSeq, up to lastSeq.
	afterSeq, lastSeq int
	// startsClock is set if showing the card starts the step's clock.
	startsClock bool
}

// Trouble returns why nothing of the duel is being sent, or "".
func (d *Duel) Trouble() store.Trouble { return d.row.Trouble }

// NeedsCard reports whether a card should be sent now.
func (d *Duel) NeedsCard() bool {
	// While only the bot is awaited, the next card is moments away and will tell it all.
	onlyBotAwaited := d.botSeats() != 0 && d.awaitedSeats() == 0
	return d.row.Rev > d.row.ShownRev && !onlyBotAwaited
}

// CardStart returns the first entry that the next card tells. With nothing new, it tells what the last one did.
func (d *Duel) CardStart() int {
	if d.row.StateSeq > d.row.ShownSeq {
		return d.row.ShownSeq + 1
	}
	return d.row.CardFrom + 1
}

// Card returns the duel's card, given its archive from CardStart on.
func (d *Duel) Card(now store.Instant, archive Archive) (Card, error) {
	public := rules.Audience{}
	card := Card{
		Scene:       d.scene(public),
		Stakes:      archive.Stakes().Text,
		Ping:        d.toPing(),
		Rev:         d.row.Rev,
		Fresh:       d.row.PostRev > d.row.ShownRev || d.row.Message == "",
		WantThread:  d.row.WantThread,
		afterSeq:    d.CardStart() - 1,
		lastSeq:     d.row.Seq,
		startsClock: clockWaits(&d.row),
	}
	if card.startsClock {
		card.Deadline = now.Add(d.row.PerStep)
	}
	events, err := archive.Events()
	if err != nil {
		return Card{}, err
	}
	card.Events = d.match.Tell(events, public)
	return card, nil
}

// toPing lists whom the next card pings. Whoever acted last is looking already.
func (d *Duel) toPing() []store.MemberID {
	members := d.newlyInvited()
	if d.row.PingRev > d.row.ShownRev {
		members = append(members, d.called()...)
	}
	members = slices.DeleteFunc(members, func(member store.MemberID) bool { return member == d.row.LastActor })
	slices.Sort(members)
	return slices.Compact(members)
}

// MarkShown notes in the duel's row, which may have changed since the card was made, that
// a message shows the card. It returns the message that must now lose its controls, if any.
func (c Card) MarkShown(row *store.Duel, message store.MessageID, now store.Instant) (replaced store.MessageID) {
	if row.Channel != c.Channel {
		return message // The duel has moved to another channel, so this card is already the old one.
	}
	if row.Message != message {
		replaced = row.Message
	}
	row.Message, row.ShownRev = message, c.Rev
	row.CardFrom, row.ShownSeq = c.afterSeq, c.lastSeq
	showsThisStep := row.PingRev <= c.Rev
	if c.startsClock && clockWaits(row) && showsThisStep {
		c.startClock(row, now)
	}
	return replaced
}

// startClock keeps the deadline that the card shows, unless the card was long on its way.
func (c Card) startClock(row *store.Duel, now store.Instant) {
	row.Deadline = c.Deadline
	if fair := now.Add(row.PerStep); fair > c.Deadline.Add(NegligibleDelay) {
		row.Deadline = fair
		row.Rev++
	}
	row.DueAt = min(row.DueAt, nextAlarm(row.Clock))
}
