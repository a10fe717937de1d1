package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/view"
	"duelbot/rules"
)

// Review renders a fighter's chances through a duel, and the moments that decided it.
func Review(reviewed odds.Reviewed) (Message, error) {
	scene, r := reviewed.Scene, reviewed.Review
	png, err := chart.Chances{Rules: scene.Rules, Name: scene.Fighters[r.Seat].Name, Review: r}.PNG()
	if err != nil {
		return Message{}, err
	}

	scene.Fighters = withCallNames(scene.Fighters)
	text := narrator(scene, groupName).Review(r)
	var fields []*discordgo.MessageEmbedField
	for _, moment := range text.Moments {
		fields = append(fields, field(moment.Heading, moment.Lines...))
	}
	lines := nonEmpty([]string{text.Summary, text.Total, subtext(text.Accuracy)})
	message := Message{Embed: privateEmbed(fmt.Sprint("Review of duel #", scene.ID), lines, fields...)}
	message.showPicture(pngFile(fmt.Sprint("review-", scene.ID), png))
	return message, nil
}

// reviewButtons returns the button of a finished duel's card, or none for a group.
func reviewButtons(scene view.Scene) []discordgo.MessageComponent {
	if len(scene.Fighters) != 2 {
		return nil
	}
	return []discordgo.MessageComponent{button("Review", grey, controlsOf(scene, rules.NoSeat).do(control.Review))}
}
