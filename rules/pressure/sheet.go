package pressure

import (
	"slices"

	"duelbot/rules"
)

// Sheet is a fighter's stats, weapon and skill.
type Sheet struct {
	Health     int    `json:"health"`
	Reflexes   int    `json:"reflexes"`
	Agility    int    `json:"agility"`
	Composure  int    `json:"composure"`
	Initiative int    `json:"initiative"`
	Surprised  bool   `json:"surprised"`
	Weapon     Weapon `json:"weapon"`
	Skill      Skill  `json:"skill,omitzero"`
	// Faces is 0 for a fighter who takes on one foe at a time. Use FacesAtOnce and SetFaces.
	Faces int `json:"faces,omitzero"`
	// Wounds is how far below Health the fighter starts.
	Wounds int `json:"wounds,omitzero"`
	// Vital has the fighter's side yield if the fighter is lost.
	Vital bool `json:"vital,omitzero"`
}

// StartingHealth returns the health with which the fighter enters a fight.
func (s *Sheet) StartingHealth() int { return s.Health - s.Wounds }

// FacesRange bounds how many foes a fighter takes on at once.
func FacesRange() rules.Range { return rules.Range{Stat: "faces", Min: 1, Max: 6} }

// FacesAtOnce returns how many foes the fighter takes on at once, in a Flank melee.
func (s *Sheet) FacesAtOnce() int { return max(s.Faces, 1) }

// SetFaces keeps 1 as 0, so that a sheet which says 1 equals a sheet which says nothing.
func (s *Sheet) SetFaces(faces int) error {
	if err := FacesRange().Check(faces); err != nil {
		return err
	}
	s.Faces = faces
	if faces == 1 {
		s.Faces = 0
	}
	return nil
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
	if s.Faces != 0 {
		if err := FacesRange().Check(s.Faces); err != nil {
			return err
		}
	}
	wounds := rules.Range{Stat: "wounds", Max: s.Health - 1}
	if err := wounds.Check(s.Wounds); err != nil {
		return err
	}
	if err := s.Weapon.Effects.Check(); err != nil {
		return err
	}
	return s.Skill.check()
}

// WithoutNames leaves out the names of the weapon and the skill. They are somebody's words, which a log must not keep.
func (s Sheet) WithoutNames() Sheet {
	s.Weapon.Name, s.Skill.Name = "", ""
	return s
}

// EffectsOn returns the effects of an action: the weapon's and the skill's, each of which may be "".
func (s *Sheet) EffectsOn(action Action) [2]Effect {
	effects := [2]Effect{s.Weapon.Effects.On(action)}
	if s.Skill.On == action {
		effects[1] = s.Skill.Effect
	}
	return effects
}

// Has reports whether the weapon or the skill has an effect.
func (s *Sheet) Has(effect Effect) bool {
	return slices.Contains(s.Weapon.Effects[:], effect) || s.Skill.Effect == effect
}

// CanHeal reports whether the weapon or the skill has an effect that heals.
func (s *Sheet) CanHeal() bool {
	heals := func(effect Effect) bool { return effect.Rule().Heals }
	return slices.ContainsFunc(s.Weapon.Effects[:], heals) || heals(s.Skill.Effect)
}
