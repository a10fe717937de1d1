package command

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/settings"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

// themeRoutes keep a server's own themes.
func (h *Handlers) themeRoutes() []route {
	name := textOption("name", "option.theme_name", theme.MaxNameLength).required()
	file := newOption(discordgo.ApplicationCommandOptionAttachment, "file", "option.theme_file")
	return []route{
		{
			path: "theme list",
			cost: ordinary,
			run:  h.listThemes,
		},
		{
			path:    "theme export",
			options: []option{name.suggesting(h.suggestThemes)},
			cost:    ordinary,
			run:     h.exportTheme,
		},
		{
			path:    "theme import",
			options: []option{file.required()},
			cost:    importing,
			run:     h.importTheme,
		},
		{
			path:    "theme delete",
			options: []option{name.suggesting(h.suggestOwnThemes)},
			cost:    ordinary,
			run:     h.deleteTheme,
		},
	}
}

func (h *Handlers) themeOption() option {
	return textOption("theme", "option.theme", theme.MaxNameLength).
		suggesting(h.suggestThemesOrDefault)
}

func (h *Handlers) listThemes(ctx context.Context, in interaction) (render.Message, error) {
	themes, err := h.Guilds.Themes(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return settings.ThemeList(in.language, themes), nil
}

func (h *Handlers) exportTheme(ctx context.Context, in interaction) (render.Message, error) {
	file, err := h.Guilds.ExportTheme(ctx, in.actor, in.language, text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return settings.ExportedTheme(in.language, file), nil
}

func (h *Handlers) importTheme(ctx context.Context, in interaction) (render.Message, error) {
	if err := h.Guilds.AllowEditingThemes(ctx, in.actor); err != nil {
		return render.Message{}, err
	}
	file, err := in.attachment(ctx, theme.MaxBytes, refusal.ThemeTooLarge.With(
		lang.Number("Limit", theme.MaxBytes>>10)))
	if err != nil {
		return render.Message{}, err
	}
	imported, err := h.Guilds.ImportTheme(ctx, in.actor, file)
	if err != nil {
		return render.Message{}, err
	}
	return settings.ImportedTheme(in.language, imported), nil
}

func (h *Handlers) deleteTheme(ctx context.Context, in interaction) (render.Message, error) {
	deleted, err := h.Guilds.DeleteTheme(ctx, in.actor, text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return settings.DeletedTheme(in.language, deleted), nil
}

func (h *Handlers) suggestThemes(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	themes, err := h.Guilds.Themes(ctx, in.actor)
	return themesMatching(typed, slices.Concat(themes.Own, themes.Stock)), err
}

func (h *Handlers) suggestOwnThemes(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	themes, err := h.Guilds.Themes(ctx, in.actor)
	return themesMatching(typed, themes.Own), err
}

func (h *Handlers) suggestThemesOrDefault(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	themes, err := h.suggestThemes(ctx, in, typed)
	label := in.language.Say("option.suggestion.default_theme", lang.Text("Value", theme.Default))
	usual := suggestion{name: label, value: theme.Default}
	return append(themes, matching(typed, []suggestion{usual})...), err
}

func themesMatching(typed string, themes []*theme.Theme) []suggestion {
	var all []suggestion
	for _, each := range themes {
		all = append(all, suggestion{name: settings.ThemeLabel(each), value: each.Name})
	}
	return matching(typed, all)
}
