package pressure

import "duelbot/rules"

// Predicted is a prediction roll. It does not say at whom: the target is still a secret.
type Predicted struct {
	Seat rules.Seat  `json:"seat"`
	Dice []rules.Die `json:"dice"`
	Read bool        `json:"read"`
}

// Revealed is everyone's final action, by seat.
type Revealed struct {
	Acts []Act `json:"acts"`
	// Changed holds the readers who have changed their action. It does not say from what.
	Changed rules.Seats `json:"changed,omitempty"`
}

// EvadeRolled is the roll for an Evade or an Escape.
type EvadeRolled struct {
	Seat   rules.Seat  `json:"seat"`
	Action Action      `json:"action"`
	Dice   []rules.Die `json:"dice"`
	Evaded bool        `json:"evaded"`
	// ExtraDice counts the dice that flanking attacks added.
	ExtraDice int `json:"extra_dice,omitempty"`
}

// Blow is one fighter's action on another.
type Blow struct {
	By     rules.Seat `json:"by"`
	On     rules.Seat `json:"on"`
	Action Action     `json:"action"`
}

// Cause is the row of the altercation table that decided a blow.
type Cause string

// Why a blow misses.
const (
	TargetGone   Cause = "gone"
	OutOfReach   Cause = "out_of_reach"
	TargetEvaded Cause = "evaded"
)

// Why a blow hits. After FailedEvade the hit is a glancing one.
const (
	TargetStaggered   Cause = "staggered"
	FailedEvade       Cause = "failed_evade"
	HeavyBeatsDefend  Cause = "heavy_beats_defend"
	LightBeatsCounter Cause = "light_beats_counter"
	CounterBeatsHeavy Cause = "counter_beats_heavy"
	TargetElsewhere   Cause = "elsewhere"
	HeavyBeatsProtect Cause = "heavy_beats_protect"
	// TargetHeldOff is a foe whose own attack went to the attacker's protector, so that the two do not clash.
	TargetHeldOff Cause = "held_off"
)

// Missed is an attack that touched nobody.
type Missed struct {
	Blow
	Cause Cause `json:"cause"`
}

// Blocked is a Light stopped by a Defend or a Protect. Pressure is the attacker's.
type Blocked struct {
	Blow
	Pressure    rules.Change `json:"pressure"`
	ByProtector bool         `json:"by_protector,omitempty"`
}

// Clashed is two attacks that met.
type Clashed struct {
	Seats    [2]rules.Seat   `json:"seats"`
	Pressure [2]rules.Change `json:"pressure"`
}

// Hit is a blow that landed.
type Hit struct {
	Blow
	Cause Cause `json:"cause"`
	// Pressure is what the victim held, and has now lost.
	Pressure int         `json:"pressure"`
	Brutal   bool        `json:"brutal,omitempty"`
	Dice     []rules.Die `json:"dice,omitempty"`
	// Damage is the weapon's base damage, unless the attacker is Disarmed, plus Bonus, less 1 if armour has Absorbed that.
	Disarmed  bool         `json:"disarmed,omitempty"`
	Absorbed  bool         `json:"absorbed,omitempty"`
	Bonus     int          `json:"bonus"`
	Damage    int          `json:"damage"`
	Health    rules.Change `json:"health"`
	Condition Condition    `json:"condition"`
	// Beaten is set if the hit puts the victim out, with health left.
	Beaten bool `json:"beaten,omitempty"`
	// Veiled is set, and Health is not, for an audience that may not know it.
	Veiled bool `json:"-"`
}

// Triggered is the effect of a weapon or a skill. Pressure is the foe's for Rattle, the user's for Steady.
type Triggered struct {
	Blow
	Effect   Effect       `json:"effect"`
	Pressure rules.Change `json:"pressure"`
	BySkill  bool         `json:"by_skill,omitempty"`
	// Health is the user's, for Drain. Veiled is set, and Health is not, for an audience that may not know it.
	Health rules.Change `json:"health,omitzero"`
	Veiled bool         `json:"-"`
}

// Harmed is a fighter losing 1 health to an effect. Its other fields mean the same as a Hit's.
type Harmed struct {
	Seat      rules.Seat   `json:"seat"`
	Cause     Effect       `json:"cause"`
	Health    rules.Change `json:"health"`
	Condition Condition    `json:"condition"`
	Beaten    bool         `json:"beaten,omitempty"`
	Veiled    bool         `json:"-"`
}

// Standoff is two fighters watching each other. If it is Tense, they gain Pressure.
type Standoff struct {
	Seats    [2]rules.Seat   `json:"seats"`
	Tense    bool            `json:"tense"`
	Pressure [2]rules.Change `json:"pressure"`
}

// Withdrew is a fighter who evaded getting to a distance, or clean away.
type Withdrew struct {
	Seat     rules.Seat   `json:"seat"`
	Pressure rules.Change `json:"pressure"`
	Escaped  bool         `json:"escaped"`
}

// Staggered is a fighter reaching the limit of their composure.
type Staggered struct {
	Seat rules.Seat `json:"seat"`
}

// Kind implements rules.Event.
func (Predicted) Kind() rules.EventKind { return "predicted" }

// Kind implements rules.Event.
func (Revealed) Kind() rules.EventKind { return "revealed" }

// Kind implements rules.Event.
func (EvadeRolled) Kind() rules.EventKind { return "evade_rolled" }

// Kind implements rules.Event.
func (Missed) Kind() rules.EventKind { return "missed" }

// Kind implements rules.Event.
func (Blocked) Kind() rules.EventKind { return "blocked" }

// Kind implements rules.Event.
func (Clashed) Kind() rules.EventKind { return "clashed" }

// Kind implements rules.Event.
func (Hit) Kind() rules.EventKind { return "hit" }

// Kind implements rules.Event.
func (Triggered) Kind() rules.EventKind { return "triggered" }

// Kind implements rules.Event.
func (Harmed) Kind() rules.EventKind { return "harmed" }

// Kind implements rules.Event.
func (Standoff) Kind() rules.EventKind { return "standoff" }

// Kind implements rules.Event.
func (Withdrew) Kind() rules.EventKind { return "withdrew" }

// Kind implements rules.Event.
func (Staggered) Kind() rules.EventKind { return "staggered" }
