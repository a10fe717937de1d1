package sheets

import (
	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// ArchetypeChange is an archetype that a sheet has been given, and what the sheet has lost by it.
type ArchetypeChange struct {
	// Class is what was asked for, which may be the archetype itself.
	Class sheet.Class
	// LostSkill is nil if there was none, and LostStats if they were only the defaults or another archetype's.
	LostSkill *pressure.Skill
	LostStats *sheet.Stats
}

// archetypeChange is nil if the cells give no archetype.
func archetypeChange(language lang.Code, cells roster.Cells, before, after pressure.Sheet) *ArchetypeChange {
	class, isGiven := cells.Class(language)
	if !isGiven {
		return nil
	}
	change := &ArchetypeChange{Class: class}
	if before.Skill.Effect != "" && before.Skill != after.Skill {
		change.LostSkill = &before.Skill
	}
	if stats := sheet.StatsOf(before); stats.AreCustom() && stats != sheet.StatsOf(after) {
		change.LostStats = &stats
	}
	return change
}

// weaponName returns that of the archetype's own weapon.
func (c ArchetypeChange) weaponName() string {
	var fighter sheet.Fighter
	fighter.Become(c.Class.Nearest)
	return fighter.Weapon.Name
}
