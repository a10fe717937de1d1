package card

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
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
	return p.storyText(n, p.withoutOpenOffer(p.News), room)
}

// foesDescriptions returns what was written for the member's target, and then for other foes whom they have just
// had to do with. Once they have chosen their move, only a panel that they ask for has it.
func (p panel) foesDescriptions() []duel.SpeechEvent {
	hasChosen := p.betweenMoves() && p.shared.SealedMove(p.Seat).Verb != ""
	if p.Mine == 0 || len(p.shared.Descriptions) == 0 || hasChosen {
		return nil
	}
	var target rules.Seats
	if len(p.Fighters) == 2 {
		target = p.everyone()
	} else if foe := p.shared.Foe(); foe != rules.NoSeat {
		target = rules.SeatsOf(foe)
	}
	ownSide := p.Mine | p.Match.Lineup.OnSide(p.Fighters[p.Mine.First()].Side)
	var descriptions []duel.SpeechEvent
	for _, foes := range []rules.Seats{target, p.display.DealtWith(p.Mine, p.News) &^ target} {
		for _, words := range p.shared.Descriptions {
			if (foes &^ ownSide).Has(words.Seat) {
				descriptions = append(descriptions, words)
			}
		}
	}
	return descriptions
}

func (p panel) quotedDescriptions() string {
	var lines []string
	for _, words := range p.foesDescriptions() {
		lines = append(lines, p.speechQuote(words))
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
