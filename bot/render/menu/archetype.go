package menu

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	sheetrender "duelbot/bot/render/sheet"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// archetypesOption leads from the select of weapons to that of archetypes, which takes its place.
func (s characterScreen) archetypesOption() discordgo.SelectMenuOption {
	open := s.unchanged
	open.ListsArchetypes = true
	return option(s.Say("archetype.menu.open"), s.Say("archetype.menu.about"), open.Spell(), false)
}

func (s characterScreen) addArchetypeSelect(m *render.Message) {
	var options []discordgo.SelectMenuOption
	for _, archetype := range sheet.Archetypes() {
		edit := s.unchanged
		edit.Archetype = archetype
		label := s.Say("archetype.menu.option", lang.Text("Archetype", archetype.NameIn(s.Code())))
		options = append(options, option(label, s.Render(archetype.Description(), nil), edit.Spell(), false))
	}
	options = append(options, option(s.Say("archetype.menu.weapons"), "", s.unchanged.Spell(), false))
	m.AddSelect(control.Standalone(control.EquipWeapon, ""), s.Say("archetype.menu.pick"), options)
}

// WithNewArchetype adds to a character's screen how they fight now, and what they have lost by it.
func WithNewArchetype(l lang.Language, screen render.Message, saved sheets.Saved) render.Message {
	screen.Content = markdown.JoinLines(screen.Content,
		sheetrender.ArchetypeLines(l, saved.Archetype), sheetrender.ReplacedWeaponLine(l, saved.Replaced))
	return screen
}
