package review

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// veiledGuess guesses the sheets that the audience may not know, going by what the cards told.
type veiledGuess struct {
	// lost is the health that each fighter was seen to lose.
	lost    [2]int
	assumed rules.Seats
}

func (v *veiledGuess) watch(events []rules.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case pressure.Hit:
			v.lost[e.On] += e.Damage
		case pressure.Harmed:
			v.lost[e.Seat]++
		case pressure.Triggered:
			if e.Effect.Rule().Heals {
				v.lost[e.By] = max(v.lost[e.By]-1, 0)
			}
		case rules.StatSet:
			if e.Stat == rules.HealthStat {
				v.lost[e.Seat] = 0
			}
		}
	}
}

// assume gives a veiled fighter the default sheet, with the effects that have shown themselves.
// Their health is what the blows would have left of it, as far as their condition allows.
func (v *veiledGuess) assume(seat rules.Seat, f pressure.FighterView) pressure.FighterView {
	v.assumed = v.assumed.With(seat)
	f.Sheet = f.Tells.AssumedSheet()
	f.Pressure = min(f.Pressure, f.Sheet.Composure)

	full := f.Sheet.Health
	left := full - v.lost[seat]
	switch f.Condition {
	case pressure.Unhurt:
		f.Health = full
	case pressure.Hurt:
		f.Health = min(max(left, full/2+1), full-1)
	default:
		f.Health = min(max(left, 1), full/2)
	}
	return f
}
