package card

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
)

// news tells the member's part of what has just happened, by the rules alone. The card has the story.
func (p panel) news(room int) string {
	isPartOfGroup := len(p.Fighters) > 2 && !p.hasNoCardInView()
	if len(p.News) == 0 || isPartOfGroup && p.Powers && p.Mine == 0 {
		return ""
	}
	n := p.narrator(nameLength(p.Heading))
	n.Style, n.NumbersFollow, n.EndingFollows = story.FactsOnly, true, true
	if isPartOfGroup {
		n.Only = p.Mine
	}
	return p.storyText(n, p.News, room)
}

// foesDescriptions returns what was written for the foes whom the member has just had to do with.
func (p panel) foesDescriptions() []duel.SpeechEvent {
	if p.Mine == 0 || len(p.shared.Descriptions) == 0 {
		return nil
	}
	foes := p.display.DealtWith(p.Mine, p.News)
	if foe := p.shared.Foe(); foe != rules.NoSeat {
		foes = foes.With(foe)
	}
	if len(p.Fighters) == 2 {
		foes = p.everyone()
	}
	foes &^= p.Mine | p.Match.Lineup.OnSide(p.Fighters[p.Mine.First()].Side)
	return slices.DeleteFunc(slices.Clone(p.shared.Descriptions), func(e duel.SpeechEvent) bool { return !foes.Has(e.Seat) })
}

func (p panel) quotedDescriptions() string {
	var lines []string
	for _, words := range p.foesDescriptions() {
		text := p.shared.BoldNames[words.Seat] + ": " + markdown.StyledBlock(words.Text)
		lines = append(lines, markdown.Quote(strings.Split(text, "\n"))...)
	}
	return strings.Join(lines, "\n")
}

// descriptionEmbeds has as many of the descriptions as leave room for the news. The channel has them all.
func (p panel) descriptionEmbeds() []*discordgo.MessageEmbed {
	var message render.Message
	for _, words := range p.foesDescriptions() {
		message.Quotes = append(message.Quotes, p.speechEmbed(words))
		if embedsLength(message) > render.MaxEmbed-2*minRoomForNews || len(message.Quotes) == render.MaxEmbeds {
			message.Quotes = message.Quotes[:len(message.Quotes)-1]
		}
	}
	// A panel gets edited, and an edit while a portrait is still loading can break its buttons.
	return message.WithoutPictures().Quotes
}
