package roster

import (
	"maps"
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// Armoury finds weapons by their names, as people type them. The zero one has only the stock and the common weapons.
type Armoury struct {
	byLooseName map[string]pressure.Weapon
	// byNameAfterArticle has The Widowmaker under "widowmaker".
	byNameAfterArticle map[string][]pressure.Weapon
	byUnspacedName     map[string]pressure.Weapon
	lacksCommonWeapons bool
	// language is the one in which stock and common weapons are found, besides English.
	language lang.Code
}

// NewArmoury returns an armoury of these weapons, which hide any stock weapons of their names.
// Of two with one name, it keeps the later.
func NewArmoury(language lang.Code, weapons []pressure.Weapon) Armoury {
	armoury := Armoury{
		language:           language,
		byLooseName:        map[string]pressure.Weapon{},
		byNameAfterArticle: map[string][]pressure.Weapon{},
		byUnspacedName:     map[string]pressure.Weapon{},
	}
	for _, weapon := range weapons {
		armoury.byLooseName[names.Loose(weapon.Name)] = weapon
		armoury.byUnspacedName[names.Unspaced(weapon.Name)] = weapon
	}
	for _, loose := range slices.Sorted(maps.Keys(armoury.byLooseName)) {
		if weapon := armoury.byLooseName[loose]; names.HasArticle(weapon.Name) {
			rest := names.Loose(names.WithoutArticle(weapon.Name))
			armoury.byNameAfterArticle[rest] = append(armoury.byNameAfterArticle[rest], weapon)
		}
	}
	return armoury
}

var weaponDictionary = lang.PerLanguage(func(language lang.Code) names.Dictionary {
	return names.NewDictionary(language.Vocabulary().Weapons)
})

// Find returns the weapon of a name. A stock or common one comes with its English name, which is what is stored.
// Only with a bonus, as in "Langschwert +1", does it keep the name that was typed.
func (a Armoury) Find(name string) (weapon pressure.Weapon, found bool) {
	bare := sheet.WithoutBonus(names.Tidy(name))
	english, isTranslated := weaponDictionary(a.language).Find(bare)
	if _, isOwn := a.byLooseName[names.Loose(name)]; isOwn || !isTranslated {
		return a.findAsSpelled(name)
	}
	if weapon, found = a.byLooseName[names.Loose(bare)]; !found {
		weapon, found = a.findAsSpelled(english)
	}
	if found && bare != names.Tidy(name) {
		weapon.Name = names.Tidy(name)
	}
	return weapon, found
}

func (a Armoury) findAsSpelled(name string) (weapon pressure.Weapon, found bool) {
	if weapon, found = a.byLooseName[names.Loose(name)]; found {
		return weapon, true
	}
	name = names.Tidy(name)
	if weapon, found = pressure.StockWeapon(name); found {
		return weapon, true
	}
	return a.findCommon(name)
}

// FindTyped is Find for a name whose article may have been left out. The name as it stands comes first.
// It returns an error if several weapons could be meant.
func (a Armoury) FindTyped(name string) (weapon pressure.Weapon, found bool, err error) {
	if weapon, found = a.Find(name); found {
		return weapon, true, nil
	}
	switch candidates := a.byNameAfterArticle[names.Loose(name)]; len(candidates) {
	case 0:
		return pressure.Weapon{}, false, nil
	case 1:
		return candidates[0], true, nil
	default:
		return pressure.Weapon{}, false, lang.Error("roster.cell.several_weapons", lang.Text("Typed", escapeQuoted(name)),
			lang.Text("First", escapeQuoted(candidates[0].Name)), lang.Text("Second", escapeQuoted(candidates[1].Name)))
	}
}
