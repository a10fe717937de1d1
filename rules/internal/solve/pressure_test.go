package solve

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"duelbot/rules/pressure"
)

func defaultPair() Pair {
	sheet := pressure.DefaultSheet()
	return Pair{Options: pressure.DefaultOptions(), Sheets: [2]pressure.Sheet{sheet, sheet}}
}

func solved(t testing.TB, pair Pair) *Table {
	t.Helper()
	table, err := Pressure(t.Context(), pair)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestMatrixMixesSecureTheValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 20000 {
		// Few distinct entries make ties, and a tiny spread makes a near-constant matrix.
		spread, levels := math.Pow(10, -float64(trial%10)), 2+trial%7*trial%50
		var m Matrix
		for a := range m {
			for b := range m[a] {
				m[a][b] = 0.5 + spread*float64(random.IntN(levels))/float64(levels)
			}
		}
		value, mixes := m.solve()
		slack := spread*1e-7 + 1e-11
		against := m.Against(mixes[1])
		if slices.Max(against[:]) > value+slack || leastAgainst(&m, mixes[0]) < value-slack {
			t.Fatalf("mixes %v do not secure %v in %v", mixes, value, m)
		}
	}
}

func leastAgainst(m *Matrix, mix Mix) float64 {
	var scores [actions]float64
	for a, chance := range mix {
		for b := range scores {
			scores[b] += chance * m[a][b]
		}
	}
	return slices.Min(scores[:])
}

// Fighter 0 follows the table, as master does. Fighter 1 knows that, and in every
// position takes what is best against it, by values of its own.
func TestBestResponseToPressureMaster(t *testing.T) {
	pair := defaultPair()
	table := solved(t, pair)
	scores := slices.Repeat([]float64{0.5}, table.layerSize())
	for left := 1; left <= pair.Options.MaxRounds; left++ {
		next := make([]float64, len(scores))
		for cell := range next {
			health, stancePair := table.at(cell)
			master := table.Round(Position{health, table.stancePairs[stancePair], left})
			truth := table.payoffs(health, table.outcomes[stancePair], scores)
			var unread [actions]float64
			for b := range unread {
				unread[b] = master.reads.first * truth[master.Final.BestAnswer(b)][b]
			}
			for a, chance := range master.Opening[0] {
				next[cell] += master.reads.second * chance * slices.Min(truth[a][:])
				for b := range unread {
					unread[b] += master.reads.neither * chance * truth[a][b]
				}
			}
			next[cell] += slices.Min(unread[:]) + master.reads.both*leastAgainst(&truth, master.Answer[0])
		}
		scores = next
	}
	best := 1 - scores[table.cell(4, 4, 0, table.stancePairIndex[[2]Stance{}])]
	t.Logf("a best response scores %.7f", best)
	if math.Abs(best-0.5) > 1e-6 {
		t.Errorf("a best response scores %.7f, want 0.5", best)
	}
}

// The rulebook's figures come from a separate solver.
func TestRulebookFigures(t *testing.T) {
	forecast := func(change func(*pressure.Sheet)) Forecast {
		pair := defaultPair()
		change(&pair.Sheets[0])
		change(&pair.Sheets[1])
		got, err := solved(t, pair).Forecast(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return got
	}
	if got := forecast(func(*pressure.Sheet) {}); got.MedianRounds < 10 || got.MedianRounds > 12 || got.Draw > 0.01 {
		t.Errorf("default sheets: %+v, want about 11 rounds and almost no draws", got)
	}
	if got := forecast(func(s *pressure.Sheet) { s.Health = 8 }); got.MedianRounds < 18 || got.MedianRounds > 20 {
		t.Errorf("health 8: %+v, want about 19 rounds", got)
	}
	if got := forecast(func(s *pressure.Sheet) { s.Reflexes = 0 }); got.Draw < 0.15 || got.Draw > 0.25 {
		t.Errorf("reflexes 0: %+v, want a fifth drawn", got)
	}
}

func TestStockWeaponsAreAboutEvenWithTheSword(t *testing.T) {
	weapons := pressure.StockWeapons()
	if !*proofs {
		weapons = []pressure.Weapon{pressure.WeaponNamed("dagger"), pressure.WeaponNamed("staff")}
	}
	for _, weapon := range weapons {
		pair := defaultPair()
		pair.Sheets[0].Weapon = weapon
		if value := solved(t, pair).Round(pair.Start()).Value; math.Abs(value-0.5) > 0.02 {
			t.Errorf("%s scores %.3f against the sword, want within two points of even", weapon.Name, value)
		}
	}
}

func TestOneRoundByHand(t *testing.T) {
	// Against a staggered foe with 3 health and 2 Pressure, a Heavy wins unless both dice show under 4.
	pair := defaultPair()
	position := Position{Remaining{Health: [2]int{4, 3}}, [2]Stance{{}, {Pressure: 2, Staggered: true}}, 1}
	if got, want := solved(t, pair).Round(position).Value, 0.75+0.25*0.5; math.Abs(got-want) > 1e-12 {
		t.Errorf("value %v, want %v", got, want)
	}
}

func BenchmarkPressureDefault(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		solved(b, defaultPair())
	}
}
