package duel

// An offer proposes to end a duel on terms. It waits beside the fight: it voids no choice, and moves no clock.

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// The limits of offers. docs/reference/limits.md has them too.
const (
	MaxOfferLength   = 300
	MaxOffersPerSide = 3
)

// Offer is a fighter's proposal to end the duel. Its words are kept beside the log, so that they can be forgotten.
type Offer struct {
	// Seq is that of the entry which made it. Its buttons carry that, and so can answer no other offer.
	Seq  int        `json:"seq"`
	Seat rules.Seat `json:"seat"`
	// Side outlasts the seat, which an undo can take from a latecomer.
	Side   rules.Side      `json:"side"`
	Author server.MemberID `json:"author,omitempty"`
	Text   string          `json:"text,omitempty"`
	// Winner is the other side, or rules.NoSide for a truce.
	Winner rules.Side `json:"winner"`
	// LastRound is the one at whose end it lapses. ClosedIn is the round in which it was answered or withdrawn, if any.
	LastRound int  `json:"last_round"`
	Closed    bool `json:"closed,omitempty"`
	ClosedIn  int  `json:"closed_in,omitempty"`
	// Agreed holds the seats for which it has been accepted so far.
	Agreed rules.Seats `json:"agreed,omitempty"`
	// PingRev is the revision whose card notifies those who must answer, or 0.
	PingRev int `json:"ping_rev,omitempty"`
}

// OfferKind is what an offer makes of the duel's result. Its spelling is part of a custom id.
type OfferKind string

// With a Surrender the offerer's side loses, and a Truce is a draw.
const (
	Surrender OfferKind = "surrender"
	Truce     OfferKind = "truce"
)

func (o *Offer) entry(gm match.Intervention) match.Entry {
	return match.Entry{GM: gm, Seat: o.Seat, Winner: o.Winner}
}

// ConsiderOffer returns the fighter for whom the actor would make an offer. For rules.NoSeat it picks one.
func (d *Duel) ConsiderOffer(actor server.Actor, at rules.Seat, kind OfferKind) (rules.Seat, error) {
	if err := d.Allow(actor, ToOffer); err != nil {
		return rules.NoSeat, err
	}
	theirs := d.offerers(d.participantOf(actor))
	if at == rules.NoSeat {
		at = d.leaderAmong(theirs)
	}
	switch {
	case !theirs.Has(at):
		return rules.NoSeat, refusal.NotYoursToOffer
	case kind == Truce && d.inTournament():
		return rules.NoSeat, refusal.NoTruceInTournament
	}
	return at, d.checkRoomToOffer(d.data.Seats[at].Side)
}

// leaderAmong prefers a fighter who is the only one of their name, so that a captain speaks and not one of the minions.
func (d *Duel) leaderAmong(seats rules.Seats) rules.Seat {
	alone := d.seatsWhere(func(s *Seat) bool { return d.npcsNamed(s.SheetKey).Len() == 1 })
	return cmp.Or(seats&alone, seats).First()
}

// checkRoomToOffer keeps offers from being used to pester. The wait also keeps an offer
// from being swapped for another under the thumb of somebody who is about to accept it.
func (d *Duel) checkRoomToOffer(side rules.Side) error {
	earlier := d.offersOf(side)
	switch {
	case d.openOffer() != nil:
		return refusal.OfferIsOpen
	case len(earlier) >= MaxOffersPerSide:
		return refusal.TooManyOffers.With(lang.Number("Limit", MaxOffersPerSide))
	case len(earlier) > 0 && earlier[len(earlier)-1].ClosedIn == d.roundInPlay():
		return refusal.OfferTooSoon
	}
	return nil
}

func (d *Duel) offersOf(side rules.Side) []Offer {
	return slices.DeleteFunc(slices.Clone(d.data.Offers), func(offer Offer) bool { return offer.Side != side })
}

func (d *Duel) roundInPlay() int { return d.match.Progress().Rounds + 1 }

// MakeOffer puts a fighter's terms to the other side. They stand until the end of the next round,
// so that even a foe who has moved already gets to choose once more with them in view.
func (d *Duel) MakeOffer(call Call, at rules.Seat, kind OfferKind, text string) error {
	at, err := d.ConsiderOffer(call.Actor, at, kind)
	if err != nil {
		return err
	}
	if text, err = cleanWords(refusal.OfferTooLong, text, MaxOfferLength); err != nil {
		return err
	}
	if text == "" {
		return refusal.NothingToSay
	}
	lineup := d.match.Lineup()
	offer := Offer{
		Seat: at, Side: lineup[at].Side, Author: call.Actor.ID, Text: text,
		Winner: rules.NoSide, LastRound: d.roundInPlay() + 1,
	}
	if kind != Truce {
		offer.Winner = lineup[lineup.Enemies(at).First()].Side
	}
	if err := d.apply(call, offer.entry(match.Offer)); err != nil {
		return err
	}
	d.postCard(call)
	offer.Seq = d.data.Seq
	if isFirst := len(d.offersOf(offer.Side)) == 0; isFirst {
		offer.PingRev = d.data.Rev
	}
	d.data.Offers = append(d.data.Offers, offer)
	return nil
}

