package settings

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/guild"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// ThemeList renders what a server's duels can be told in.
func ThemeList(l lang.Language, themes guild.Themes) render.Message {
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
	return render.Message{Embed: render.PrivateEmbed("Themes", lines)}
}

// aboutInList lets a full list of themes fit one embed.
const aboutInList = 100

func themeLine(t *theme.Theme, usual string) string {
	line := strings.TrimSpace(markdown.BoldName(t.Name) + " " + markdown.ShortName(t.About, aboutInList))
	if usual != "" && names.Loose(t.Name) == names.Loose(usual) {
		line += " · ✅ the house rule"
	}
	return line
}

// ThemeLabel names a theme among suggestions.
func ThemeLabel(t *theme.Theme) string { return strings.TrimSuffix(t.Name+": "+t.About, ": ") }

// ExportedTheme renders a theme's file.
func ExportedTheme(l lang.Language, file guild.ThemeFile) render.Message {
	return withTheme(file,
		"This is "+markdown.BoldName(file.Name)+". Change it in any text editor, and `/theme import` reads it back.")
}

// ImportedTheme renders a theme that has just been saved. It hands back any file that this has replaced.
func ImportedTheme(l lang.Language, imported guild.ImportedTheme) render.Message {
	lines := []string{
		fmt.Sprintf("Imported %s. %s", markdown.BoldName(imported.Name), imported.Summary(l)),
		"Give it as `theme` when you open a duel, or to `/duel config` for every duel.",
	}
	switch {
	case imported.Replaced.Data != nil:
		lines = append(lines, "It replaces the file below. Duels that were opened with that one keep it.")
		return withTheme(imported.Replaced, markdown.JoinLines(lines...))
	case theme.Stock(imported.Name) != nil:
		lines = append(lines, "In this server it takes the place of the stock theme of that name, until it is deleted.")
	}
	return render.Notice(markdown.JoinLines(lines...))
}

// DeletedTheme renders a theme that is gone, with its file so that a mistake can be taken back.
func DeletedTheme(l lang.Language, file guild.ThemeFile) render.Message {
	return withTheme(file,
		"Deleted "+markdown.BoldName(file.Name)+". Duels that were opened with it keep it, and here is its file.")
}

var notForFileName = regexp.MustCompile(`[^a-z0-9]+`)

func withTheme(file guild.ThemeFile, text string) render.Message {
	name := cmp.Or(strings.Trim(notForFileName.ReplaceAllString(names.Loose(file.Name), "-"), "-"), "theme")
	message := render.Notice(text)
	message.Files = []render.File{{Name: name + ".yaml", ContentType: "application/yaml", Data: file.Data}}
	return message
}

func themeRule(house server.HouseRules) string {
	if house.Theme != "" {
		return "theme " + markdown.Escape(house.Theme)
	}
	var usual []string
	for _, set := range rulesets.All() {
		usual = append(usual, fmt.Sprintf("%s for %s", set.DefaultTheme().Name, set.Name()))
	}
	return "theme default: " + strings.Join(usual, ", ")
}
