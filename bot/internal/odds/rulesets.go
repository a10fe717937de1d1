package odds

import (
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

const weaponColumn roster.Column = "weapon"

// ownColumns has the parts of a sheet that a query can give, by the rule set that uses them.
var ownColumns = map[rules.Name][]roster.Column{
	rules.Pressure: {"health", "reflexes", "agility", "composure", weaponColumn},
	rules.Swords:   {"tokens"},
}

func stockWeaponNames() []string {
	var names []string
	for _, weapon := range pressure.StockWeapons() {
		names = append(names, weapon.Name)
	}
	return names
}
