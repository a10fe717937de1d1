package sheet

import (
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// Archetype is a way of fighting: stats, a weapon and a skill that belong together.
// It says nothing of toughness. A sheet does not remember it, since each part can be changed afterwards.
type Archetype string

// The archetypes.
const (
	Knight    Archetype = "knight"
	Berserker Archetype = "berserker"
	Fencer    Archetype = "fencer"
	Rogue     Archetype = "rogue"
	Brawler   Archetype = "brawler"
	Marksman  Archetype = "marksman"
	Mage      Archetype = "mage"
	Civilian  Archetype = "civilian"
)

// Archetypes lists the archetypes, in the order in which they are offered.
func Archetypes() []Archetype {
	return []Archetype{Knight, Berserker, Fencer, Rogue, Brawler, Marksman, Mage, Civilian}
}

// Stats is the numbers that an archetype sets.
type Stats struct{ Reflexes, Agility, Composure, Initiative int }

// StatsOf returns those of a sheet.
func StatsOf(s pressure.Sheet) Stats { return Stats{s.Reflexes, s.Agility, s.Composure, s.Initiative} }

// build is all that an archetype puts on a sheet.
type build struct {
	stats  Stats
	weapon string
	skill  pressure.Skill
	style  npc.Style
}

// One point of any stat but initiative can break the balance that docs/reference/balance.md gives.
// A test in rules/sim holds them to it.
var builds = map[Archetype]build{
	Knight: {
		stats:  Stats{Reflexes: 1, Agility: 0, Composure: 4, Initiative: -1},
		weapon: "longsword", style: npc.Guardian,
		skill: pressure.Skill{Name: "Raised Shield", On: pressure.Defend, Effect: pressure.Armour},
	},
	Berserker: {
		stats:  Stats{Reflexes: 0, Agility: 2, Composure: 7, Initiative: 1},
		weapon: "greataxe", style: npc.Brute,
		skill: pressure.Skill{Name: "Fury", On: pressure.Light, Effect: pressure.Brutal},
	},
	Fencer: {
		stats:  Stats{Reflexes: 2, Agility: 3, Composure: 2, Initiative: 2},
		weapon: "rapier", style: npc.Hunter,
		skill: pressure.Skill{Name: "Turn of the Wrist", On: pressure.Counter, Effect: pressure.Disarm},
	},
	Rogue: {
		stats:  Stats{Reflexes: 1, Agility: 4, Composure: 2, Initiative: 3},
		weapon: "dagger", style: npc.Trickster,
		skill: pressure.Skill{Name: "Parting Cut", On: pressure.Evade, Effect: pressure.Riposte},
	},
	Brawler: {
		stats:  Stats{Reflexes: 1, Agility: 1, Composure: 5},
		weapon: "unarmed", style: npc.Veteran,
		skill: pressure.Skill{Name: "Body Blow", On: pressure.Light, Effect: pressure.Rattle},
	},
	Marksman: {
		stats:  Stats{Reflexes: 1, Agility: 3, Composure: 5, Initiative: 2},
		weapon: "longbow", style: npc.Veteran,
		skill: pressure.Skill{Name: "Patient Aim", On: pressure.Evade, Effect: pressure.Focus},
	},
	Mage: {
		stats:  Stats{Reflexes: 1, Agility: 2, Composure: 4, Initiative: -1},
		weapon: "firebolt", style: npc.Veteran,
		skill: pressure.Skill{Name: "Lingering Curse", On: pressure.Light, Effect: pressure.Poison},
	},
	Civilian: {
		stats:  Stats{Reflexes: 0, Agility: 2, Composure: 3, Initiative: -2},
		weapon: "unarmed", style: npc.Novice,
		skill: pressure.Skill{Name: "Scramble", On: pressure.Evade, Effect: pressure.Steady},
	},
}

// NameIn returns what a language calls the archetype.
func (a Archetype) NameIn(language lang.Code) string {
	return language.Vocabulary().Archetypes.Show(string(a))
}

// Description says in a line how the archetype fights.
func (a Archetype) Description() lang.Phrase { return lang.New(lang.KeyOf("archetype.fights", a)) }

// Become gives the fighter an archetype's stats, weapon, skill and style.
func (f *Fighter) Become(archetype Archetype) {
	b := builds[archetype]
	f.Reflexes, f.Agility = b.stats.Reflexes, b.stats.Agility
	f.Composure, f.Initiative = b.stats.Composure, b.stats.Initiative
	f.Skill, f.Style = b.skill, b.style
	f.Weapon = pressure.WeaponNamed(b.weapon)
	if common, isCommon := CommonWeaponNamed(b.weapon); isCommon {
		f.Weapon = common.Weapon()
	}
}

// AreCustom reports whether somebody has chosen the stats: they are neither the defaults nor an archetype's.
func (s Stats) AreCustom() bool {
	isArchetypes := slices.ContainsFunc(Archetypes(), func(a Archetype) bool { return builds[a].stats == s })
	return !isArchetypes && s != StatsOf(pressure.DefaultSheet())
}
