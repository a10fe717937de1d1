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
	// byShownName tells a sabre from a saber that is held, where a language has one word for both.
	byShownName        map[string]pressure.Weapon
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
		byShownName:        map[string]pressure.Weapon{},
	}
	for _, weapon := range weapons {
		armoury.byLooseName[names.Loose(weapon.Name)] = weapon
		armoury.byUnspacedName[names.Unspaced(weapon.Name)] = weapon
		armoury.byShownName[names.Loose(language.Vocabulary().Weapons.Show(weapon.Name))] = weapon
	}
	for loose, weapon := range armoury.byLooseName {
		if language.Vocabulary().Weapons[weapon.Name] == nil {
			armoury.byShownName[loose] = weapon // A name that a member has given comes before a translation.
		}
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

// Find returns the weapon of a name. Under the name that its language shows, a stock or common weapon is stored
// in English, and so follows a change of language. Under any other, such as "Langschwert +1", it keeps that name.
func (a Armoury) Find(name string) (weapon pressure.Weapon, found bool) {
	bare := sheet.WithoutBonus(names.Tidy(name))
	english, isTranslated := weaponDictionary(a.language).Find(bare)
	if own, isOwn := a.byShownName[names.Loose(name)]; isOwn {
		return own, true
	}
	if !isTranslated || names.Unspaced(english) == names.Unspaced(bare) {
		return a.findAsSpelled(name)
	}
	if weapon, found = a.byShownName[names.Loose(bare)]; !found {
		weapon, found = a.findAsSpelled(english)
	}
	if shown := a.language.Vocabulary().Weapons.Show(english); found && names.Unspaced(name) != names.Unspaced(shown) {
		weapon.Name = names.Tidy(name)
	}
	return weapon, found
}

// isTranslation reports whether a name means some other weapon in any language, as "épée" does in French.
func isTranslation(name string) bool {
	return slices.ContainsFunc(lang.Codes(), func(language lang.Code) bool {
		english, found := weaponDictionary(language).Find(sheet.WithoutBonus(name))
		return found && names.Unspaced(english) != names.Unspaced(sheet.WithoutBonus(name))
	})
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
