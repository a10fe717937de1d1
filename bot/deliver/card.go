package deliver

import (
	"slices"

	"duelbot/bot/discord"
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// While everyone is looking, a duel's card is edited in place.
// Otherwise news goes on a new card, since edits never notify.

// outgoingCard is one revision of a duel's card, and how it is to be sent.
type outgoingCard struct {
	view.Card
	to  discord.Destination
	rev int
	// isFresh is set if the card needs a new message. Otherwise the one that is up is edited.
	isFresh bool
	// mayBeEditedLater is set if the card that is up could still be edited. The choice to post must then be saved first.
	mayBeEditedLater bool
	// hasNews is unset if the card only shows who is ready, or the like.
	hasNews bool
	nonce   string

	// The news is of the entries after newsFrom, up to lastSeq.
	newsFrom, lastSeq int
	// startsClock is set if showing the card starts the step's clock.
	startsClock bool
	// asksWithoutPing is set if the card asks somebody for a move without pinging them. A nudge may have to follow.
	asksWithoutPing bool
}

// needsCard reports whether a card should be sent now.
func needsCard(d ledger.Loaded) bool {
	return d.Data().Rev > d.Shown.Rev && !d.Data().NoCard && !d.OnlyBotAwaited()
}

// newsFrom returns the entry after which the next card's news starts. With nothing new, it is the last card's.
func newsFrom(d ledger.Loaded) int {
	if d.Data().StateSeq > d.Shown.Seq {
		return d.Shown.Seq
	}
	return d.Shown.NewsFrom
}

// archiveForCard reads the entries that the next card tells. A recap needs them all.
func archiveForCard(tx *store.Tx, d ledger.Loaded) (duel.Archive, error) {
	from := newsFrom(d) + 1
	if d.Data().Phase == duel.Finished {
		from = 0
	}
	archive, err := ledger.Archive(tx, d, from)
	if err != nil {
		return duel.Archive{}, err
	}
	archive.Earlier, err = ledger.NotableEntries(tx, d, newsFrom(d), card.RoundsOnCard)
	return archive, err
}

// mustPost reports whether a new message has been asked for, or begun, and is not known to be up.
func mustPost(data *duel.Data, shown store.ShownCard) bool {
	return max(data.PostRev, shown.PostingRev) > shown.Rev
}

func nextCard(d ledger.Loaded, archive duel.Archive, now duel.Instant) (outgoingCard, error) {
	data, shown := d.Data(), d.Shown
	content, err := view.NewCard(d, archive, newsFrom(d))
	card := outgoingCard{
		Card:        content,
		to:          inChannel(data.Channel, d),
		rev:         data.Rev,
		hasNews:     data.NewsRev > shown.Rev,
		nonce:       cardNonce(data),
		newsFrom:    newsFrom(d),
		lastSeq:     data.Seq,
		startsClock: data.ClockWaits(),
	}
	canEdit := card.Message != "" && !mustPost(data, shown)
	card.mayBeEditedLater = canEdit && (!card.hasNews || data.Terms.Cards != server.CardEveryStep)
	isInView := data.LastMessage == card.Message && d.EveryoneIsLooking(now)
	card.isFresh = !card.mayBeEditedLater || card.hasNews && !isInView
	card.choosePings(d, now)
	if card.startsClock {
		card.Deadline = now.Add(data.PerStep)
	}
	return card, err
}

// choosePings decides whom the card pings, and whether it leaves anyone who must move without a ping.
func (c *outgoingCard) choosePings(d ledger.Loaded, now duel.Instant) {
	asks := d.Data().PingRev > d.Shown.Rev && d.Data().Step > 0 && !d.Ended()
	if !c.isFresh {
		c.asksWithoutPing = asks
		return
	}
	c.Ping = membersToPing(d, c.OpensThread, now)
	if isNewOnlyForSpeeches(d) {
		away := d.Away(c.Ping, now)
		c.Ping, c.asksWithoutPing = away, asks && len(away) < len(c.Ping)
	}
}

// isNewOnlyForSpeeches reports whether a message of speeches has taken the last card's place, and nothing else,
// such as a reminder, calls for a new one. Whoever is looking needs no ping for that.
func isNewOnlyForSpeeches(d ledger.Loaded) bool {
	lastCardIsGone := d.Shown.Rev > 0 && d.Shown.Message == ""
	return d.Data().Speeches > 0 && lastCardIsGone && d.Data().PostRev <= d.Shown.Rev
}

func membersToPing(d ledger.Loaded, opensThread bool, now duel.Instant) []server.MemberID {
	members := d.MembersToPing(d.Shown.Rev, now)
	if opensThread {
		members = append(members, d.Data().Starter) // A ping also makes them a member of the thread.
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// markPosting notes that the card is about to be posted. If the bot never hears that it was,
// the next card is then posted too, and does not become an edit above this one.
func (c outgoingCard) markPosting(s *deliveryState) {
	s.shown.PostingRev = max(s.shown.PostingRev, c.rev)
}

// markShown notes that a message shows the card. The duel may have changed since the card was made.
func (c outgoingCard) markShown(s *deliveryState, message server.MessageID, now duel.Instant) {
	if s.duel.Channel != c.Channel {
		// The duel has moved to another channel, so this card is already an old one.
		s.replaced = store.OldCard{Channel: c.Channel, Message: message}
		return
	}
	if s.shown.Message != message {
		s.replaceCard()
		s.shown.MessageFrom = s.shown.Seq
	}
	s.shown.Channel, s.shown.Message, s.shown.Rev = c.Channel, message, c.rev
	s.shown.NewsFrom, s.shown.Seq, s.shown.OwesChart = c.newsFrom, c.lastSeq, c.Recap != nil
	if showsThisStep := s.duel.PingRev <= c.rev; !showsThisStep {
		return
	}
	if c.startsClock && s.duel.ClockWaits() {
		s.duel.StartClock(c.Deadline, now)
	}
	if c.asksWithoutPing {
		s.duel.ScheduleNudge(now)
	}
}
