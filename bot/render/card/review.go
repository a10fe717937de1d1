package card

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/odds"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules/lang"
)

// Review renders a fighter's chances through a duel, and the moments that decided it.
func Review(l lang.Language, reviewed odds.Reviewed) (render.Message, error) {
	l = l.SwitchTo(reviewed.Scene.LanguageCode)
	scene, r := newScene(l, reviewed.Scene), reviewed.Review
	round := story.RoundName(l, scene.ruleSet)
	png, err := chart.Chances{Language: l, RoundName: round, Name: scene.Fighters[r.Seat].Name, Review: r}.PNG()
	if err != nil {
		return render.Message{}, err
	}

	scene.Fighters = withBriefNames(scene.Fighters)
	text := scene.narrator(markdown.GroupNameLength).Review(r)
	var fields []*discordgo.MessageEmbedField
	for _, point := range text.TurningPoints {
		fields = append(fields, render.Field(point.Heading, point.Lines...))
	}
	lines := grammar.NonEmpty([]string{text.Summary, markdown.Subtext(text.Accuracy)})
	title := l.Say("review.title", lang.Number("Duel", scene.ID))
	message := render.Message{Embed: render.PrivateEmbed(title, lines, fields...)}
	message.ShowPicture(render.PNGFile(fmt.Sprint("review-", scene.ID), png))
	return message, nil
}
