package card

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// Review renders a fighter's chances through a duel, and the moments that decided it.
func Review(l lang.Language, reviewed odds.Reviewed) (render.Message, error) {
	scene, r := reviewed.Scene, reviewed.Review
	round := story.RoundName(rulesets.Must(scene.Rules))
	png, err := chart.Chances{RoundName: round, Name: scene.Fighters[r.Seat].Name, Review: r}.PNG()
	if err != nil {
		return render.Message{}, err
	}

	scene.Fighters = withBriefNames(scene.Fighters)
	text := narrator(scene, markdown.GroupNameLength).Review(r)
	var fields []*discordgo.MessageEmbedField
	for _, point := range text.TurningPoints {
		fields = append(fields, render.Field(point.Heading, point.Lines...))
	}
	lines := grammar.NonEmpty([]string{text.Summary, markdown.Subtext(text.Accuracy)})
	message := render.Message{Embed: render.PrivateEmbed(fmt.Sprint("Review of duel #", scene.ID), lines, fields...)}
	message.ShowPicture(render.PNGFile(fmt.Sprint("review-", scene.ID), png))
	return message, nil
}

// reviewButtons returns the button of a finished duel's card, or none for a group.
func reviewButtons(scene view.Scene) []discordgo.MessageComponent {
	if len(scene.Fighters) != 2 {
		return nil
	}
	review := render.Button("Review", render.Grey, controlsOf(scene, rules.NoSeat).do(control.Review))
	return []discordgo.MessageComponent{review}
}
