package match

import (
	"slices"

	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// Sheet holds a fighter's numbers for both rule sets.
type Sheet struct {
	pressure.Sheet
	Tokens int `json:"tokens"`
}

// DefaultSheet returns the sheet of a fighter of whom nothing is said.
func DefaultSheet() Sheet { return Sheet{Sheet: pressure.DefaultSheet(), Tokens: swords.DefaultTokens} }

// Numbers lists every number on the sheet, for whoever reads or writes them by name.
func (s *Sheet) Numbers() []pressure.Number {
	return append(s.Sheet.Numbers(), pressure.Number{Range: swords.TokensRange(), Value: &s.Tokens})
}

// Check returns an error that names the first value out of range.
func (s Sheet) Check() error {
	if err := s.Sheet.Check(); err != nil {
		return err
	}
	return swords.TokensRange().Check(s.Tokens)
}

func (s Sheet) needsFormat2() bool { return s.FacesAtOnce() > 1 || s.needsFormat2InADuel() }

// needsFormat2InADuel leaves out faces, which makes no difference to two fighters.
func (s Sheet) needsFormat2InADuel() bool {
	inFormat1 := []pressure.Effect{"", pressure.Brutal, pressure.Rattle, pressure.Steady, pressure.Daze}
	isNewer := func(effect pressure.Effect) bool { return !slices.Contains(inFormat1, effect) }
	hasNewerGear := slices.ContainsFunc(s.Weapon.Effects[:], isNewer) || s.Weapon.Effects[pressure.Evade] != "" || s.Skill.Effect != ""
	return s.Wounds > 0 || s.Vital || hasNewerGear
}
