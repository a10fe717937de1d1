package bracket

import "testing"

func TestDuelsThatWereFoughtCountHoweverTheirPairingEnded(t *testing.T) {
	drop := func(f *field) { f.Drop(0) }
	rule := func(f *field) { f.Rule(0, 1) }
	for name, c := range map[string]struct {
		bestOf  int
		winners []Seed
		end     func(*field)
		// want is the margin of seed 1.
		want int
	}{
		"a drop before any duel":      {3, nil, drop, 2},
		"the leader is dropped":       {3, []Seed{0}, drop, 1},
		"the one behind is dropped":   {3, []Seed{1}, drop, 2},
		"a drop at 2–1 of 5":          {5, []Seed{0, 1, 0}, drop, 1},
		"a ruling against the leader": {3, []Seed{0}, rule, 1},
		"a ruling overturns a 2–0":    {3, []Seed{0, 0}, rule, 0},
		"a ruling confirms a 2–1":     {3, []Seed{1, 0, 1}, rule, 1},
		"the pairing never ends":      {3, []Seed{0}, func(*field) {}, -1},
	} {
		f := newField(t, League, c.bestOf, 2)
		for _, winner := range c.winners {
			f.Record(Game{Duel: f.lastDuel, Result: Won, Winner: winner})
			f.advance()
		}
		c.end(f)
		for _, row := range f.Table() {
			if want := map[Seed]int{0: -c.want, 1: c.want}[row.Seed]; row.Margin != want {
				t.Errorf("%s: seed %d has the margin %d, want %d", name, row.Seed, row.Margin, want)
			}
		}
	}
}
