package match

import (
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
