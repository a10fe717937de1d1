package card

import (
	"fmt"
	"slices"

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
func SpeechPost(l lang.Language, p view.SpeechPost, most int) (message render.Message, count int) {
	heading := markdown.Subtext(cardTitle(p.Scene))
	message.Content = markdown.JoinLines(heading,
		eventsText(p.Scene, p.Before, render.MaxContent-markdown.Length(heading)-len("\n")))
	if result := eventsText(p.Scene, p.Result, render.MaxDescription); result != "" {
		message.Embed = &discordgo.MessageEmbed{Color: render.ColourLapsed, Description: result}
	}
	for _, words := range p.Speeches {
		message.Quotes = append(message.Quotes, speechEmbed(p.Scene, words))
	}
	// A message with one speech always has room for the result.
	for len(message.Quotes) > most || !embedsFit(message) {
		message.Quotes, message.Embed = message.Quotes[:len(message.Quotes)-1], nil
	}
	return message, len(message.Quotes)
}

// Blocked returns a speech post with a notice in place of its one speech, which AutoMod has refused.
func Blocked(l lang.Language, p view.SpeechPost, message render.Message) render.Message {
	notice := fmt.Sprintf("⚠️ This server's AutoMod blocked the words of %s. They are in %s.",
		markdown.BoldName(p.Fighters[p.Speeches[0].Seat].Name), historyCommand(p.Scene))
	message.Quotes = []*discordgo.MessageEmbed{{Color: render.ColourLapsed, Description: notice}}
	return message
}

func embedsFit(m render.Message) bool {
	embeds, used := m.Outgoing().Embeds, 0
	for _, embed := range embeds {
		used += markdown.Length(embed.Description)
		if embed.Author != nil {
			used += markdown.Length(embed.Author.Name)
		}
	}
	return len(embeds) <= render.MaxEmbeds && used <= render.MaxEmbed
}

func speechEmbed(scene view.Scene, words duel.SpeechEvent) *discordgo.MessageEmbed {
	fighter := scene.Fighters[words.Seat]
	name := fighter.Name
	if words.How == duel.FinishingLine {
		name = "🏆 " + name
	}
	return render.PortraitEmbed(name, fighter.Portrait, sideColours[int(fighter.Side)%len(sideColours)],
		markdown.StyledBlock(words.Text))
}

// speechLine quotes a fighter's words, on one line.
func speechLine(scene view.Scene, words duel.SpeechEvent, nameLength int) string {
	return fmt.Sprintf("> **%s:** %s", markdown.ShortNames(scene.Names(), nameLength)[words.Seat],
		markdown.Styled(words.Text))
}

// Spoken tells a member that their fighter's words are on their way.
func Spoken(l lang.Language, spoken view.Spoken) render.Message {
	said := fmt.Sprintf("Said as %s, in duel #%d.", markdown.BoldName(spoken.Fighters[spoken.Seat].Name), spoken.ID)
	const elsewhere = true // Words for a thread can be sent from its parent.
	return render.Notice(markdown.JoinLines(said, deliveryWarning(spoken.DeliveryError, spoken.Channel, elsewhere)))
}

// hasFinisher reports whether there is a winner for whom a member can write from the card.
func hasFinisher(scene view.Scene) bool {
	return !scene.NoWords && slices.ContainsFunc(scene.Fighters, func(f duel.Fighter) bool {
		return f.Result == duel.Won && (f.Member != "" || f.NPC && scene.GM != "")
	})
}
