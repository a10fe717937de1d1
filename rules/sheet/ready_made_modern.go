package sheet

import (
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// ModernFoes lists the ready-made foes for a modern or science-fiction game, the weakest first.
func ModernFoes(language lang.Code) []Fighter {
	return namedIn(language, []Fighter{
		{
			Name: "Bystander", Style: npc.Novice, FleesAt: 1,
			Sheet: foeSheet("unarmed", 12, pressure.Sheet{Health: 2, Reflexes: 0, Agility: 1, Composure: 2}),
		},
		{
			Name: "Technician", Style: npc.Novice, FleesAt: 1,
			Sheet: foeSheet("stun baton", 18, pressure.Sheet{Health: 3, Reflexes: 0, Agility: 2, Composure: 3}),
		},
		{
			Name: "Security Guard", Style: npc.Guardian,
			Sheet: foeSheet("pistol", 24, pressure.Sheet{Health: 3, Reflexes: 1, Agility: 1, Composure: 4}),
		},
		{
			Name: "Combat Drone", Style: npc.Hunter,
			Sheet: foeSheet("rifle", 24, pressure.Sheet{Health: 2, Reflexes: 1, Agility: 4, Composure: 6}),
		},
		{
			Name: "Shock Trooper", Style: npc.Veteran,
			Sheet: foeSheet("shotgun", 33, pressure.Sheet{Health: 6, Reflexes: 1, Agility: 1, Composure: 7, Faces: 2}),
		},
	})
}
