package review

import (
	"cmp"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
)

// TurningPoint is a round that moved the score, or something that interrupted one.
type TurningPoint struct {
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
	// Last is the move with which the fighter who lost ground ended the round. In swords, Decision may be an earlier one.
	Last *Decision `json:"-"`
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
	// HeadStart is the lead that the sheets gave a fighter. It can decide a match, but is no turning point's cause.
	HeadStart Cause = "head_start"
	// SmallGains decides a match in which neither a head start nor the turning points gave the winner much.
	SmallGains Cause = "small_gains"

	Yield       Cause = "yield"
	AgreedTerms Cause = "terms"
	Escape      Cause = "escape"
	Time        Cause = "time"
	Abandoned   Cause = "abandoned"
	// GMChange is a number that a GM set, Stunt an effect that they gave or cured, and GMEnd their ending the match.
	GMChange Cause = "gm_change"
	Stunt    Cause = "stunt"
	GMEnd    Cause = "gm_end"
)

// endings has the cause for each way in which a match is broken off.
var endings = map[match.Ending]Cause{
	match.ByYield:   Yield,
	match.OnTerms:   AgreedTerms,
	match.ByEscape:  Escape,
	match.OnTime:    Time,
	match.Abandoned: Abandoned,
	match.ByGM:      GMEnd,
}

func newTurningPoint(seen observation, from, to float64) TurningPoint {
	point := TurningPoint{Round: seen.before.Rounds + 1, From: from, To: to}
	if to > from {
		point.Against = 1
	}
	return point
}

// interruption is the turning point of an observation that ends no round. Most such observations move nothing.
func interruption(seen observation, from, to float64) TurningPoint {
	point := newTurningPoint(seen, from, to)
	point.Swing.Other, point.Cause = to-from, GMChange
	if seen.isStunt() {
		point.Cause = Stunt
	} else if seen.after.Over {
		point.Cause = endings[seen.after.Ending]
	}
	return point
}

func roundTurningPoint(seen observation, from, to float64, v verdict) TurningPoint {
	point := newTurningPoint(seen, from, to)
	point.Swing = v.swing
	if seen.after.Ending == match.ByEscape {
		point.Cause = Escape
		return point
	}
	point.Decision, point.Last = v.decisions[point.Against], v.last[point.Against]
	if other := v.decisions[1-point.Against]; other != nil && other.Cost > 0 {
		point.Unpunished = other
	}
	loss := v.swing
	if point.Against == 0 {
		loss = loss.reversed()
	}
	point.Cause = chiefCause(loss, point.Decision)
	return point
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
	maxTurningPoints = 3
	// minSwing is the least that makes a turning point.
	minSwing = 0.01
)

func (m TurningPoint) size() float64 { return math.Abs(m.To - m.From) }

// decisive returns the turning points that moved the score most, in the order in which they came.
func decisive(points []TurningPoint) []TurningPoint {
	var picks []int
	for i, point := range points {
		if point.size() >= minSwing {
			picks = append(picks, i)
		}
	}
	slices.SortStableFunc(picks, func(a, b int) int { return cmp.Compare(points[b].size(), points[a].size()) })
	picks = picks[:min(len(picks), maxTurningPoints)]
	slices.Sort(picks)
	picked := []TurningPoint{}
	for _, i := range picks {
		picked = append(picked, points[i])
	}
	return picked
}
