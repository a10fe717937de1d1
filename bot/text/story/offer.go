package story

import (
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// offerLine tells an offer of terms, or what became of it. Each is part of the story, and so is told in every style.
// It returns "" for any other event.
func (n Narrator) offerLine(event rules.Event) string {
	switch e := event.(type) {
	case match.Offered:
		key := lang.Key("offer.made")
		if e.Truce {
			key = "offer.made_of_truce"
		}
		return n.EventLine("🕊️", n.Say(key, n.Name("Fighter", e.Seat), lang.Text("Terms", n.ownWords(e.Text))), "")
	case match.OfferRefused:
		return n.EventLine("🚫", n.Say("offer.is_refused", n.Name("Fighter", e.Seat)), "")
	case match.OfferWithdrawn:
		return n.EventLine("🚫", n.Say("offer.is_withdrawn", n.Name("Fighter", e.Seat)), "")
	case match.TermsAgreed:
		return n.EventLine("🤝",
			n.Say("offer.is_accepted", n.Name("Fighter", e.Seat), lang.Text("Terms", n.ownWords(e.Text))), "")
	}
	return ""
}
