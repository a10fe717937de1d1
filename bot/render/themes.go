package render

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"duelbot/bot/service/guild"
	"duelbot/bot/service/view"
	"duelbot/bot/text/theme"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// Themes renders what a server's duels can be told in.
func Themes(themes guild.Themes) Message {
	lines := []string{"Give one as `theme` when you open a duel, or to `/duel config` for every duel. It changes no rule."}
	list := func(heading string, some []*theme.Theme) {
		if len(some) > 0 {
			lines = append(lines, "", "__"+heading+"__")
		}
		for _, each := range some {
			lines = append(lines, themeLine(each, themes.Default))
		}
	}
	list("This server's", themes.Own)
	list("Stock", themes.Stock)
	lines = append(lines, "", "To make your own, `/theme export` one, change it, and `/theme import` it.")
	return Message{Embed: privateEmbed("Themes", lines)}
}

// aboutInList lets a full list of themes fit one embed.
const aboutInList = 100

func themeLine(t *theme.Theme, usual string) string {
	line := strings.TrimSpace(bold(t.Name) + " " + shortName(t.About, aboutInList))
	if usual != "" && names.Loose(t.Name) == names.Loose(usual) {
		line += " · ✅ the house rule"
	}
	return line
}

// ThemeLabel names a theme among suggestions.
func ThemeLabel(t *theme.Theme) string { return strings.TrimSuffix(t.Name+": "+t.About, ": ") }

// ExportedTheme renders a theme's file.
func ExportedTheme(file guild.ThemeFile) Message {
	return withTheme(file, "This is "+bold(file.Name)+". Change it in any text editor, and `/theme import` reads it back.")
}

// ImportedTheme renders a theme that has just been saved. It hands back any file that this has replaced.
func ImportedTheme(imported guild.ImportedTheme) Message {
	lines := []string{
		fmt.Sprintf("Imported %s. %s", bold(imported.Name), imported.Summary()),
		"Give it as `theme` when you open a duel, or to `/duel config` for every duel.",
	}
	switch {
	case imported.Replaced.Data != nil:
		lines = append(lines, "It replaces the file below. Duels that were opened with that one keep it.")
		return withTheme(imported.Replaced, joinLines(lines...))
	case theme.Stock(imported.Name) != nil:
		lines = append(lines, "In this server it takes the place of the stock theme of that name, until it is deleted.")
	}
	return Notice(joinLines(lines...))
}

// DeletedTheme renders a theme that is gone, with its file so that a slip can be taken back.
func DeletedTheme(file guild.ThemeFile) Message {
	return withTheme(file, "Deleted "+bold(file.Name)+". Duels that were opened with it keep it, and here is its file.")
}

var notForFileName = regexp.MustCompile(`[^a-z0-9]+`)

func withTheme(file guild.ThemeFile, text string) Message {
	name := cmp.Or(strings.Trim(notForFileName.ReplaceAllString(names.Loose(file.Name), "-"), "-"), "theme")
	message := Notice(text)
	message.Files = []File{{Name: name + ".yaml", ContentType: "application/yaml", Data: file.Data}}
	return message
}

func themeRule(house server.HouseRules) string {
	if house.Theme != "" {
		return "theme " + Escape(house.Theme)
	}
	var usual []string
	for _, name := range match.RuleSets() {
		usual = append(usual, fmt.Sprintf("%s for %s", theme.DefaultName(name), name))
	}
	return "theme default: " + strings.Join(usual, ", ")
}

// hasOwnTheme reports whether a duel's moves may go by other names than a player has learnt.
func hasOwnTheme(scene view.Scene) bool {
	return scene.Theme != theme.Stock(theme.DefaultName(scene.Rules))
}
