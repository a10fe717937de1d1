package roster

import (
	"duelbot/bot/internal/names"
	"duelbot/rules/pressure"
)

// Armoury finds weapons by their names, as people type them. The zero one has only the stock weapons.
type Armoury struct{ byLooseName map[string]pressure.Weapon }

// NewArmoury returns an armoury of these weapons, which hide any stock weapons of their names.
// Of two with one name, it keeps the later.
func NewArmoury(weapons []pressure.Weapon) Armoury {
	armoury := Armoury{byLooseName: make(map[string]pressure.Weapon, len(weapons))}
	for _, weapon := range weapons {
		armoury.byLooseName[names.Loose(weapon.Name)] = weapon
	}
	return armoury
}

// Find returns the weapon of a name.
func (a Armoury) Find(name string) (weapon pressure.Weapon, found bool) {
	if weapon, found = a.byLooseName[names.Loose(name)]; found {
		return weapon, true
	}
	return pressure.StockWeapon(tidy(name))
}
