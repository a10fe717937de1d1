package match

import "duelbot/rules"

// An offer of terms changes nothing in a match until it is accepted. Who may make one, and who must
// agree to it, is for the duel to say. No event stores an offer's text, so that it can be forgotten.

// Offered is a fighter's offer to end the match on terms.
type Offered struct {
	Seat rules.Seat `json:"seat"`
	// Truce is set if nobody is to win. Otherwise the fighter's side is to lose.
	Truce bool   `json:"truce,omitempty"`
	Text  string `json:"-"`
}

// OfferRefused is a fighter turning down the last offer.
type OfferRefused struct {
	Seat rules.Seat `json:"seat"`
}

// OfferWithdrawn is a fighter taking back their own.
type OfferWithdrawn struct {
	Seat rules.Seat `json:"seat"`
}

// TermsAgreed is the offer of Seat being accepted. The match ends with it.
type TermsAgreed struct {
	Seat rules.Seat `json:"seat"`
	Text string     `json:"-"`
}

// Kind implements rules.Event.
func (Offered) Kind() rules.EventKind { return "offered" }

// Kind implements rules.Event.
func (OfferRefused) Kind() rules.EventKind { return "offer_refused" }

// Kind implements rules.Event.
func (OfferWithdrawn) Kind() rules.EventKind { return "offer_withdrawn" }

// Kind implements rules.Event.
func (TermsAgreed) Kind() rules.EventKind { return "terms_agreed" }

func (t *Transition) offer(entry Entry) error {
	t.Events = append(t.Events, Offered{Seat: entry.Seat, Truce: entry.Winner == rules.NoSide, Text: entry.Text})
	return t.checkWinner(entry.Winner)
}

func (t *Transition) agree(entry Entry) error {
	t.Events = append(t.Events, TermsAgreed{Seat: entry.Seat, Text: entry.Text})
	return t.stop(entry.Winner, OnTerms)
}
