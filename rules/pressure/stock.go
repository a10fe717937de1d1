package pressure

import (
	"maps"
	"slices"
	"strings"
)

// Each is within two points of an even match against the sword, under best play.
var stockWeapons = []Weapon{
	{Name: "sword", Light: 1, Heavy: 2, Counter: 2},
	{Name: "maul", Light: 1, Heavy: 3, Counter: 1, Effects: Effects{Heavy: Daze}},
	{Name: "rapier", Light: 2, Heavy: 1, Counter: 3, Effects: Effects{Heavy: Steady}},
	{Name: "dagger", Light: 2, Heavy: 1, Counter: 1, Effects: Effects{Heavy: Brutal}},
	{Name: "spear", Light: 1, Heavy: 1, Counter: 3, Effects: Effects{Heavy: Daze, Defend: Rattle}},
	{Name: "shield", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Defend: Daze}},
	{Name: "flail", Light: 0, Heavy: 3, Counter: 2, Effects: Effects{Light: Brutal}},
	{Name: "unarmed", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Light: Rattle, Evade: Riposte}},
	{Name: "staff", Light: 1, Heavy: 1, Counter: 3, Effects: Effects{Defend: Steady, Evade: Riposte}},
	{Name: "whip", Light: 2, Heavy: 2, Counter: 1, Effects: Effects{Light: Disarm}},
	{Name: "poisoned blade", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Light: Poison}},
	{Name: "pistol", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Light: Rattle, Evade: Focus}},
	{Name: "rifle", Light: 1, Heavy: 3, Counter: 1, Effects: Effects{Light: Focus}},
	{Name: "shotgun", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Light: Rattle, Heavy: Brutal}},
	{Name: "stun baton", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Heavy: Stun}},
	{Name: "riot shield", Light: 2, Heavy: 1, Counter: 1, Effects: Effects{Defend: Armour}},
	{Name: "firebolt", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Counter: Brutal}},
	{Name: "life drain", Light: 1, Heavy: 2, Counter: 1, Effects: Effects{Light: Drain, Heavy: Drain}},
}

// otherNames leads from what else people call a stock weapon to its name.
var otherNames = map[string]string{
	"bare hands": "unarmed", "fists": "unarmed", "baton": "stun baton", "quarterstaff": "staff",
}

// StockWeapons lists the stock weapons, the default first.
func StockWeapons() []Weapon { return slices.Clone(stockWeapons) }

// StockNames leads from every name that a stock weapon goes by to its own.
func StockNames() map[string]string {
	all := maps.Clone(otherNames)
	for _, stock := range stockWeapons {
		all[stock.Name] = stock.Name
	}
	return all
}

// StockWeapon returns the stock weapon that goes by a name, in any case.
func StockWeapon(name string) (weapon Weapon, found bool) {
	name = strings.ToLower(name)
	for _, stock := range stockWeapons {
		if stock.Name == name || stock.Name == otherNames[name] {
			stock.Name = name
			return stock, true
		}
	}
	return Weapon{}, false
}

// WeaponNamed returns the stock weapon of that name, or else a sword by that name.
func WeaponNamed(name string) Weapon {
	if stock, found := StockWeapon(name); found {
		return stock
	}
	sword := stockWeapons[0]
	sword.Name = name
	return sword
}
