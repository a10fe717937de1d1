package sheet

import (
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// ReadyMade lists the foes that every GM has without saving them. Their order is the same in every language.
func ReadyMade(language lang.Code) []Fighter {
	return append(BasicFoes(language), ModernFoes(language)...)
}

func namedIn(language lang.Code, foes []Fighter) []Fighter {
	for i := range foes {
		foes[i].Name = language.Vocabulary().Foes.Show(foes[i].Name)
	}
	return foes
}

var foeDictionary = lang.PerLanguage(func(language lang.Code) names.Dictionary {
	foes := language.Vocabulary().Foes
	known := names.NewDictionary(foes)
	for english := range foes {
		known[names.Unspaced(english)] = english
	}
	return known
})

// ReadyMadeName returns what a language calls a ready-made foe, given any of its names there or in English.
// Any other name stays as it is.
func ReadyMadeName(language lang.Code, typed string) string {
	return language.Vocabulary().Foes.Show(foeDictionary(language).InEnglish(typed))
}

// TranslateReadyMade returns the name of a ready-made foe in another language.
func TranslateReadyMade(name string, from, to lang.Code) string {
	return to.Vocabulary().Foes.Show(foeDictionary(from).InEnglish(name))
}

func foeSheet(weapon string, tokens int, stats pressure.Sheet) match.Sheet {
	stats.Weapon = pressure.WeaponNamed(weapon)
	return match.Sheet{Sheet: stats, Tokens: tokens}
}

// BasicFoes lists the ready-made foes that fight hand to hand, the weakest first.
func BasicFoes(language lang.Code) []Fighter {
	minion := foeSheet("club", 12, pressure.Sheet{Health: 1, Reflexes: 0, Agility: 1, Composure: 2})
	minion.Weapon.Heavy, minion.Weapon.Counter = 1, 1
	return namedIn(language, []Fighter{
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
	})
}

// strongerFoes leads from each ready-made foe to one that a fighter with the default sheet beats less often.
var strongerFoes = map[string]string{
	"Minion": "Mook", "Mook": "Thug", "Thug": "Sentry", "Cutpurse": "Sentry", "Sentry": "Captain",
	"Bodyguard": "Captain", "Bruiser": "Captain", "Captain": "Duelist", "Duelist": "Boss",

	"Bystander": "Technician", "Technician": "Security Guard", "Security Guard": "Combat Drone",
	"Combat Drone": "Shock Trooper", "Shock Trooper": "Boss",
}

// StrongerFoe returns the ready-made foe that comes after the one with a name, if there is one.
func StrongerFoe(language lang.Code, than NameHash) (next Fighter, exists bool) {
	foes, translations := ReadyMade(language), language.Vocabulary().Foes
	for weaker, stronger := range strongerFoes {
		if HashOf(translations.Show(weaker)) == than {
			isNext := func(foe Fighter) bool { return foe.Name == translations.Show(stronger) }
			return foes[slices.IndexFunc(foes, isNext)], true
		}
	}
	return Fighter{}, false
}
