package pressure

import "duelbot/rules"

// Sheet is a fighter's stats and weapon.
type Sheet struct {
	Health     int    `json:"health"`
	Reflexes   int    `json:"reflexes"`
	Agility    int    `json:"agility"`
	Composure  int    `json:"composure"`
	Initiative int    `json:"initiative"`
	Surprised  bool   `json:"surprised"`
	Weapon     Weapon `json:"weapon"`
}

// DefaultSheet returns the sheet of a fighter of whom nothing is said.
func DefaultSheet() Sheet {
	return Sheet{Health: 4, Reflexes: 1, Agility: 2, Composure: 5, Weapon: stockWeapons[0]}
}

const maxHealth = 999

// Number is one of the numbers on a sheet, with its range.
type Number struct {
	rules.Range
	Value *int
}

// Numbers lists the sheet's stats and then the weapon's damage, for whoever
// reads or writes them by name.
func (s *Sheet) Numbers() []Number {
	number := func(stat rules.Stat, value *int, least, most int) Number {
		return Number{rules.Range{Stat: stat, Min: least, Max: most}, value}
	}
	return []Number{
		number(rules.HealthStat, &s.Health, 1, maxHealth),
		number("reflexes", &s.Reflexes, 0, 5),
		number("agility", &s.Agility, 0, 5),
		number("composure", &s.Composure, 1, 10),
		number("initiative", &s.Initiative, -99, 99),
		number("light", &s.Weapon.Light, 0, 99),
		number("heavy", &s.Weapon.Heavy, 0, 99),
		number("counter", &s.Weapon.Counter, 0, 99),
	}
}

// Check returns an error that names the first value out of range.
func (s Sheet) Check() error {
	for _, number := range s.Numbers() {
		if err := number.Check(*number.Value); err != nil {
			return err
		}
	}
	return s.Weapon.Effects.Check()
}
