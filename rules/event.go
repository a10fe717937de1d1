package rules

// Event says what happened, in seats and numbers. Putting it in words is for others.
type Event interface {
	Kind() EventKind
}

// EventKind names a type of event in stored logs, so it never changes.
type EventKind string

// Change is a number before and after.
type Change struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// RoundEnded closes a round, or an exchange. Rounds count from 1.
type RoundEnded struct {
	Round int `json:"round"`
}

// StatSet is a GM's change to a number. Veiled is set, and Change is not, for
// an audience that may not know the number.
type StatSet struct {
	Seat   Seat   `json:"seat"`
	Stat   Stat   `json:"stat"`
	Change Change `json:"change"`
	Veiled bool   `json:"-"`
}

// Kind implements Event.
func (RoundEnded) Kind() EventKind { return "round_ended" }

// Kind implements Event.
func (StatSet) Kind() EventKind { return "stat_set" }
