package pressure

import "duelbot/rules"

// Faced is a fighter taking on several foes at once.
type Faced struct {
	Seat rules.Seat  `json:"seat"`
	Foes rules.Seats `json:"foes"`
}

// SteppedIn is an attack going to a protector, who is its On. The next event says what came of it.
type SteppedIn struct {
	Blow
	For rules.Seat `json:"for"`
}

// Harried is a flanking attack. It does no damage.
type Harried struct {
	Blow
	// BusyWith holds those whose attacks on the fighter were the direct ones.
	BusyWith rules.Seats `json:"busy_with"`
}

// Pressed is the Pressure that a fighter gains for being harried.
type Pressed struct {
	Seat     rules.Seat   `json:"seat"`
	Pressure rules.Change `json:"pressure"`
}

// Kind implements rules.Event.
func (Faced) Kind() rules.EventKind { return "faced" }

// Kind implements rules.Event.
func (SteppedIn) Kind() rules.EventKind { return "stepped_in" }

// Kind implements rules.Event.
func (Harried) Kind() rules.EventKind { return "harried" }

// Kind implements rules.Event.
func (Pressed) Kind() rules.EventKind { return "pressed" }
