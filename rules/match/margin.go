package match

// Margin is how well the winning side has come off.
type Margin string

// The margins, by the share of its health or tokens that the side has kept: three quarters, half, or less.
const (
	CleanWin  Margin = "clean"
	CostlyWin Margin = "costly"
	NarrowWin Margin = "narrow"
)

// Margin returns "" unless somebody has won. The cast has every fighter as they entered, by seat.
// The state alone is not enough, since a GM can raise a fighter's full health.
func (m Match) Margin(cast []Fighter) Margin {
	summary := m.Summary()
	if summary.Winner == nil {
		return ""
	}
	began, kept := 0, 0
	for seat := range m.Lineup().OnSide(*summary.Winner).All() {
		if now, entered := summary.Fighters[seat], cast[seat].Sheet; now.Tokens != nil {
			began, kept = began+entered.Tokens, kept+*now.Tokens
		} else {
			began, kept = began+entered.StartingHealth(), kept+*now.Health
		}
	}
	switch {
	case 4*kept >= 3*began:
		return CleanWin
	case 2*kept >= began:
		return CostlyWin
	}
	return NarrowWin
}
