package duel

// This file says what cards and panels may know of an offer of terms, and who must hear of it.

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// OpenOffer is an offer that can be accepted, as anyone may know it.
type OpenOffer struct {
	match.Offered
	Seq, LastRound int
	// Awaited lists the members who have yet to agree.
	Awaited []server.MemberID
}

func (d *Duel) publicOffer() *OpenOffer {
	offer := d.openOffer()
	if offer == nil {
		return nil
	}
	return &OpenOffer{
		Offered:   match.Offered{Seat: offer.Seat, Truce: offer.Winner == rules.NoSide, Text: offer.Text},
		Seq:       offer.Seq,
		LastRound: offer.LastRound,
		Awaited:   d.speakersFor(d.yetToAgree(offer)),
	}
}

// OfferRights is what a member can do about offers.
type OfferRights struct {
	// For holds the fighters for whom they can make one.
	For rules.Seats
	// These are about the open offer.
	MayAccept, MayRefuse, MayWithdraw bool
}

func (d *Duel) offerRightsOf(who participant) OfferRights {
	var rights OfferRights
	if who.writing == writingAllowed {
		rights.For = d.offerers(who)
	}
	if offer := d.openOffer(); offer != nil {
		theirs := d.seatsSpokenForBy(who.id)
		rights.MayAccept = theirs&d.yetToAgree(offer) != 0
		rights.MayRefuse = theirs&d.mustAgree(offer.Seat, offer.Author) != 0
		rights.MayWithdraw = offer.Author == who.id
	}
	return rights
}

// membersToPingForOffer lists who must hear of an offer that is newer than a revision.
func (d *Duel) membersToPingForOffer(shownRev int, now Instant) []server.MemberID {
	if offer := d.openOffer(); offer != nil && offer.PingRev > shownRev {
		return d.Away(d.speakersFor(d.yetToAgree(offer)), now)
	}
	return nil
}

// seatsThatAgreed is 0 unless an open offer has been accepted by some, and waits for others.
func (d *Duel) seatsThatAgreed() rules.Seats {
	if offer := d.openOffer(); offer != nil {
		return offer.Agreed
	}
	return 0
}
