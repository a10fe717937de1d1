package sheet

import (
	"slices"

	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// ReadyMade lists the foes that every GM has without saving them.
func ReadyMade() []Fighter { return append(BasicFoes(), ModernFoes()...) }

func foeSheet(weapon string, tokens int, stats pressure.Sheet) match.Sheet {
	stats.Weapon = pressure.WeaponNamed(weapon)
	return match.Sheet{Sheet: stats, Tokens: tokens}
}

// BasicFoes lists the ready-made foes that fight hand to hand, the weakest first.
func BasicFoes() []Fighter {
	minion := foeSheet("club", 12, pressure.Sheet{Health: 1, Reflexes: 0, Agility: 1, Composure: 2})
	minion.Weapon.Heavy, minion.Weapon.Counter = 1, 1
	return []Fighter{
		{
			Name: "Minion", Style: npc.Brute,
			Sheet: minion,
		},
		{
			Name: "Mook", Style: npc.Novice,
			Sheet: foeSheet("sword", 18, pressure.Sheet{Health: 2, Reflexes: 0, Agility: 1, Composure: 2}),
		},
		{
			Name: "Thug", Style: npc.Brute,
			Sheet: foeSheet("sword", 21, pressure.Sheet{Health: 3, Reflexes: 0, Agility: 1, Composure: 3}),
		},
		{
			Name: "Cutpurse", Style: npc.Trickster, FleesAt: 1,
			Sheet: foeSheet("dagger", 21, pressure.Sheet{Health: 3, Reflexes: 1, Agility: 4, Composure: 3}),
		},
		{
			Name: "Sentry", Style: npc.Guardian,
			Sheet: foeSheet("spear", 27, pressure.Sheet{Health: 4, Reflexes: 1, Agility: 1, Composure: 4}),
		},
		{
			Name: "Bodyguard", Style: npc.Guardian,
			Sheet: foeSheet("shield", 27, pressure.Sheet{Health: 5, Reflexes: 1, Agility: 1, Composure: 6}),
		},
		{
			Name: "Bruiser", Style: npc.Brute,
			Sheet: foeSheet("maul", 30, pressure.Sheet{Health: 6, Reflexes: 0, Agility: 1, Composure: 4}),
		},
		{
			Name: "Duelist", Style: npc.Hunter,
			Sheet: foeSheet("rapier", 30, pressure.Sheet{Health: 4, Reflexes: 2, Agility: 3, Composure: 5}),
		},
		{
			Name: "Captain", Style: npc.Veteran,
			Sheet: foeSheet("sword", 33, pressure.Sheet{Health: 6, Reflexes: 1, Agility: 2, Composure: 6, Faces: 2}),
		},
		{
			Name: "Boss", Style: npc.Master,
			Sheet: foeSheet("sword", 39, pressure.Sheet{Health: 8, Reflexes: 2, Agility: 2, Composure: 6, Faces: 3}),
		},
	}
}

// strongerFoes leads from each ready-made foe to one that a fighter with the default sheet beats less often.
var strongerFoes = map[string]string{
	"Minion": "Mook", "Mook": "Thug", "Thug": "Sentry", "Cutpurse": "Sentry", "Sentry": "Captain",
	"Bodyguard": "Captain", "Bruiser": "Captain", "Captain": "Duelist", "Duelist": "Boss",

	"Bystander": "Technician", "Technician": "Security Guard", "Security Guard": "Combat Drone",
	"Combat Drone": "Shock Trooper", "Shock Trooper": "Boss",
}

// StrongerFoe returns the ready-made foe that comes after the one with a name, if there is one.
func StrongerFoe(than NameHash) (next Fighter, exists bool) {
	foes := ReadyMade()
	for _, weaker := range foes {
		if name := strongerFoes[weaker.Name]; name != "" && HashOf(weaker.Name) == than {
			return foes[slices.IndexFunc(foes, func(foe Fighter) bool { return foe.Name == name })], true
		}
	}
	return Fighter{}, false
}
