package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/sim"
)

// Stats renders a player's record and the server's table.
func Stats(stats duel.Stats) Message {
	var fields []*discordgo.MessageEmbedField
	add := func(name string, lines []string) {
		if len(lines) > 0 {
			fields = append(fields, field(name, lines...))
		}
	}
	add("Against players", byRules(stats.VersusPlayers))
	add("Against NPCs", byRules(stats.VersusNPCs))
	intro := "The record of " + mention(stats.Player) + " in this server."
	if fields == nil {
		intro = mention(stats.Player) + " has finished no duel in this server yet."
	}
	add("Head to head", standings(stats.HeadToHead))
	add("The server's table, without NPC duels", standings(stats.Table))
	if stats.Tells != nil {
		add("Your tells, which only you can see", tells(stats.Tells))
	}
	return Message{Embed: privateEmbed("Duel stats", []string{intro}, fields...)}
}

func tally(t duel.Tally) string {
	said := fmt.Sprintf("%d won, %d lost", t.Won, t.Lost)
	if t.OnTime > 0 {
		said += fmt.Sprintf(" (%d on time)", t.OnTime)
	}
	if t.Drew > 0 {
		said += fmt.Sprintf(", %d drawn", t.Drew)
	}
	if t.Escaped > 0 {
		said += fmt.Sprintf(", %d escaped", t.Escaped)
	}
	return said
}

func byRules(tallies map[rules.Name]duel.Tally) (lines []string) {
	for _, name := range match.RuleSets() {
		if t, played := tallies[name]; played {
			lines = append(lines, fmt.Sprintf("%s: %s", name, tally(t)))
		}
	}
	return lines
}

func standings(table []duel.Standing) (lines []string) {
	for _, row := range table {
		lines = append(lines, mention(row.Member)+": "+tally(row.Tally))
	}
	return lines
}

func tells(t *duel.Tells) []string {
	lines := slices.Concat(
		favoured("Your actions", t.Actions), favoured("After being hit", t.AfterHit),
		favoured("Your throws", t.Throws), favoured("After losing a throw", t.AfterLoss))
	if throws := total(t.Throws); throws > 0 {
		lines = append(lines, fmt.Sprintf("You threw a shape that held half your bids or more in %d of %d throws.", t.ThrewTopBid, throws))
	}
	return lines
}

type move interface {
	~uint8
	fmt.Stringer
}

func total[Move move](counts map[Move]int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func favoured[Move move](label string, counts map[Move]int) []string {
	if len(counts) == 0 {
		return nil
	}
	var shares []string
	for _, m := range slices.SortedFunc(maps.Keys(counts), func(a, b Move) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		shares = append(shares, story.Title(m.String())+" "+percent(float64(counts[m])/float64(total(counts))))
	}
	return []string{fmt.Sprintf("**%s** (%d): %s", label, total(counts), strings.Join(shares, ", "))}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Odds renders two fighters' chances.
func Odds(odds duel.Odds) Message {
	name := odds.Setup.Rules
	method := "Exact, if both play as well as the game can be played."
	if !odds.Exact {
		method = fmt.Sprintf("Simulated, not exact: %d matches of master against master, so give or take %.0f points.", odds.Matches, 100*odds.Margin)
	}
	lines := []string{method, fmt.Sprintf("A draw: %.1f%%. Half of these fights are over within %s.",
		100*odds.Draw, story.Count(odds.RoundsMedian, strings.ToLower(story.RoundName(name))))}
	var fields []*discordgo.MessageEmbedField
	for seat, f := range odds.Setup.Fighters {
		fields = append(fields, field(fmt.Sprintf("%s wins %.1f%%", shortName(f.Name, pairName), 100*odds.Wins[seat]),
			wholeSheet(name, f.Sheet), openingMix(name, odds.Opening[seat])))
	}
	title := strings.Join(append([]string{"Odds in " + string(name)}, unusualOptions(name, odds.Setup.Options)...), " · ")
	return Message{Embed: privateEmbed(Escape(title), lines, fields...)}
}

func openingMix(name rules.Name, mix []sim.Share) string {
	var shares []string
	for _, share := range mix {
		if share.Chance >= 0.005 {
			shares = append(shares, moveName(share.Move)+" "+percent(share.Chance))
		}
	}
	if name == rules.Swords {
		return "Best first bid, with a blind of 2 on rock and 1 on paper: " + strings.Join(shares, "; ")
	}
	return "Best opening: " + strings.Join(shares, ", ")
}
