// Package rules is the vocabulary that every rule set shares: seats, moves,
// events, dice, and a state that can be asked, resolved and viewed. Of a rule set
// it knows only the name, and it has no clock and no I/O.
package rules

// Name identifies a rule set.
type Name string

// The rule sets.
const (
	Pressure Name = "pressure"
	Swords   Name = "swords"
)

// State is a match between two phases. It is immutable, and it holds secrets:
// whatever shows a match, or plays one, gets a View instead.
type State interface {
	// Asks returns the seats that must choose in this phase.
	Asks() Seats
	// Moves lists the legal moves of an asked seat. Callers must not change the list.
	Moves(Seat) []Move
	// Check returns an asked seat's move as Moves spells it, or why it is illegal.
	Check(Seat, Move) (Move, error)
	// Resolve plays the phase, given a checked move for every asked seat.
	Resolve(*Choices, Dice) (State, []Event)
	// Leave takes fighters out of the fight, their numbers as they stand.
	Leave(Seats) State
	// Reopen returns to the last phase that asked everyone.
	Reopen() State
	// Set changes one of a fighter's numbers and reopens the choice.
	Set(seat Seat, stat Stat, value int) (State, Event, error)
	// Stop ends the match where it stands.
	Stop(winner Side) State

	// Progress returns how far the match has come.
	Progress() Progress
	// Lineup returns each seat's side and status.
	Lineup() Lineup
	// View builds what the audience may know.
	View(Audience) View
	// Tell returns an event of this match as the audience may know it.
	Tell(Event, Audience) Event
}

// Progress is how far a match has come. All of it is public.
type Progress struct {
	// Rounds counts the finished rounds, or exchanges.
	Rounds int
	// AtRoundStart is set in the first phase of a round.
	AtRoundStart bool
	// AlliesConfer is set when allies may see each other's choices in this phase.
	AlliesConfer bool
	Over         bool
	// Winner is NoSide while the match goes on, and after a draw.
	Winner Side
	// Goal is the zero value in a match without one.
	Goal GoalProgress
}

// GoalProgress is how far a side has come with its goal.
type GoalProgress struct {
	Ticked int `json:"ticked"`
	Boxes  int `json:"boxes"`
	// Reached is set if the boxes have ended the match. Being the last side in the fight comes first.
	Reached bool `json:"-"`
}

// View is what one audience may know of a state: a swords.View or a pressure.View.
type View interface {
	Rules() Name
}

// Audience is who is looking. The zero value is the public.
type Audience struct {
	Seats Seats
	// GM sees every sheet, but no choice and no blind.
	GM bool
	// ApartFrom holds allies who do not confer with this audience, and so keep their choices from it.
	ApartFrom Seats
}

// Sight is all that a player of one seat gets to choose from.
type Sight struct {
	state State
	seat  Seat
}

// SightOf narrows a state to what a seat can see.
func SightOf(state State, seat Seat) Sight { return Sight{state, seat} }

// Seat returns whose sight this is.
func (s Sight) Seat() Seat { return s.seat }

// Moves lists the seat's legal moves.
func (s Sight) Moves() []Move { return s.state.Moves(s.seat) }

// HasGoal reports whether a side has a goal, without the cost of a view.
func (s Sight) HasGoal() bool { return s.state.Progress().Goal.Boxes > 0 }

// View builds the seat's view.
func (s Sight) View() View { return s.state.View(Audience{Seats: SeatsOf(s.seat)}) }