// AcceptOffer agrees to the offer that an entry made. With the last agreement that it needs, the duel ends.
func (d *Duel) AcceptOffer(call Call, seq int) error {
	offer, err := d.offerToAnswer(call.Actor, seq)
	if err != nil {
		return err
	}
	theirs := d.seatsSpokenForBy(call.Actor.ID)
	switch {
	case offer.Author == call.Actor.ID:
		return refusal.OwnOffer
	case theirs&d.yetToAgree(offer) == 0:
		return refusal.AlreadyAgreed
	}
	offer.Agreed |= theirs
	if d.mustAgree(offer.Seat, offer.Author)&^offer.Agreed != 0 {
		d.editCard(call)
		return nil
	}
	d.closeOffer(offer)
	return d.apply(call, offer.entry(match.AcceptOffer))
}

// RefuseOffer turns down the offer that an entry made.
func (d *Duel) RefuseOffer(call Call, seq int) error {
	offer, err := d.offerToAnswer(call.Actor, seq)
	if err != nil {
		return err
	}
	if offer.Author == call.Actor.ID {
		return refusal.OwnOffer
	}
	theirs := d.seatsSpokenForBy(call.Actor.ID) & d.mustAgree(offer.Seat, offer.Author)
	d.closeOffer(offer)
	return d.apply(call, match.Entry{GM: match.Refuse, Seat: d.leaderAmong(theirs)})
}

// WithdrawOffer takes back the actor's own offer.
func (d *Duel) WithdrawOffer(call Call, seq int) error {
	offer, err := d.offerToAnswer(call.Actor, seq)
	if err != nil {
		return err
	}
	if offer.Author != call.Actor.ID {
		return refusal.NotYoursToAnswer
	}
	d.closeOffer(offer)
	return d.apply(call, match.Entry{GM: match.Withdraw, Seat: offer.Seat})
}

func (d *Duel) offerToAnswer(actor server.Actor, seq int) (*Offer, error) {
	if err := d.Allow(actor, ToAnswerOffer); err != nil {
		return nil, err
	}
	offer := d.openOffer()
	if offer.Seq != seq {
		return nil, refusal.OfferIsGone
	}
	return offer, nil
}

// openOffer returns the offer that can be accepted now, or nil.
// One lapses by itself when its time is over, when its author no longer fights, or when nobody is left to answer it.
func (d *Duel) openOffer() *Offer {
	if len(d.data.Offers) == 0 || d.data.Phase != Live {
		return nil
	}
	last := &d.data.Offers[len(d.data.Offers)-1]
	if last.Closed || d.roundInPlay() > last.LastRound || d.mustAgree(last.Seat, last.Author) == 0 {
		return nil
	}
	return last
}

func (d *Duel) closeOffer(offer *Offer) { offer.Closed, offer.ClosedIn = true, d.roundInPlay() }

// closeLapsedOffer keeps an offer from coming back with a fighter whom a GM raises again.
func (d *Duel) closeLapsedOffer() {
	if len(d.data.Offers) > 0 && d.openOffer() == nil {
		d.data.Offers[len(d.data.Offers)-1].Closed = true
	}
}

// undoOffers closes any open offer, which would be for another fight than its author saw.
// It erases the words of those that are undone, which still count towards their side's limit.
func (d *Duel) undoOffers() {
	for i := range d.data.Offers {
		offer := &d.data.Offers[i]
		offer.Closed, offer.ClosedIn = true, 0
		if slices.Contains(d.changes.Undone, offer.Seq) {
			offer.Text, d.changes.ErasesOffers = "", true
		}
	}
}

// eraseOffersOf takes a member's id and words out of their offers, which still count towards their side's limit.
func (d *Duel) eraseOffersOf(member server.MemberID) {
	for i := range d.data.Offers {
		if offer := &d.data.Offers[i]; offer.Author == member {
			offer.Author, offer.Text = "", ""
		}
	}
}

// offerTextAt returns the words of the last offer up to an entry. That is the one which the entry makes or accepts.
func (d *Duel) offerTextAt(seq int) string {
	for _, offer := range slices.Backward(d.data.Offers) {
		if offer.Seq <= seq {
			return offer.Text
		}
	}
	return ""
}
