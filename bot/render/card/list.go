package card

import (
	"fmt"

	"duelbot/bot/render"
	"duelbot/bot/service/play"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Redrawn tells whoever asked for a duel's status where its card is, or why it is not there.
func Redrawn(l lang.Language, status play.Status) render.Message {
	p := newPanel(l, status.Panel)
	if p.shared.DeliveryError != "" {
		return p.render()
	}
	notice := p.Say("list.card_is_up", p.number(), lang.Text("Channel", render.ChannelLink(p.Channel)))
	if !status.CardIsUp {
		notice = p.Say("list.card_is_late", p.number())
	}
	if p.Mine == 0 && !p.Powers {
		return render.Notice(notice)
	}
	return p.renderWithNotice(notice)
}

// List renders a server's unfinished duels.
func List(l lang.Language, list play.List) render.Message {
	if list.Total == 0 {
		return render.Notice(l.Say("list.empty"))
	}
	var lines []string
	var section lang.Key
	for _, d := range list.Duels {
		if sectionOf(d) != section {
			section = sectionOf(d)
			lines = append(lines, "__"+l.Say(section)+"__")
		}
		card := render.MessageLink(d.Guild, d.Channel, d.Message)
		lines = append(lines, fmt.Sprintf("[#%d](%s) %s · %s", d.ID, card, Versus(l, d.Heading), progress(l, d.Scene)))
	}
	if list.Elsewhere > 0 {
		lines = append(lines, l.Say("list.elsewhere", lang.Number("Duels", list.Elsewhere)))
	}
	return render.Message{Embed: render.PrivateEmbed(l.Say("list.title", lang.Count(list.Total)), lines)}
}

func sectionOf(d view.Listing) lang.Key {
	switch {
	case d.WaitsForMe:
		return "list.waiting_for_you"
	case d.Mine:
		return "list.waiting_for_others"
	}
	return "list.others"
}

// progress says in a few words how far an unfinished duel has got.
func progress(l lang.Language, of view.Scene) string {
	of.LanguageCode = l.Code() // A list is in one language.
	s := newScene(l, of)
	switch {
	case s.isLobby():
		return s.Say("list.lobby")
	case s.Match == nil:
		return s.Say("list.open_challenge")
	case s.Phase == duel.Pending:
		return s.Say("list.not_accepted")
	}
	round := string(s.Rules) + ", " + s.round(s.Match.Rounds+1)
	if s.Deadline == 0 {
		return round
	}
	return round + ", " + s.Say("list.due", lang.Text("Time", markdown.RelativeTime(s.Deadline)))
}
