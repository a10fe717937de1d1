package solve

import "math"

const (
	// flatSpread is the spread below which a matrix is rounding error, and every mix is as good.
	flatSpread = 1e-13
	// tolerance is the simplex's zero, on a matrix scaled to the range 1 to 2.
	tolerance = 1e-9
)

// tableau is a matrix game, and then its linear program: the extra row is the
// objective, and the extra column the bounds.
type tableau struct {
	moves [2]int
	cells [maxMoves + 1][maxMoves + 1]float64
	// Labels below maxMoves stand for fighter 1's moves, the rest for fighter 0's.
	rows, columns [maxMoves]int
}

// solve returns the value of the game in cells, and an optimal mix for each fighter.
func (t *tableau) solve() (value float64, mixes [2][maxMoves]float64) {
	height, width := t.moves[0], t.moves[1]
	low, high := t.span()
	if high-low < flatSpread {
		for seat, moves := range t.moves {
			for move := range moves {
				mixes[seat][move] = 1 / float64(moves)
			}
		}
		return low, mixes
	}
	// Scaling makes the tolerance mean the same in a lost position as in an open one.
	scale := 1 / (high - low)
	for a := range height {
		for b, score := range t.cells[a][:width] {
			t.cells[a][b] = (score-low)*scale + 1
		}
		t.cells[a][width], t.rows[a] = 1, maxMoves+a
	}
	for b := range width {
		t.cells[height][b], t.columns[b] = -1, b
	}
	for row, column := t.nextPivot(); row >= 0; row, column = t.nextPivot() {
		t.pivot(row, column)
	}
	scaled := 1 / t.cells[height][width]
	for b, label := range t.columns[:width] {
		if label >= maxMoves {
			mixes[0][label-maxMoves] = max(t.cells[height][b]*scaled, 0)
		}
	}
	for a, label := range t.rows[:height] {
		if label < maxMoves {
			mixes[1][label] = max(t.cells[a][width]*scaled, 0)
		}
	}
	return low + (scaled-1)*(high-low), mixes
}

func (t *tableau) span() (low, high float64) {
	low, high = t.cells[0][0], t.cells[0][0]
	for a := range t.moves[0] {
		for _, score := range t.cells[a][:t.moves[1]] {
			if score < low {
				low = score
			} else if score > high {
				high = score
			}
		}
	}
	return low, high
}

// nextPivot follows Bland's rule, which cannot cycle on the many ties. Row -1 means done.
func (t *tableau) nextPivot() (row, column int) {
	height, width := t.moves[0], t.moves[1]
	row, column = -1, -1
	for b, cost := range t.cells[height][:width] {
		if cost < -tolerance && (column < 0 || t.columns[b] < t.columns[column]) {
			column = b
		}
	}
	least := math.Inf(1)
	for a := 0; column >= 0 && a < height; a++ {
		if cell := t.cells[a][column]; cell > tolerance {
			ratio := t.cells[a][width] / cell
			if ratio < least || (ratio == least && t.rows[a] < t.rows[row]) {
				row, least = a, ratio
			}
		}
	}
	return row, column
}

func (t *tableau) pivot(row, column int) {
	pivotRow := t.cells[row][:t.moves[1]+1]
	inverse := 1 / pivotRow[column]
	pivotRow[column] = 1
	for b := range pivotRow {
		pivotRow[b] *= inverse
	}
	for a := range t.moves[0] + 1 {
		if a == row {
			continue
		}
		cells := t.cells[a][:len(pivotRow)]
		factor := cells[column]
		cells[column] = 0
		for b := range cells {
			cells[b] -= factor * pivotRow[b]
		}
	}
	t.rows[row], t.columns[column] = t.columns[column], t.rows[row]
}
