package duel

// This file says who may make an offer of terms, and who must agree to it.

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func (d *Duel) allowOffer(who participant) error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	switch {
	case who.writesFor == 0:
		return d.whyCannotWriteForAnyone(who)
	case d.data.Phase == Pending:
		return refusal.OfferBeforeFight
	case who.writesFor&d.match.Lineup().InFight() == 0:
		return refusal.NotYoursToOffer
	case d.offerers(who) == 0:
		return refusal.NobodyToAnswerOffer
	}
	return d.allowWriting(who)
}

// allowAnswerToOffer asks for no right to write, since an answer has no words of the member's own.
func (d *Duel) allowAnswerToOffer(who participant) error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	switch rights := d.offerRightsOf(who); {
	case d.openOffer() == nil:
		return refusal.OfferIsGone
	case !rights.MayRefuse && !rights.MayWithdraw:
		return refusal.NotYoursToAnswer
	}
	return nil
}

// offerers returns the fighters for whom a member can make an offer that somebody could accept.
func (d *Duel) offerers(who participant) rules.Seats {
	if d.data.Phase != Live {
		return 0
	}
	var seats rules.Seats
	for at := range who.writesFor.All() {
		if d.mustAgree(at, who.id) != 0 {
			seats = seats.With(at)
		}
	}
	return seats
}

// mustAgree returns the seats whose agreement a member's offer for a fighter needs, or 0 if it cannot be made.
// Those are the foes, and the allies too, since the duel ends for them as well.
// A GM needs no ally's leave to make or accept one, as they could end the duel anyway.
func (d *Duel) mustAgree(at rules.Seat, author server.MemberID) rules.Seats {
	own := d.seatsSpokenForBy(author)
	if !own.Has(at) {
		return 0
	}
	lineup := d.match.Lineup()
	others := lineup.InFight() &^ own &^ d.seatsWhere(func(s *Seat) bool { return d.speakerFor(s) == "" })
	foes := others & lineup.Enemies(at)
	if foes == 0 || author == d.data.GM || foes&d.seatsSpokenForBy(d.data.GM) != 0 {
		return foes
	}
	return others
}

// yetToAgree returns the seats that an open offer waits for. If the last of them has left the fight
// without an answer, the rest are asked again, so that somebody's press can still end the duel.
func (d *Duel) yetToAgree(offer *Offer) rules.Seats {
	needed := d.mustAgree(offer.Seat, offer.Author)
	return cmp.Or(needed&^offer.Agreed, needed)
}

// speakerFor returns who answers offers for a seat: its member, or else the GM. The bot cannot judge words.
func (d *Duel) speakerFor(s *Seat) server.MemberID { return cmp.Or(s.Member, d.data.GM) }

// seatsSpokenForBy returns the fighters still in the fight for whom a member answers offers.
func (d *Duel) seatsSpokenForBy(member server.MemberID) rules.Seats {
	theirs := d.seatsWhere(func(s *Seat) bool { return member != "" && d.speakerFor(s) == member })
	return theirs & d.match.Lineup().InFight()
}

// speakersFor lists who answers offers for the seats, each once.
func (d *Duel) speakersFor(seats rules.Seats) []server.MemberID {
	var members []server.MemberID
	for at := range seats.All() {
		if member := d.speakerFor(&d.data.Seats[at]); !slices.Contains(members, member) {
			members = append(members, member)
		}
	}
	return members
}
