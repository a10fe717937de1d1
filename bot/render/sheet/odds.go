package sheet

import (
	"fmt"
	"math"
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
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
)

// Odds renders two fighters' chances.
func Odds(l lang.Language, pair odds.Pair) render.Message {
	name := pair.Setup.Rules
	display := rulesets.Rulebook(l, name)
	var method []string
	if pair.Assumed != nil {
		unknown := l.List(markdown.BoldNames(pair.Assumed, markdown.PairNameLength))
		method = append(method, l.Say("odds.assumed", lang.Text("Names", unknown)))
	}
	switch {
	case !pair.Exact:
		method = append(method, l.Say("odds.simulated",
			lang.Number("Matches", pair.Matches), lang.Count(int(math.RoundToEven(100*pair.Margin)))))
	case pair.Assumed != nil:
		method = append(method, l.Say("odds.exact_if_assumed"))
	default:
		method = append(method, l.Say("odds.exact"))
	}
	length := l.Say("odds.draw_and_length", lang.Text("Draws", finePercent(l, pair.Draw)),
		lang.Text("Rounds", story.CountRounds(l, rulesets.Must(name), pair.RoundsMedian)))
	var fields []*discordgo.MessageEmbedField
	var scaled []string
	for seat, f := range pair.Setup.Fighters {
		if hitPoints := pair.HitPoints[seat]; hitPoints.Full > 0 {
			name := markdown.ShortName(f.Name, markdown.GroupNameLength)
			scaled = append(scaled, render.Scaled(name, hitPoints.Toughness(), sheet.Toughness{Full: f.Sheet.Health}))
		}
		heading := l.Say("odds.wins", lang.Text("Fighter", markdown.ShortName(f.Name, markdown.PairNameLength)),
			lang.Text("Wins", finePercent(l, pair.Wins[seat])))
		opening := openingMix(l, display, pair.Opening[seat])
		fields = append(fields, render.Field(heading, display.WholeSheet(f.Sheet, sheet.InHealth), opening))
	}
	lines := grammar.NonEmpty(append(method, length, render.ScaleLine(l, pair.Scale, scaled)))
	unusual := game.UnusualOptions(l, display, pair.Setup.Options, pair.Pace, false)
	title := strings.Join(append([]string{l.Say("odds.title", lang.Text("Rules", string(name)))}, unusual...), " · ")
	return render.Message{Embed: render.PrivateEmbed(markdown.Escape(title), lines, fields...)}
}

// finePercent writes a share of 1 as a percentage with one decimal.
func finePercent(l lang.Language, share float64) string {
	whole, tenths, _ := strings.Cut(fmt.Sprintf("%.1f", 100*share), ".")
	return l.Say("odds.percent", lang.Text("Whole", whole), lang.Text("Tenths", tenths))
}

func openingMix(l lang.Language, display game.Display, mix []sim.Share) string {
	const roundsToOnePercent = 0.005
	var shares []string
	for _, share := range mix {
		if share.Chance >= roundsToOnePercent {
			shares = append(shares, display.MoveStyle(share.Move).Name+" "+l.Percent(share.Chance))
		}
	}
	return display.BestOpening(shares)
}
