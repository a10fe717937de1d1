package review

import (
	"cmp"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
)

// Moment is a round that moved the score, or something that interrupted one.
type Moment struct {
	Round int     `json:"round"`
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Swing Swing   `json:"swing"`
	// Against is the fighter who lost ground, and Cause the chief reason.
	Against rules.Seat `json:"against"`
	Cause   Cause      `json:"cause"`
	// Decision is that fighter's move. It is nil if they had none to make.
	Decision *Decision `json:"decision,omitempty"`
	// Unpunished is the other fighter's move, if it was a mistake. They gained ground in spite of it.
	Unpunished *Decision `json:"unpunished,omitempty"`
}

// Cause is why a fighter lost ground.
type Cause string

// The causes.
const (
	// Mistake is a move that is worse against best play, and Guess one that is not, and lost.
	Mistake Cause = "mistake"
	Guess   Cause = "guess"
	// Read is a prediction roll, and Dice a roll for Evade or damage.
	Read Cause = "read"
	Dice Cause = "dice"
	// Assumption is a round that went otherwise than an assumed sheet allows.
	Assumption Cause = "assumption"

	Yield     Cause = "yield"
	Escape    Cause = "escape"
	Time      Cause = "time"
	Abandoned Cause = "abandoned"
	// GMChange is a number that a GM set, and GMEnd a GM's ending the match.
	GMChange Cause = "gm_change"
	GMEnd    Cause = "gm_end"
)

// endings has the cause for each way in which a match is broken off.
var endings = map[match.Ending]Cause{
	match.ByYield:   Yield,
	match.ByEscape:  Escape,
	match.OnTime:    Time,
	match.Abandoned: Abandoned,
	match.ByGM:      GMEnd,
}

func newMoment(s step, from, to float64) Moment {
	moment := Moment{Round: s.before.Rounds + 1, From: from, To: to}
	if to > from {
		moment.Against = 1
	}
	return moment
}

// interruption is the moment of a step that ends no round. Most such steps move nothing.
func interruption(s step, from, to float64) Moment {
	moment := newMoment(s, from, to)
	moment.Swing.Other, moment.Cause = to-from, GMChange
	if s.after.Over {
		moment.Cause = endings[s.after.Ending]
	}
	return moment
}

func roundMoment(s step, from, to float64, v verdict) Moment {
	moment := newMoment(s, from, to)
	moment.Swing = v.swing
	if s.after.Ending == match.ByEscape {
		moment.Cause = Escape
		return moment
	}
	moment.Decision = v.decisions[moment.Against]
	if other := v.decisions[1-moment.Against]; other != nil && other.Cost > 0 {
		moment.Unpunished = other
	}
	loss := v.swing
	if moment.Against == 0 {
		loss = loss.reversed()
	}
	moment.Cause = chiefCause(loss, moment.Decision)
	return moment
}

// chiefCause names the greatest part of a loss. A mistake that was punished is no fair guess, however slight it was.
func chiefCause(loss Swing, decision *Decision) Cause {
	switch greatest := max(loss.choices(), loss.Reads, loss.Dice, loss.Other); {
	case greatest == loss.Reads:
		return Read
	case greatest == loss.Dice:
		return Dice
	case greatest == loss.Other || decision == nil:
		return Assumption
	case decision.Cost > 0:
		return Mistake
	}
	return Guess
}

const (
	mostMoments = 3
	// leastSwing is the least that makes a moment.
	leastSwing = 0.01
)

func (m Moment) size() float64 { return math.Abs(m.To - m.From) }

// decisive returns the moments that moved the score most, in the order in which they came.
func decisive(moments []Moment) []Moment {
	var picks []int
	for i, moment := range moments {
		if moment.size() >= leastSwing {
			picks = append(picks, i)
		}
	}
	slices.SortStableFunc(picks, func(a, b int) int { return cmp.Compare(moments[b].size(), moments[a].size()) })
	picks = picks[:min(len(picks), mostMoments)]
	slices.Sort(picks)
	picked := []Moment{}
	for _, i := range picks {
		picked = append(picked, moments[i])
	}
	return picked
}
