package review

// Swing is a change of the score, split into parts that add up to it.
type Swing struct {
	// Mistakes is by seat: what that fighter's moves gave up against best play.
	Mistakes [2]float64 `json:"mistakes"`
	// Guesses is what came of the moves that happened to meet.
	Guesses float64 `json:"guesses"`
	// Reads is the luck of the prediction rolls, and Dice that of the rolls for Evade and damage.
	Reads float64 `json:"reads"`
	Dice  float64 `json:"dice"`
	// Other is a GM's changes, a fighter's leaving, and whatever an assumed sheet got wrong.
	Other float64 `json:"other"`
}

// choices is the part that the fighters' moves made.
func (s Swing) choices() float64 { return s.Mistakes[0] + s.Mistakes[1] + s.Guesses }

func (s Swing) sum() float64 { return s.choices() + s.Reads + s.Dice + s.Other }

// reversed returns the swing as the other fighter feels it. It subtracts, since negating would give a -0 in JSON.
func (s Swing) reversed() Swing {
	return Swing{
		Mistakes: [2]float64{0 - s.Mistakes[0], 0 - s.Mistakes[1]},
		Guesses:  0 - s.Guesses,
		Reads:    0 - s.Reads,
		Dice:     0 - s.Dice,
		Other:    0 - s.Other,
	}
}
