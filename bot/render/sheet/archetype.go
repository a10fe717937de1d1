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
		lines = append(lines, l.Say("archetype.skill_gone", lang.Text("Skill", markdown.Escape(roster.FormatSkill(*skill)))))
	}
	if stats := change.LostStats; stats != nil {
		lines = append(lines, l.Say("archetype.stats_gone",
			lang.Number("Reflexes", stats.Reflexes), lang.Number("Agility", stats.Agility),
			lang.Number("Composure", stats.Composure), lang.Number("Initiative", stats.Initiative)))
	}
	return markdown.JoinLines(lines...)
}

func howItFights(l lang.Language, class sheet.Class) string {
	archetype, fights := lang.Text("Archetype", string(class.Nearest)), lang.Part("Fights", class.Nearest.Description())
	if class.IsArchetype() {
		return l.Say("archetype.chosen", archetype, fights)
	}
	return l.Say("archetype.nearest", lang.Text("Class", class.Name), archetype, fights)
}

// ClassLabel names a suggestion for the option archetype.
// It begins with what finds it again, since a label may be sent as a value.
func ClassLabel(l lang.Language, class sheet.Class) string {
	label := string(class.Nearest) + ": " + l.Render(class.Nearest.Description(), nil)
	if class.IsArchetype() {
		return label
	}
	return class.Name + " · " + label
}
