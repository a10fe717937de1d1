package past

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/history"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/store"
)

// Stats renders a player's record and the server's table.
func Stats(l lang.Language, stats history.Stats) render.Message {
	var fields []*discordgo.MessageEmbedField
	add := func(name string, lines []string) {
		if len(lines) > 0 {
			fields = append(fields, render.Field(name, lines...))
		}
	}
	add("Titles", titleLines(stats.Titles))
	add("Against players", byRules(stats.VersusPlayers))
	add("Against NPCs", byRules(stats.VersusNPCs))
	intro := "The record of " + render.MemberName(stats.Names, stats.Player) + " in this server."
	if fields == nil {
		intro = render.MemberName(stats.Names, stats.Player) + " has finished no duel in this server yet."
	}
	add("Head to head", standings(stats.HeadToHead, stats.Names))
	add("The server's table, without NPC duels", standings(stats.Table, stats.Names))
	add("Your tells, which only you can see", tellLines(stats.Tells))
	return render.Message{Embed: render.PrivateEmbed("Duel stats", []string{intro}, fields...)}
}

func titleLines(titles []store.Title) (lines []string) {
	for _, title := range titles {
		name := "A tournament in another channel"
		if title.Name != "" {
			name = markdown.BoldName(title.Name)
		}
		lines = append(lines, fmt.Sprintf("🏆 %s, %s", name, markdown.RelativeTime(title.EndedAt)))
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
	note(r.ToFirstBlood, story.UntilName(lang.English(), pressure.UntilFirstBlood))
	note(r.UntilBloodied, story.UntilName(lang.English(), pressure.UntilBloodied))
	note(r.InTournaments, "in tournaments")
	if kinds == nil {
		return fmt.Sprint(r.All, " ", verb)
	}
	return fmt.Sprintf("%d %s (%s)", r.All, verb, strings.Join(kinds, ", "))
}

func byRules(tallies map[rules.Name]history.Tally) (lines []string) {
	for _, name := range rulesets.Names() {
		if t, played := tallies[name]; played {
			lines = append(lines, fmt.Sprintf("%s: %s", name, tally(t)))
		}
	}
	return lines
}

func standings(table []history.Standing, known server.MemberNames) (lines []string) {
	for _, row := range table {
		lines = append(lines, render.MemberName(known, row.Member)+": "+tally(row.Tally))
	}
	return lines
}

func tellLines(byRules map[rules.Name]*history.Tells) []string {
	var lines []string
	for _, name := range rulesets.Names() {
		if tells := byRules[name]; tells != nil {
			lines = append(lines, rulesets.Rulebook(lang.English(), name).TellLines(tells)...)
		}
	}
	return lines
}
