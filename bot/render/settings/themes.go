package settings

import (
	"cmp"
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
	lines := []string{l.Say("settings.themes.intro")}
	list := func(heading string, some []*theme.Theme) {
		if len(some) > 0 {
			lines = append(lines, "", "__"+heading+"__")
		}
		for _, each := range some {
			lines = append(lines, themeLine(l, each, themes.Default))
		}
	}
	list(l.Say("settings.themes.own"), themes.Own)
	list(l.Say("settings.themes.stock"), themes.Stock)
	lines = append(lines, "", l.Say("settings.themes.make_your_own"))
	return render.Message{Embed: render.PrivateEmbed(l.Say("settings.themes.title"), lines)}
}

// aboutInList lets a full list of themes fit one embed.
const aboutInList = 100

func themeLine(l lang.Language, t *theme.Theme, usual string) string {
	line := strings.TrimSpace(markdown.BoldName(t.Name) + " " + markdown.ShortName(t.About, aboutInList))
	if usual != "" && names.Loose(t.Name) == names.Loose(usual) {
		line += " · " + l.Say("settings.themes.house_rule")
	}
	return line
}

// ThemeLabel names a theme among suggestions.
func ThemeLabel(t *theme.Theme) string { return strings.TrimSuffix(t.Name+": "+t.About, ": ") }

// ExportedTheme renders a theme's file.
func ExportedTheme(l lang.Language, file guild.ThemeFile) render.Message {
	return withTheme(file, l.Say("settings.themes.exported", lang.Text("Name", markdown.BoldName(file.Name))))
}

// ImportedTheme renders a theme that has just been saved. It hands back any file that this has replaced.
func ImportedTheme(l lang.Language, imported guild.ImportedTheme) render.Message {
	lines := []string{
		l.Say("settings.themes.imported", lang.Text("Name", markdown.BoldName(imported.Name))) + " " + imported.Summary(l),
		l.Say("settings.themes.how_to_use"),
	}
	switch {
	case imported.Replaced.Data != nil:
		lines = append(lines, l.Say("settings.themes.replaces_own"))
		return withTheme(imported.Replaced, markdown.JoinLines(lines...))
	case theme.IsStock(imported.Name):
		lines = append(lines, l.Say("settings.themes.replaces_stock"))
	}
	return render.Notice(markdown.JoinLines(lines...))
}

// DeletedTheme renders a theme that is gone, with its file so that a mistake can be taken back.
func DeletedTheme(l lang.Language, file guild.ThemeFile) render.Message {
	return withTheme(file, l.Say("settings.themes.deleted", lang.Text("Name", markdown.BoldName(file.Name))))
}

var notForFileName = regexp.MustCompile(`[^a-z0-9]+`)

func withTheme(file guild.ThemeFile, text string) render.Message {
	name := cmp.Or(strings.Trim(notForFileName.ReplaceAllString(names.Loose(file.Name), "-"), "-"), "theme")
	message := render.Notice(text)
	message.Files = []render.File{{Name: name + ".yaml", ContentType: "application/yaml", Data: file.Data}}
	return message
}

func themeRule(l lang.Language, house server.HouseRules) string {
	if house.Theme != "" {
		return l.Say("settings.rule.theme", lang.Text("Name", markdown.Escape(house.Theme)))
	}
	var usual []string
	for _, set := range rulesets.All() {
		usual = append(usual, l.Say("settings.rule.theme_for_rules",
			lang.Text("Name", set.DefaultTheme(l.Code()).Name), lang.Text("Rules", string(set.Name()))))
	}
	return l.Say("settings.rule.default_theme", lang.Text("Themes", strings.Join(usual, ", ")))
}
