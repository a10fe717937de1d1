// Package sheet has the fighters that are kept between duels: a GM's NPCs, players' characters,
// and the ready-made foes. It knows neither files nor the database.
package sheet

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// Fighter is a name, the numbers for both rule sets, and how the bot plays them.
type Fighter struct {
	Name string `json:"name"`
	match.Sheet
	// Unit says whether Health, Wounds and FleesAt count health or hit points.
	Unit  Unit      `json:"unit,omitempty"`
	Style npc.Style `json:"style"`
	// FleesAt is the health at which an NPC tries to get away; 0 is never.
	FleesAt int `json:"flees_at,omitempty"`
	// Portrait is an https link to a picture, or "".
	Portrait string `json:"portrait,omitempty"`
}

// Named returns a fighter of that name with every default.
func Named(name string) Fighter {
	return Fighter{Name: name, Sheet: match.DefaultSheet(), Style: npc.Veteran}
}

// FleesAtStat is the name of Fighter.FleesAt in commands and files.
const FleesAtStat rules.Stat = "flees_at"

// Numbers lists every number of the fighter's, each under its name.
func (f *Fighter) Numbers() []pressure.Number {
	fleesAt := rules.Range{Stat: FleesAtStat, Max: 999}
	return append(f.Sheet.Numbers(), pressure.Number{Range: fleesAt, Value: &f.FleesAt})
}

// WithWounds returns a sheet with as many of the wounds as leave it 1 health.
func WithWounds(sheet match.Sheet, wounds int) match.Sheet {
	sheet.Wounds = min(wounds, sheet.Health-1)
	return sheet
}

// Nameless returns a sheet without the names that its author gave to its weapon and its skill.
func Nameless(sheet match.Sheet) match.Sheet {
	if _, isStock := pressure.StockWeapon(sheet.Weapon.Name); !isStock {
		sheet.Weapon.Name = "weapon"
	}
	sheet.Skill.Name = ""
	return sheet
}
