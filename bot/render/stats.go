package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/history"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/store"
)

// Stats renders a player's record and the server's table.
func Stats(stats history.Stats) Message {
	var fields []*discordgo.MessageEmbedField
	add := func(name string, lines []string) {
		if len(lines) > 0 {
			fields = append(fields, field(name, lines...))
		}
	}
	add("Titles", titleLines(stats.Titles))
	add("Against players", byRules(stats.VersusPlayers))
	add("Against NPCs", byRules(stats.VersusNPCs))
	intro := "The record of " + personName(stats.Names, stats.Player) + " in this server."
	if fields == nil {
		intro = personName(stats.Names, stats.Player) + " has finished no duel in this server yet."
	}
	add("Head to head", standings(stats.HeadToHead, stats.Names))
	add("The server's table, without NPC duels", standings(stats.Table, stats.Names))
	add("Your tells, which only you can see", tellLines(stats.Tells))
	return Message{Embed: privateEmbed("Duel stats", []string{intro}, fields...)}
}

func titleLines(titles []store.Title) (lines []string) {
	for _, title := range titles {
		name := "A tournament in another channel"
		if title.Name != "" {
			name = bold(title.Name)
		}
		lines = append(lines, fmt.Sprintf("🏆 %s, %s", name, when(title.EndedAt)))
	}
	return lines
}

func tally(t history.Tally) string {
	said := results(t.Won, "won") + ", " + results(t.Lost, "lost")
	if t.Drew > 0 {
		said += fmt.Sprintf(", %d drawn", t.Drew)
	}
	if t.Escaped > 0 {
		said += fmt.Sprintf(", %d escaped", t.Escaped)
	}
	return said
}

func results(r history.Results, verb string) string {
	var kinds []string
	note := func(count int, kind string) {
		if count > 0 {
			kinds = append(kinds, fmt.Sprint(count, " ", kind))
		}
	}
	note(r.OnTime, "on time")
	note(r.ToFirstBlood, untilWords[pressure.UntilFirstBlood].name)
	note(r.UntilBloodied, untilWords[pressure.UntilBloodied].name)
	note(r.InTournaments, "in tournaments")
	if kinds == nil {
		return fmt.Sprint(r.All, " ", verb)
	}
	return fmt.Sprintf("%d %s (%s)", r.All, verb, strings.Join(kinds, ", "))
}

func byRules(tallies map[rules.Name]history.Tally) (lines []string) {
	for _, name := range match.RuleSets() {
		if t, played := tallies[name]; played {
			lines = append(lines, fmt.Sprintf("%s: %s", name, tally(t)))
		}
	}
	return lines
}

func standings(table []history.Standing, known server.MemberNames) (lines []string) {
	for _, row := range table {
		lines = append(lines, personName(known, row.Member)+": "+tally(row.Tally))
	}
	return lines
}

func tellLines(byRules map[rules.Name]*history.Tells) []string {
	var lines []string
	for _, name := range match.RuleSets() {
		if tells := byRules[name]; tells != nil {
			lines = append(lines, rulebookSet(name).tells(tells)...)
		}
	}
	return lines
}

func total(counts map[rules.Verb]int) int {
	sum := 0
	for _, count := range counts {
		sum += count
	}
	return sum
}

// favoured lists the moves that were played, the most played first. Moves that tie keep their order in verbs.
func favoured(label string, set ruleSet, verbs []rules.Verb, counts map[rules.Verb]int) []string {
	all := total(counts)
	if all == 0 {
		return nil
	}
	played := slices.DeleteFunc(slices.Clone(verbs), func(verb rules.Verb) bool { return counts[verb] == 0 })
	slices.SortStableFunc(played, func(a, b rules.Verb) int { return counts[b] - counts[a] })
	var shares []string
	for _, verb := range played {
		shares = append(shares, set.look(verb).name+" "+percent(float64(counts[verb])/float64(all)))
	}
	return []string{fmt.Sprintf("**%s** (%d): %s", label, all, strings.Join(shares, ", "))}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
