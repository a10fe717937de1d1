package render

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/history"
	"duelbot/rules/sim"
)

// Odds renders two fighters' chances.
func Odds(odds history.Odds) Message {
	name := odds.Setup.Rules
	set := ruleSets[name]
	method := "Exact, if both play as well as the game can be played."
	if !odds.Exact {
		method = fmt.Sprintf("Simulated, not exact: %d matches of master against master, so give or take %.0f points.",
			odds.Matches, 100*odds.Margin)
	}
	length := fmt.Sprintf("A draw: %.1f%%. Half of these fights are over within %s.",
		100*odds.Draw, countRounds(name, odds.RoundsMedian))
	var fields []*discordgo.MessageEmbedField
	for seat, f := range odds.Setup.Fighters {
		heading := fmt.Sprintf("%s wins %.1f%%", shortName(f.Name, pairName), 100*odds.Wins[seat])
		fields = append(fields, field(heading, set.wholeSheet(f.Sheet), openingMix(set, odds.Opening[seat])))
	}
	title := append([]string{"Odds in " + string(name)}, unusualOptions(name, odds.Setup.Options, false)...)
	return Message{Embed: privateEmbed(Escape(strings.Join(title, " · ")), []string{method, length}, fields...)}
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
