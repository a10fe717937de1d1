package npc

import "math/rand/v2"

// alert is a veteran who has noticed that the foe does one thing over and over, and answers it.
const alert Style = "alert"

// veteranSlipChance is how often a veteran who has noticed nothing plays at random. It is tuned for a fair fight.
const veteranSlipChance = 0.69

// chanceToNotice returns how likely a veteran is to notice a foe who has repeated a move this many times.
func chanceToNotice(repeats int) float64 {
	chances := [...]float64{0, 0.6, 0.9}
	return chances[min(repeats, len(chances)-1)]
}

// veteranPlaysAs returns the style in which a veteran makes one choice.
func veteranPlaysAs(notices float64, random *rand.Rand) Style {
	switch {
	case random.Float64() < notices:
		return alert
	case random.Float64() < veteranSlipChance:
		return Novice
	}
	return Master
}
