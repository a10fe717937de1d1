package sheet

import (
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// ReadyMade lists the foes that every GM has without saving them, the weakest first.
func ReadyMade() []Fighter {
	sheet := func(weapon string, tokens int, stats pressure.Sheet) match.Sheet {
		stats.Weapon = pressure.WeaponNamed(weapon)
		return match.Sheet{Sheet: stats, Tokens: tokens}
	}
	minion := sheet("club", 12, pressure.Sheet{Health: 1, Reflexes: 0, Agility: 1, Composure: 2})
	minion.Weapon.Heavy, minion.Weapon.Counter = 1, 1
	return []Fighter{
		{
			Name: "Minion", Style: npc.Brute,
			Sheet: minion,
		},
		{
			Name: "Mook", Style: npc.Novice,
			Sheet: sheet("sword", 18, pressure.Sheet{Health: 2, Reflexes: 0, Agility: 1, Composure: 2}),
		},
		{
			Name: "Thug", Style: npc.Brute,
			Sheet: sheet("sword", 21, pressure.Sheet{Health: 3, Reflexes: 0, Agility: 1, Composure: 3}),
		},
		{
			Name: "Cutpurse", Style: npc.Trickster, FleesAt: 1,
			Sheet: sheet("dagger", 21, pressure.Sheet{Health: 3, Reflexes: 1, Agility: 4, Composure: 3}),
		},
		{
			Name: "Sentry", Style: npc.Guardian,
			Sheet: sheet("spear", 27, pressure.Sheet{Health: 4, Reflexes: 1, Agility: 1, Composure: 4}),
		},
		{
			Name: "Bodyguard", Style: npc.Guardian,
			Sheet: sheet("shield", 27, pressure.Sheet{Health: 5, Reflexes: 1, Agility: 1, Composure: 6}),
		},
		{
			Name: "Bruiser", Style: npc.Brute,
			Sheet: sheet("maul", 30, pressure.Sheet{Health: 6, Reflexes: 0, Agility: 1, Composure: 4}),
		},
		{
			Name: "Duelist", Style: npc.Hunter,
			Sheet: sheet("rapier", 30, pressure.Sheet{Health: 4, Reflexes: 2, Agility: 3, Composure: 5}),
		},
		{
			Name: "Captain", Style: npc.Veteran,
			Sheet: sheet("sword", 33, pressure.Sheet{Health: 6, Reflexes: 1, Agility: 2, Composure: 6, Faces: 2}),
		},
		{
			Name: "Boss", Style: npc.Master,
			Sheet: sheet("sword", 39, pressure.Sheet{Health: 8, Reflexes: 2, Agility: 2, Composure: 6, Faces: 3}),
		},
	}
}
