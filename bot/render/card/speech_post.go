package card

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// sideColours edge a fighter's words. The first two go with the blue and the orange side.
var sideColours = []int{0x0072B2, 0xE69F00, 0xCC79A7, 0x009E73}

// SpeechPost renders up to so many speeches, each beside its fighter's portrait, above what came of their moves.
// It returns how many the message holds. The result comes only with the last.
func SpeechPost(l lang.Language, post view.SpeechPost, most int) (message render.Message, count int) {
	s := newScene(l, post.Scene)
	heading, n := markdown.Subtext(s.title()), s.channelNarrator(post.LinesUsed)
	before := s.storyText(n, post.Before, render.MaxContent-markdown.Length(heading)-len("\n"))
	message.Content = markdown.JoinLines(heading, before)
	for _, words := range post.Speeches {
		message.Quotes = append(message.Quotes, s.speechEmbed(words))
	}
	// The result is cut so that it always fits a message with the last speech alone.
	room := render.MaxEmbed - embedsLength(render.Message{Quotes: message.Quotes[len(message.Quotes)-1:]})
	n.LinesUsed = n.LinesUsedAfter(post.Before)
	if result := s.storyText(n, post.Result, min(room, render.MaxDescription)); result != "" {
		message.Embed = &discordgo.MessageEmbed{Color: render.ColourLapsed, Description: result}
	}
	for len(message.Quotes) > most || !embedsFit(message) {
		message.Quotes, message.Embed = message.Quotes[:len(message.Quotes)-1], nil
	}
	return message, len(message.Quotes)
}

// Blocked returns a speech post with a notice in place of its one speech, which AutoMod has refused.
func Blocked(l lang.Language, post view.SpeechPost, message render.Message) render.Message {
	s := newScene(l, post.Scene)
	notice := s.Say("words.blocked",
		lang.Text("Fighter", markdown.BoldName(s.Fighters[post.Speeches[0].Seat].Name)), s.historyCommand())
	message.Quotes = []*discordgo.MessageEmbed{{Color: render.ColourLapsed, Description: notice}}
	return message
}

func embedsFit(m render.Message) bool {
	return len(m.Outgoing().Embeds) <= render.MaxEmbeds && embedsLength(m) <= render.MaxEmbed
}

func embedsLength(m render.Message) (length int) {
	for _, embed := range m.Outgoing().Embeds {
		length += markdown.Length(embed.Description)
		if embed.Author != nil {
			length += markdown.Length(embed.Author.Name)
		}
	}
	return length
}

func (s *scene) speechEmbed(words duel.SpeechEvent) *discordgo.MessageEmbed {
	fighter := s.Fighters[words.Seat]
	name := fighter.Name
	if words.How == duel.FinishingLine {
		name = "🏆 " + name
	}
	return render.PortraitEmbed(name, fighter.Portrait, sideColours[int(fighter.Side)%len(sideColours)],
		markdown.StyledBlock(words.Text))
}

// speechQuote quotes a fighter's words. With a short name, even the longest fit a page of the history.
func (s *scene) speechQuote(words duel.SpeechEvent) string {
	name := markdown.ShortNames(s.Names(), markdown.GroupNameLength)[words.Seat]
	said := "**" + name + s.Colon() + "** " + markdown.StyledBlock(words.Text)
	return markdown.JoinLines(markdown.Quote(strings.Split(said, "\n"))...)
}

// Spoken tells a member that their fighter's words are on their way.
func Spoken(l lang.Language, spoken view.Spoken) render.Message {
	said := l.Say("words.said",
		lang.Text("Fighter", markdown.BoldName(spoken.Fighters[spoken.Seat].Name)), lang.Number("Duel", spoken.ID))
	const elsewhere = true // Words for a thread can be sent from its parent.
	return render.Notice(markdown.JoinLines(said, deliveryWarning(l, spoken.DeliveryError, spoken.Channel, elsewhere)))
}
