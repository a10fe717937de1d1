package card

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/render"
	"duelbot/bot/service/play"
	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Redrawn tells whoever asked for a duel's status where its card is, or why it is not there.
func Redrawn(l lang.Language, status play.Status) render.Message {
	p := status.Panel
	if p.DeliveryError != "" {
		return Panel(l, p)
	}
	notice := fmt.Sprintf("Duel #%d's card is at the foot of %s.", p.ID, render.ChannelLink(p.Channel))
	if !status.CardIsUp {
		notice = fmt.Sprintf("⏳ Discord has not taken duel #%d's card yet. I keep trying.", p.ID)
	}
	if p.Mine == 0 && !p.Powers {
		return render.Notice(notice)
	}
	return panelUnder(notice, p)
}

// List renders a server's unfinished duels.
func List(l lang.Language, list play.List) render.Message {
	if list.Total == 0 {
		return render.Notice("No duel is open in this server. Start one with `/duel start`.")
	}
	var lines []string
	section := ""
	for _, d := range list.Duels {
		if sectionOf(d) != section {
			section = sectionOf(d)
			lines = append(lines, section)
		}
		card := render.MessageLink(d.Guild, d.Channel, d.Message)
		lines = append(lines, fmt.Sprintf("[#%d](%s) %s · %s", d.ID, card, Versus(lang.English(), d.Heading), progress(d.Scene)))
	}
	if list.Elsewhere > 0 {
		lines = append(lines, fmt.Sprintf("🔒 %d in other channels. `/duel list` shows them there.", list.Elsewhere))
	}
	return render.Message{Embed: render.PrivateEmbed(grammar.Count(list.Total, "open duel"), lines)}
}

func sectionOf(d view.Listing) string {
	switch {
	case d.WaitsForMe:
		return "__Waiting for you__"
	case d.Mine:
		return "__Yours, waiting for someone else__"
	}
	return "__Others in this server__"
}

func progress(scene view.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return "a lobby, open to join"
	case scene.Match == nil:
		return "an open challenge"
	case scene.Phase == duel.Pending:
		return "not yet accepted"
	}
	said := fmt.Sprintf("%s, %s", scene.Rules, strings.ToLower(game.CurrentRound(roundName(scene), scene.Match)))
	if scene.Deadline != 0 {
		said += ", due " + markdown.RelativeTime(scene.Deadline)
	}
	return said
}
