package render

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/odds"
	"duelbot/bot/text/story"
	"duelbot/rules/sim"
)

// Odds renders two fighters' chances.
func Odds(pair odds.Pair) Message {
	name := pair.Setup.Rules
	set := rulebookSet(name)
	var method []string
	if pair.Assumed != nil {
		method = append(method, fmt.Sprintf(
			"⚠️ No sheet that you can use is called %s, so all that you did not give is the default.",
			story.List(boldNames(pair.Assumed, pairName))))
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
		100*pair.Draw, countRounds(name, pair.RoundsMedian))
	var fields []*discordgo.MessageEmbedField
	for seat, f := range pair.Setup.Fighters {
		heading := fmt.Sprintf("%s wins %.1f%%", shortName(f.Name, pairName), 100*pair.Wins[seat])
		fields = append(fields, field(heading, set.wholeSheet(f.Sheet), openingMix(set, pair.Opening[seat])))
	}
	title := append([]string{"Odds in " + string(name)}, unusualOptions(name, pair.Setup.Options, pair.Pace, false)...)
	return Message{Embed: privateEmbed(Escape(strings.Join(title, " · ")), append(method, length), fields...)}
}

func openingMix(set ruleSet, mix []sim.Share) string {
	const roundsToOnePercent = 0.005
	var shares []string
	for _, share := range mix {
		if share.Chance >= roundsToOnePercent {
			shares = append(shares, set.look(share.Move).name+" "+percent(share.Chance))
		}
	}
	return set.bestOpening(shares)
}
