package match

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// Options holds the options of both rule sets. Each ignores the other's.
type Options struct {
	MaxRounds       int             `json:"max_rounds"`
	Bidding         swords.Bidding  `json:"bidding"`
	BlindPays       bool            `json:"blind_pays"`
	Damage          pressure.Damage `json:"damage"`
	TiesAddPressure bool            `json:"ties_add_pressure"`

	// Melee is always written, since JSON that leaves it out may be read over other defaults than these.
	Melee           pressure.Melee `json:"melee"`
	OpeningPressure int            `json:"opening_pressure,omitzero"`
	Until           pressure.Until `json:"until,omitzero"`
}

// DefaultOptions returns every option at its default.
func DefaultOptions() Options {
	return Options{MaxRounds: 50, Bidding: swords.Simultaneous, BlindPays: true, Damage: pressure.Pool}
}

// Check returns an error that names the first option with a bad value.
func (o Options) Check() error {
	if err := rules.MaxRoundsRange().Check(o.MaxRounds); err != nil {
		return err
	}
	if err := rules.CheckOneOf("bidding", o.Bidding, swords.Biddings()); err != nil {
		return err
	}
	return o.Pressure().Check()
}
