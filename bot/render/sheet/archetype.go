package sheet

import (
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// ArchetypeLines says how a sheet's new archetype fights, and spells out what that has replaced. It may be empty.
func ArchetypeLines(l lang.Language, change *sheets.ArchetypeChange) string {
	if change == nil {
		return ""
	}
	lines := []string{howItFights(l, change.Class)}
	if skill := change.LostSkill; skill != nil {
		typed := roster.ShowCell(l.Code(), roster.SkillColumn, roster.FormatSkill(*skill))
		lines = append(lines, l.Say("archetype.skill_gone", lang.Text("Skill", markdown.Escape(typed))))
	}
	if stats := change.LostStats; stats != nil {
		lines = append(lines, l.Say("archetype.stats_gone",
			lang.Number("Reflexes", stats.Reflexes), lang.Number("Agility", stats.Agility),
			lang.Number("Composure", stats.Composure), lang.Number("Initiative", stats.Initiative)))
	}
	return markdown.JoinLines(lines...)
}

func howItFights(l lang.Language, class sheet.Class) string {
	archetype := lang.Text("Archetype", class.Nearest.NameIn(l.Code()))
	fights := lang.Part("Fights", class.Nearest.Description())
	if class.IsArchetype {
		return l.Say("archetype.chosen", archetype, fights)
	}
	return l.Say("archetype.nearest", lang.Text("Class", class.Name), archetype, fights)
}

// ClassLabel names a suggestion for the option archetype.
// It begins with what finds it again, since a label may be sent as a value.
func ClassLabel(l lang.Language, class sheet.Class) string {
	label := class.Nearest.NameIn(l.Code()) + ": " + l.Render(class.Nearest.Description(), nil)
	if class.IsArchetype {
		return label
	}
	return class.Name + " · " + label
}
