package card

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// confirmationWithOffers is confirmation for a question about ending the fight, which an offer could do instead.
// The offer is for a seat or, for rules.NoSeat, for whichever of the member's the duel picks.
func (p panel) confirmationWithOffers(
	question string, action control.Action, arg string, seat rules.Seat,
) render.Message {
	c, hint := p.controlsFor(seat), lang.Key("offer.hint")
	buttons := []discordgo.MessageComponent{
		p.button("offer.button.surrender", render.Blue, c.with(control.AskOffer, string(duel.Surrender))),
		p.button("offer.button.truce", render.Blue, c.with(control.AskOffer, string(duel.Truce))),
	}
	switch {
	case p.TournamentName != "":
		buttons, hint = buttons[:1], "offer.hint_without_truce"
	case seat == rules.NoSeat:
		hint = "offer.hint_for_gm"
	}
	return p.confirmation(markdown.JoinLines(question, markdown.Subtext(p.Say(hint))), action, arg, buttons...)
}

// OfferForm renders the modal in which a fighter's terms are written.
func OfferForm(l lang.Language, of view.Scene, seat rules.Seat, kind duel.OfferKind) render.Message {
	s := newScene(l, of)
	title, label, hint := lang.Key("offer.form.title"), lang.Key("offer.form.label"), lang.Key("offer.form.hint")
	if kind == duel.Truce {
		title, label, hint = "offer.form.title_of_truce", "offer.form.label_of_truce", "offer.form.hint_of_truce"
	}
	modal := discord.Modal{
		Title:       s.formTitle(seat, s.Say(title)),
		Label:       s.Say(label),
		Placeholder: s.Say(hint),
		MaxLength:   duel.MaxOfferLength,
		Required:    true,
	}
	return withForm(s.Say("offer.form.too_late"), modal, s.controlsFor(seat).with(control.MakeOffer, string(kind)))
}

// offerLines has the open offer, whole, and who can accept it until when.
func (s *scene) offerLines() []string {
	if s.Offer == nil {
		return nil
	}
	waiting := s.Say("offer.waits", lang.Text("Members", render.MentionAll(s.Language, s.Offer.Awaited)),
		lang.Count(len(s.Offer.Awaited)), lang.Text("Round", s.roundName()), lang.Number("Number", s.Offer.LastRound))
	told := s.narrator(nameLength(s.Heading)).Tell([]rules.Event{s.Offer.Offered})
	return append(told[0].Lines, markdown.Subtext(waiting))
}

// withoutOpenOffer leaves out of a story the offer that offerLines shows below it.
func (s *scene) withoutOpenOffer(events []rules.Event) []rules.Event {
	if s.Offer == nil {
		return events
	}
	return slices.DeleteFunc(slices.Clone(events), func(event rules.Event) bool {
		offered, is := event.(match.Offered)
		return is && offered == s.Offer.Offered
	})
}

// offerButtons returns the answers to the open offer that a member has.
func (s *scene) offerButtons(rights duel.OfferRights) (buttons []discordgo.MessageComponent) {
	if s.Offer == nil {
		return nil
	}
	c, seq := s.controlsFor(rules.NoSeat), strconv.Itoa(s.Offer.Seq)
	if rights.MayAccept {
		buttons = append(buttons, s.button("offer.button.accept", render.Green, c.with(control.AcceptOffer, seq)))
	}
	if rights.MayRefuse {
		buttons = append(buttons, s.button("offer.button.refuse", render.Grey, c.with(control.RefuseOffer, seq)))
	}
	if rights.MayWithdraw {
		buttons = append(buttons, s.button("offer.button.withdraw", render.Grey, c.with(control.WithdrawOffer, seq)))
	}
	return buttons
}

// isAboutOffer reports whether an event is an offer of terms, or what became of one.
func isAboutOffer(event rules.Event) bool {
	switch event.(type) {
	case match.Offered, match.OfferRefused, match.OfferWithdrawn, match.TermsAgreed:
		return true
	}
	return false
}
