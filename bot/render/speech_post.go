package render

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/roster"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
)

// sideColours edge a fighter's words. The first two go with the blue and the orange side.
var sideColours = []int{0x0072B2, 0xE69F00, 0xCC79A7, 0x009E73}

// SpeechPost renders up to so many utterances, each beside its fighter's portrait, above what came of their moves.
// It returns how many the message holds. The result comes only with the last.
func SpeechPost(p view.SpeechPost, most int) (message Message, count int) {
	heading := subtext(cardTitle(p.Scene))
	message.Content = joinLines(heading, tale(p.Scene, p.Before, maxContent-units(heading)-len("\n")))
	if result := tale(p.Scene, p.Result, maxDescription); result != "" {
		message.Embed = &discordgo.MessageEmbed{Color: colourLapsed, Description: result}
	}
	for _, words := range p.Speeches {
		message.Quotes = append(message.Quotes, utteranceEmbed(p.Scene, words))
	}
	// A message with one utterance always has room for the result.
	for len(message.Quotes) > most || !embedsFit(message) {
		message.Quotes, message.Embed = message.Quotes[:len(message.Quotes)-1], nil
	}
	return message, len(message.Quotes)
}

// Blocked returns a passage's message with a notice in place of its one utterance, which AutoMod has refused.
func Blocked(p view.SpeechPost, message Message) Message {
	notice := fmt.Sprintf("⚠️ This server's AutoMod blocked the words of %s. They are in %s.",
		bold(p.Fighters[p.Speeches[0].Seat].Name), historyCommand(p.Scene))
	message.Quotes = []*discordgo.MessageEmbed{{Color: colourLapsed, Description: notice}}
	return message
}

func embedsFit(m Message) bool {
	embeds, used := m.Outgoing().Embeds, 0
	for _, embed := range embeds {
		used += units(embed.Description)
		if embed.Author != nil {
			used += units(embed.Author.Name)
		}
	}
	return len(embeds) <= maxEmbeds && used <= maxEmbed
}

func utteranceEmbed(scene view.Scene, words duel.SpeechEvent) *discordgo.MessageEmbed {
	fighter := scene.Fighters[words.Seat]
	name := fighter.Name
	if words.How == duel.FinishingLine {
		name = "🏆 " + name
	}
	return wordsEmbed(name, fighter.Portrait, sideColours[int(fighter.Side)%len(sideColours)], proseBlock(words.Text))
}

// wordsEmbed puts a text beside a portrait, under a name. Discord reads no Markdown in that.
func wordsEmbed(name, portrait string, colour int, text string) *discordgo.MessageEmbed {
	return &discordgo.MessageEmbed{
		Author:      &discordgo.MessageEmbedAuthor{Name: clip(plainText(name), maxTitle)},
		Thumbnail:   thumbnail(portrait),
		Color:       colour,
		Description: text,
	}
}

func thumbnail(link string) *discordgo.MessageEmbedThumbnail {
	if link == "" {
		return nil
	}
	return &discordgo.MessageEmbedThumbnail{URL: roster.WithoutSignature(link)}
}

// utteranceLine quotes a fighter's words, on one line.
func utteranceLine(scene view.Scene, words duel.SpeechEvent, nameLength int) string {
	return fmt.Sprintf("> **%s:** %s", shortNames(scene.Names(), nameLength)[words.Seat], prose(words.Text))
}

// Spoken tells a member that their fighter's words are on their way.
func Spoken(spoken view.Spoken) Message {
	said := fmt.Sprintf("Said as %s, in duel #%d.", bold(spoken.Fighters[spoken.Seat].Name), spoken.ID)
	const elsewhere = true // Words for a thread can be sent from its parent.
	return Notice(joinLines(said, cardError(spoken.DeliveryError, spoken.Channel, elsewhere)))
}

// hasFinisher reports whether there is a winner for whom a member can write from the card.
func hasFinisher(scene view.Scene) bool {
	return !scene.NoWords && slices.ContainsFunc(scene.Fighters, func(f duel.Fighter) bool {
		return f.Result == duel.Won && (f.Member != "" || f.NPC && scene.GM != "")
	})
}
