package sheet

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/odds"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules/lang"
	"duelbot/rules/sim"
)

// Odds renders two fighters' chances.
func Odds(l lang.Language, pair odds.Pair) render.Message {
	name := pair.Setup.Rules
	display := rulesets.Rulebook(lang.English(), name)
	var method []string
	if pair.Assumed != nil {
		method = append(method, fmt.Sprintf(
			"⚠️ No sheet that you can use is called %s, so all that you did not give is the default.",
			grammar.List(markdown.BoldNames(pair.Assumed, markdown.PairNameLength))))
	}
	switch {
	case !pair.Exact:
		method = append(method, fmt.Sprintf(
			"Simulated, not exact: %d matches of master against master, so give or take %.0f points.",
			pair.Matches, 100*pair.Margin))
	case pair.Assumed != nil:
		method = append(method, "These are the chances of the sheets below, under best play.")
	default:
		method = append(method, "Exact, if both play as well as the game can be played.")
	}
	length := fmt.Sprintf("A draw: %.1f%%. Half of these fights are over within %s.",
		100*pair.Draw, story.CountRounds(lang.English(), rulesets.Must(name), pair.RoundsMedian))
	var fields []*discordgo.MessageEmbedField
	for seat, f := range pair.Setup.Fighters {
		heading := fmt.Sprintf("%s wins %.1f%%", markdown.ShortName(f.Name, markdown.PairNameLength), 100*pair.Wins[seat])
		fields = append(fields, render.Field(heading, display.WholeSheet(f.Sheet), openingMix(display, pair.Opening[seat])))
	}
	unusual := game.UnusualOptions(lang.English(), display, pair.Setup.Options, pair.Pace, false)
	title := strings.Join(append([]string{"Odds in " + string(name)}, unusual...), " · ")
	return render.Message{Embed: render.PrivateEmbed(markdown.Escape(title), append(method, length), fields...)}
}

func openingMix(display game.Display, mix []sim.Share) string {
	const roundsToOnePercent = 0.005
	var shares []string
	for _, share := range mix {
		if share.Chance >= roundsToOnePercent {
			shares = append(shares, display.MoveStyle(share.Move).Name+" "+grammar.Percent(share.Chance))
		}
	}
	return display.BestOpening(shares)
}
