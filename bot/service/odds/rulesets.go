package odds

import (
	"duelbot/bot/roster"
	"duelbot/rules"
)

// ownColumns has the parts of a sheet that a query can give, by the rule set that uses them.
var ownColumns = map[rules.Name][]roster.Column{
	rules.Pressure: {"health", "reflexes", "agility", "composure", roster.WeaponColumn},
	rules.Swords:   {"tokens"},
}
