package pressure

import (
	"slices"

	"duelbot/rules"
)

// Options are all the options that a match of pressure is played by.
type Options struct {
	MaxRounds int `json:"max_rounds"`
	OwnOptions
}

// OwnOptions are the options that no other rule set has.
type OwnOptions struct {
	Damage          Damage `json:"damage"`
	TiesAddPressure bool   `json:"ties_add_pressure"`
	Melee           Melee  `json:"melee,omitzero"`
	// OpeningPressure is what each fighter starts with, short of their composure.
	OpeningPressure int   `json:"opening_pressure,omitzero"`
	Until           Until `json:"until,omitzero"`
	Goal            Goal  `json:"goal,omitzero"`
}

// DefaultOptions returns every option at its default.
func DefaultOptions() Options {
	return Options{MaxRounds: rules.DefaultMaxRounds, OwnOptions: OwnOptions{Damage: Pool}}
}

// Check returns an error that names the first option with a bad value.
func (o OwnOptions) Check() error {
	if err := rules.CheckOneOf("damage", o.Damage, Damages()); err != nil {
		return err
	}
	if err := rules.CheckOneOf("melee", o.Melee.String(), meleeNames); err != nil {
		return err
	}
	if err := rules.CheckOneOf("until", o.Until.String(), untilNames); err != nil {
		return err
	}
	if o.Goal.IsSet() {
		if err := o.Goal.Check(); err != nil {
			return err
		}
	}
	return rules.Range{Stat: "opening_pressure", Max: 9}.Check(o.OpeningPressure)
}

// Damage is how a hit's dice count.
type Damage string

// The ways to count damage.
const (
	Pool Damage = "pool"
	Sum  Damage = "sum"
	Flat Damage = "flat"
)

// Damages lists the ways to count damage, the default first.
func Damages() []Damage { return []Damage{Pool, Sum, Flat} }

// Melee is how several attacks on one fighter are settled.
type Melee uint8

// The kinds of melee. Two fighters play the same under both.
const (
	// Open lets every attack on a fighter who faces elsewhere land.
	Open Melee = iota
	// Flank lets only so many attacks land as the fighter faces foes, and allows Protect.
	Flank
)

var meleeNames = []string{"open", "flank"}

func (m Melee) String() string { return nameOf(m, meleeNames) }

// MarshalText spells the kind of melee.
func (m Melee) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a kind of melee.
func (m *Melee) UnmarshalText(text []byte) error { return readName("melee", text, meleeNames, m) }

// Until is when a fighter is out.
type Until uint8

// The points at which a fighter is out.
const (
	UntilDown Until = iota
	UntilBloodied
	UntilFirstBlood
)

var untilNames = []string{"down", "bloodied", "first_blood"}

func (u Until) String() string { return nameOf(u, untilNames) }

// MarshalText spells the ending.
func (u Until) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads an ending.
func (u *Until) UnmarshalText(text []byte) error { return readName("until", text, untilNames, u) }

// DamageToFell returns how much damage puts out a fighter with this current and maximum health.
func (u Until) DamageToFell(health, maxHealth int) int {
	switch u {
	case UntilFirstBlood:
		return 1
	case UntilBloodied:
		return max(health-maxHealth/2, 1)
	default:
		return health
	}
}

func nameOf[Value ~uint8](value Value, names []string) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}

func readName[Value ~uint8](key string, text []byte, names []string, into *Value) error {
	if err := rules.CheckOneOf(key, string(text), names); err != nil {
		return err
	}
	*into = Value(slices.Index(names, string(text)))
	return nil
}
