package duel

import (
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func offer(kind OfferKind) func(*Duel, Call) error {
	return func(d *Duel, call Call) error { return d.MakeOffer(call, rules.NoSeat, kind, "Spare the horse.") }
}

func answer(method func(*Duel, Call, int) error, seq int) func(*Duel, Call) error {
	return func(d *Duel, call Call) error { return method(d, call, seq) }
}

func lastOfferSeq(d *Duel) int { return d.data.Offers[len(d.data.Offers)-1].Seq }

func acceptTerms(d *Duel, call Call) error { return d.AcceptOffer(call, lastOfferSeq(d)) }

func refuseTerms(d *Duel, call Call) error { return d.RefuseOffer(call, lastOfferSeq(d)) }

func withdrawTerms(d *Duel, call Call) error { return d.WithdrawOffer(call, lastOfferSeq(d)) }

func (t *table) wantResults(want ...Result) {
	t.Helper()
	var got []Result
	for _, s := range t.row.Seats {
		got = append(got, s.Result)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the results are %q, want %q", got, want)
	}
}

func liveChallenge(t *testing.T, request Request) *table {
	return challenge(t, request).round("defend", "defend")
}

// twoOnTwo has Ayla and Brann fight Cass and the co-GM, without a GM.
func twoOnTwo(t *testing.T) *table {
	tb := open(t, ayla, Request{Skirmish: true})
	for i, player := range []server.Actor{ayla, brann, cass, coGM} {
		tb.do(player, func(d *Duel, call Call) error { return d.Join(call, Player{Person: player.Person}, rules.Side(i/2)) })
	}
	return tb.do(ayla, (*Duel).Begin)
}

func TestAcceptedTermsAreALossOrADraw(t *testing.T) {
	liveChallenge(t, Request{}).do(ayla, offer(Surrender)).do(brann, acceptTerms).wantResults(Lost, Won)
	liveChallenge(t, Request{}).do(ayla, offer(Truce)).do(brann, acceptTerms).wantResults(Drew, Drew)
}

func TestOnlyTheOtherSideAccepts(t *testing.T) {
	tb := refereed(t, Request{}).round("defend", "defend").do(ayla, offer(Truce))
	tb.wantRefusal(tb.try(ayla, acceptTerms), refusal.OwnOffer)
	for _, other := range []server.Actor{cass, gm, manager} {
		tb.wantRefusal(tb.try(other, acceptTerms), refusal.NotYoursToAnswer)
		tb.wantRefusal(tb.try(other, refuseTerms), refusal.NotYoursToAnswer)
	}
}

func TestAnOfferLapsesAtTheEndOfTheNextRound(t *testing.T) {
	tb := liveChallenge(t, Request{}).do(ayla, offer(Truce)).round("defend", "defend")
	if tb.load().PublicScene().Offer == nil {
		t.Error("the offer is gone after one round")
	}
	tb.wantRefusal(tb.round("defend", "defend").try(brann, acceptTerms), refusal.OfferIsGone)
	tb.do(ayla, offer(Truce))
}

func TestAnOfferLapsesWhenItsFighterChangesHands(t *testing.T) {
	tb := refereed(t, Request{}).round("defend", "defend").do(ayla, offer(Surrender)).do(gm, assign("Ayla", &cass.Person))
	tb.wantRefusal(tb.try(brann, acceptTerms), refusal.OfferIsGone)
}

func TestAnAcceptNeverLandsOnAnotherOffer(t *testing.T) {
	tb := liveChallenge(t, Request{}).do(ayla, offer(Surrender))
	acceptFirst := answer((*Duel).AcceptOffer, lastOfferSeq(tb.load()))
	tb.do(ayla, withdrawTerms).round("defend", "defend").do(ayla, offer(Truce))
	tb.wantRefusal(tb.try(brann, acceptFirst), refusal.OfferIsGone)
}

func TestOffersCannotPester(t *testing.T) {
	tb := liveChallenge(t, Request{})
	for made := range MaxOffersPerSide {
		tb.show()
		tb.now = tb.now.Add(time.Hour)
		pinged := tb.do(ayla, offer(Truce)).show()
		if isFirst := made == 0; slices.Contains(pinged, brann.ID) != isFirst {
			t.Errorf("offer %d pings %v", made+1, pinged)
		}
		tb.wantRefusal(tb.try(ayla, offer(Truce)), refusal.OfferIsOpen)
		tb.do(brann, refuseTerms)
		if made+1 < MaxOffersPerSide {
			tb.wantRefusal(tb.try(ayla, offer(Truce)), refusal.OfferTooSoon)
		}
		tb.round("defend", "defend")
	}
	tb.wantRefusal(tb.try(ayla, offer(Truce)), refusal.TooManyOffers)
	tb.do(brann, offer(Truce))
}

func TestARefusalCanBeFollowedByACounterOffer(t *testing.T) {
	tb := liveChallenge(t, Request{}).do(ayla, offer(Truce)).do(brann, refuseTerms)
	tb.do(brann, offer(Surrender)).do(ayla, acceptTerms).wantResults(Won, Lost)
}

func TestAnOfferLeavesTheClockAndSealedChoicesAlone(t *testing.T) {
	tb := liveChallenge(t, minute).do(ayla, choose("heavy"))
	tb.show()
	deadline := tb.row.Deadline
	tb.wait(30*time.Second).do(brann, offer(Truce)).show()
	if tb.row.Deadline != deadline || tb.load().sealedBy(0).Verb != "heavy" {
		t.Errorf("the deadline has moved by %d ms, or Ayla's choice is void", tb.row.Deadline-deadline)
	}
	tb.wait(30*time.Second).do(ayla, pressing((*Duel).Claim)).wantResults(Won, Lost)
}

func TestEveryoneStillFightingMustAgree(t *testing.T) {
	tb := twoOnTwo(t).do(ayla, offer(Surrender)).do(cass, acceptTerms)
	tb.wantRefusal(tb.try(cass, acceptTerms), refusal.AlreadyAgreed)
	tb.do(coGM, acceptTerms).wantResults("", "", "", "")
	tb.do(brann, acceptTerms).wantResults(Lost, Lost, Won, Won)

	tb = twoOnTwo(t).do(ayla, offer(Surrender)).do(cass, acceptTerms).do(brann, refuseTerms)
	tb.wantRefusal(tb.try(coGM, acceptTerms), refusal.OfferIsGone)
}

func TestAnOfferCanStillBeAcceptedOnceTheLastToAnswerHasLeft(t *testing.T) {
	tb := twoOnTwo(t).do(ayla, offer(Truce)).do(cass, acceptTerms).do(brann, acceptTerms)
	tb.do(coGM, pressing((*Duel).Yield)).do(cass, acceptTerms).wantResults(Drew, Drew, Drew, Drew)
}

func TestTheGMSpeaksForTheBotsNPCs(t *testing.T) {
	skirmish := func() *table {
		return open(t, gm, Request{Skirmish: true}, "Wolf").do(ayla, join).do(brann, join).do(gm, (*Duel).Begin)
	}
	skirmish().do(ayla, offer(Surrender)).do(gm, acceptTerms).wantResults(Lost, Lost, Won)
	skirmish().do(gm, offer(Surrender)).do(ayla, acceptTerms).do(brann, acceptTerms).wantResults(Won, Won, Lost)
}

func TestNoOfferIsMadeThatNobodyCouldAccept(t *testing.T) {
	practice := open(t, ayla, Request{}, "Wolf")
	practice.wantRefusal(practice.try(ayla, offer(Truce)), refusal.NobodyToAnswerOffer)
	pending := challenge(t, Request{})
	pending.wantRefusal(pending.try(ayla, offer(Truce)), refusal.OfferBeforeFight)
}

func TestTermsMustSaySomethingAndNotTooMuch(t *testing.T) {
	tb := liveChallenge(t, Request{})
	for text, reason := range map[string]*refusal.Refusal{
		"\u200b": refusal.NothingToSay, strings.Repeat("a", MaxOfferLength+1): refusal.OfferTooLong,
	} {
		tb.wantRefusal(tb.try(ayla, func(d *Duel, call Call) error { return d.MakeOffer(call, 0, Truce, text) }), reason)
	}
}

func TestUndoTakesBackAgreedTermsAndNoRoundWithThem(t *testing.T) {
	tb := refereed(t, Request{}).round("defend", "defend").do(ayla, offer(Surrender)).do(brann, acceptTerms)
	tb.do(gm, tb.undo).wantResults("", "")
	if rounds := tb.load().match.Progress().Rounds; rounds != 1 {
		t.Errorf("%d rounds stand, want 1", rounds)
	}
	tb.wantRefusal(tb.try(brann, acceptTerms), refusal.OfferIsGone)
	tb.do(ayla, offer(Truce)).do(gm, tb.undo)
	tb.wantRefusal(tb.try(brann, acceptTerms), refusal.OfferIsGone)
}
