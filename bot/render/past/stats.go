package past

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/history"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// Stats renders a player's record and the server's table.
func Stats(l lang.Language, stats history.Stats) render.Message {
	var fields []*discordgo.MessageEmbedField
	add := func(heading lang.Key, lines []string) {
		if len(lines) > 0 {
			fields = append(fields, render.Field(l.Say(heading), lines...))
		}
	}
	add("past.titles", titleLines(l, stats.Titles))
	add("past.against_players", byRules(l, stats.VersusPlayers))
	add("past.against_npcs", byRules(l, stats.VersusNPCs))
	player := render.MemberName(stats.Names, stats.Player)
	intro := l.Say("past.record_of", lang.Text("Player", player))
	if fields == nil {
		intro = l.Say("past.no_record", lang.Text("Player", player))
	}
	add("past.head_to_head", standings(l, stats.HeadToHead, stats.Names))
	add("past.server_table", standings(l, stats.Table, stats.Names))
	add("past.your_tells", tellLines(l, stats.Tells))
	return render.Message{Embed: render.PrivateEmbed(l.Say("past.stats_title"), []string{intro}, fields...)}
}

func titleLines(l lang.Language, titles []store.Title) (lines []string) {
	for _, title := range titles {
		when := lang.Text("When", markdown.RelativeTime(title.EndedAt))
		if title.Name == "" {
			lines = append(lines, l.Say("past.title_elsewhere", when))
		} else {
			lines = append(lines, l.Say("past.title", lang.Text("Tournament", markdown.BoldName(title.Name)), when))
		}
	}
	return lines
}

func tallyLine(l lang.Language, name string, t history.Tally) string {
	counts := []string{results(l, "past.won", t.Won), results(l, "past.lost", t.Lost)}
	if t.Drew > 0 {
		counts = append(counts, l.Say("past.drawn", lang.Count(t.Drew)))
	}
	if t.Escaped > 0 {
		counts = append(counts, l.Say("past.escaped", lang.Count(t.Escaped)))
	}
	return l.Say("past.tally", lang.Text("Name", name), lang.Text("Counts", strings.Join(counts, ", ")))
}

// results counts the duels won, or those lost, with the unusual kinds among them in brackets.
func results(l lang.Language, total lang.Key, r history.Results) string {
	var kinds []string
	note := func(kind lang.Key, count int) {
		if count > 0 {
			kinds = append(kinds, l.Say(kind, lang.Count(count)))
		}
	}
	note("past.on_time", r.OnTime)
	note("past.by_goal", r.ByGoal)
	note("past.to_first_blood", r.ToFirstBlood)
	note("past.until_bloodied", r.UntilBloodied)
	note("past.in_tournaments", r.InTournaments)
	all := l.Say(total, lang.Count(r.All))
	if kinds == nil {
		return all
	}
	return fmt.Sprintf("%s (%s)", all, strings.Join(kinds, ", "))
}

func byRules(l lang.Language, tallies map[rules.Name]history.Tally) (lines []string) {
	for _, name := range rulesets.Names() {
		if t, played := tallies[name]; played {
			lines = append(lines, tallyLine(l, string(name), t))
		}
	}
	return lines
}

func standings(l lang.Language, table []history.Standing, known server.MemberNames) (lines []string) {
	for _, row := range table {
		lines = append(lines, tallyLine(l, render.MemberName(known, row.Member), row.Tally))
	}
	return lines
}

func tellLines(l lang.Language, byRules map[rules.Name]*history.Tells) []string {
	var lines []string
	for _, name := range rulesets.Names() {
		if tells := byRules[name]; tells != nil {
			lines = append(lines, rulesets.Rulebook(l, name).TellLines(tells)...)
		}
	}
	return lines
}
