package match

import (
	"cmp"
	"encoding/json"

	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// Options holds the options of every rule set, since a server's house rules set them all at once.
// A match ignores those of the other rule sets.
type Options struct {
	MaxRounds int `json:"max_rounds"`
	SwordsOptions
	PressureOptions
}

// These aliases give the embedded fields of Options different names.
type (
	// SwordsOptions are the options that only swords has.
	SwordsOptions = swords.OwnOptions
	// PressureOptions are the options that only pressure has.
	PressureOptions = pressure.OwnOptions
)

// DefaultOptions returns every option at its default.
func DefaultOptions() Options {
	return Options{
		MaxRounds:       rules.DefaultMaxRounds,
		SwordsOptions:   swords.DefaultOptions().OwnOptions,
		PressureOptions: pressure.DefaultOptions().OwnOptions,
	}
}

// Check returns an error that names the first option with a bad value.
func (o Options) Check() error {
	return cmp.Or(rules.MaxRoundsRange().Check(o.MaxRounds), o.SwordsOptions.Check(), o.PressureOptions.Check())
}

// MarshalJSON writes melee even if it is open. House rules are read over defaults in which it is flank.
func (o Options) MarshalJSON() ([]byte, error) {
	type withoutMethods Options
	return json.Marshal(struct {
		withoutMethods
		Melee pressure.Melee `json:"melee"`
	}{withoutMethods(o), o.Melee})
}

// IsSingleStrike reports whether the match has only one round.
func (o Options) IsSingleStrike() bool { return o.MaxRounds == 1 }
