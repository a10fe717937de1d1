package render

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/duel"
	"duelbot/store"
)

// sideColours edge a fighter's words. The first two go with the blue and the orange side.
var sideColours = []int{0x0072B2, 0xE69F00, 0xCC79A7, 0x009E73}

// Passage renders fighters' words, each beside their portrait, above what came of their moves.
// It returns how many of the words the message holds. The result comes only with the last.
func Passage(p duel.Passage) (message Message, count int) {
	message = passageWithoutWords(p)
	for _, words := range p.Words {
		message.Words = append(message.Words, utteranceEmbed(p.Scene, words))
	}
	// A message with one fighter's words always has room for the result.
	for !embedsFit(message) {
		message.Words, message.Embed = message.Words[:len(message.Words)-1], nil
	}
	return message, len(message.Words)
}

// BlockedPassage is Passage for when the server's AutoMod has refused the words.
func BlockedPassage(p duel.Passage) Message {
	message := passageWithoutWords(p)
	notice := "⚠️ This server's AutoMod blocked some fighters' words. They are in " + historyCommand(p.Scene) + "."
	message.Words = []*discordgo.MessageEmbed{{Color: colourLapsed, Description: notice}}
	return message
}

func passageWithoutWords(p duel.Passage) Message {
	heading := subtext(cardTitle(p.Scene))
	message := Message{Content: joinLines(heading, tale(p.Scene, p.Before, maxContent-units(heading)-len("\n")))}
	if result := tale(p.Scene, p.Result, maxDescription); result != "" {
		message.Embed = &discordgo.MessageEmbed{Color: colourLapsed, Description: result}
	}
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

func utteranceEmbed(scene duel.Scene, words duel.Utterance) *discordgo.MessageEmbed {
	fighter := scene.Fighters[words.Seat]
	name := fighter.Name
	if words.Form == store.FinishingLine {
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
	return &discordgo.MessageEmbedThumbnail{URL: link}
}

// utteranceLine quotes a fighter's words, on one line.
func utteranceLine(scene duel.Scene, words duel.Utterance, nameLength int) string {
	return fmt.Sprintf("> **%s:** %s", shortName(scene.Fighters[words.Seat].Name, nameLength), prose(words.Text))
}

// Spoken tells a member that their fighter's words are on their way.
func Spoken(spoken duel.Spoken) Message {
	said := fmt.Sprintf("Said as %s, in duel #%d", bold(spoken.Fighters[spoken.Seat].Name), spoken.ID)
	if spoken.Elsewhere {
		said += ", in " + channelLink(spoken.Channel)
	}
	return Notice(joinLines(said+".", troubles[spoken.Trouble]))
}

// hasFinisher reports whether there is a winner for whom a member can write.
func hasFinisher(scene duel.Scene) bool {
	return slices.ContainsFunc(scene.Fighters, func(f duel.Fighter) bool {
		return f.Result == store.Won && (f.Member != "" || f.NPC && scene.GM != "")
	})
}
