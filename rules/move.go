package rules

// Verb is a move as the match record spells it, such as "light" or "bid rock paper".
type Verb string

// Yield is the one move of every rule set, open to a fighter at any moment.
const Yield Verb = "yield"

// Move is a verb and, where the rule set has them, a target.
type Move struct {
	Verb   Verb `json:"move"`
	Target Seat `json:"target"`
}

// Untargeted returns the move with that verb and no target.
func Untargeted(verb Verb) Move { return Move{Verb: verb, Target: NoSeat} }

// VerbsOf returns the moves without their targets.
func VerbsOf(moves []Move) []Verb {
	verbs := make([]Verb, len(moves))
	for i, move := range moves {
		verbs[i] = move.Verb
	}
	return verbs
}

// Choices holds one phase's moves, by seat.
type Choices [MaxSeats]Move
