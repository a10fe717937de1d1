package bracket

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"duelbot/rules/duel"

	"github.com/google/go-cmp/cmp"
)

// field plays a bracket as a tournament does: it ends the duels that are not needed, and opens those that are ready.
type field struct {
	*testing.T
	*Bracket
	lastDuel duel.ID
}

func newField(t *testing.T, format Format, bestOf, entrants int) *field {
	f := &field{T: t, Bracket: New(format, bestOf, entrants)}
	f.advance()
	return f
}

func (f *field) advance() {
	for _, p := range f.Pairings {
		if p.Decided() && p.Running() != 0 {
			f.Record(Game{Duel: p.Running(), Result: Drawn})
		}
	}
	for _, at := range f.Ready() {
		f.lastDuel++
		f.Open(at, f.lastDuel)
	}
}

func (f *field) running() []Pairing {
	return slices.DeleteFunc(slices.Clone(f.Pairings), func(p Pairing) bool { return p.Running() == 0 })
}

// playOut ends each duel as it is told, the oldest pairing's first.
func (f *field) playOut(result func(Pairing) (Result, Seed)) {
	for !f.Over() {
		p := f.running()[0]
		game := Game{Duel: p.Running()}
		game.Result, game.Winner = result(p)
		f.Record(game)
		f.advance()
	}
}

func worseSeedWins(p Pairing) (Result, Seed) { return Won, max(p.Entrants[0], p.Entrants[1]) }

// happen has one thing befall a duel under way, or takes back an earlier result.
func (f *field) happen(random *rand.Rand) {
	running := f.running()
	if len(running) == 0 {
		f.Fatalf("it is not over, and no duel runs: %+v", f.Bracket)
	}
	p := running[random.IntN(len(running))]
	one := p.Entrants[random.IntN(2)]
	switch at, _ := f.Find(p.Running()); random.IntN(12) {
	case 0:
		if anyone := Seed(random.IntN(len(f.Dropped))); f.InTheRunning(anyone) {
			f.Drop(anyone)
		}
	case 1:
		f.Rule(at, one)
	case 2:
		if earlier := 1 + duel.ID(random.IntN(int(f.lastDuel))); !f.Used(earlier) {
			f.Record(Game{Duel: earlier})
		}
	case 3:
		f.Record(Game{Duel: p.Running(), Result: NoShow})
	case 4, 5, 6:
		f.Record(Game{Duel: p.Running(), Result: Drawn})
	default:
		f.Record(Game{Duel: p.Running(), Result: Won, Winner: one})
	}
}

func (f *field) checkDuels() {
	duels := map[Seed]int{}
	for _, p := range f.Pairings {
		for _, game := range p.Games {
			for _, seed := range p.Entrants {
				if game.Result != Unfinished {
					continue
				}
				if duels[seed]++; duels[seed] > 1 || !f.InTheRunning(seed) {
					f.Fatalf("entrant %d is in two duels, or in one after going out: %+v", seed, f.Bracket)
				}
			}
		}
		if len(p.Games) > f.BestOf+Replays {
			f.Fatalf("a pairing has %d duels", len(p.Games))
		}
	}
}

func (f *field) checkChampion() {
	champion := f.Champion()
	if champion < 0 || f.Dropped[champion] || len(f.running()) > 0 {
		f.Fatalf("the champion is %d, of %+v", champion, f.Bracket)
	}
	for seed := range Seed(len(f.Dropped)) {
		if f.Format == Knockout && f.InTheRunning(seed) != (seed == champion) {
			f.Fatalf("the champion is %d, and %d is in the running: %t", champion, seed, f.InTheRunning(seed))
		}
	}
}

func TestWhateverHappensThereIsOneChampionAndNobodyFightsTwiceAtOnce(t *testing.T) {
	for _, format := range Formats() {
		for _, bestOf := range BestOfs() {
			t.Run(fmt.Sprint(format, "/best of ", bestOf), func(t *testing.T) {
				for entrants := 2; entrants <= format.MostEntrants(); entrants++ {
					for seed := range uint64(8) {
						random, f := rand.New(rand.NewPCG(seed, uint64(entrants))), newField(t, format, bestOf, entrants)
						for !f.Over() {
							f.happen(random)
							f.advance()
							f.checkDuels()
						}
						f.checkChampion()
					}
				}
			})
		}
	}
}

func TestByesAreFewEarlyAndEvenlySpread(t *testing.T) {
	for entrants := 2; entrants <= Knockout.MostEntrants(); entrants++ {
		f := newField(t, Knockout, 1, entrants)
		f.playOut(worseSeedWins)
		places := 1 << bits.Len(uint(entrants-1))
		var byesInHalf [2]int
		for at, p := range f.Pairings {
			if p.Verdict != Bye {
				continue
			}
			if p.Round > 0 || p.Winner == Nobody {
				t.Errorf("%d entrants: a bye is late, or nobody's: %+v", entrants, p)
			}
			byesInHalf[4*at/places]++
		}
		if gap := byesInHalf[0] - byesInHalf[1]; byesInHalf[0]+byesInHalf[1] != places-entrants || gap*gap > 1 {
			t.Errorf("%d entrants: the halves have %v byes", entrants, byesInHalf)
		}
		if int(f.lastDuel) != entrants-1 || f.Champion() != Seed(entrants-1) {
			t.Errorf("%d entrants: %d wins after %d duels", entrants, f.Champion(), f.lastDuel)
		}
	}
}

func TestInALeagueEveryoneMeetsEveryoneOnceAndGoesFirstAsOften(t *testing.T) {
	for entrants := 2; entrants <= League.MostEntrants(); entrants++ {
		f := newField(t, League, 1, entrants)
		if len(f.running()) != entrants/2 {
			t.Errorf("%d entrants begin with %d duels", entrants, len(f.running()))
		}
		f.playOut(worseSeedWins)
		for rank, row := range f.Table() {
			first := 0
			for _, p := range f.Pairings {
				if p.Entrants[0] == row.Seed {
					first++
				}
			}
			if gap := 2*first - (entrants - 1); row.Won != entrants-1-rank || row.Lost != rank || gap*gap > 1 {
				t.Errorf("%d entrants: row %d is %+v, and went first %d times", entrants, rank, row, first)
			}
		}
	}
}

func TestHowAPairingIsDecided(t *testing.T) {
	first, second := Game{Result: Won, Winner: 0}, Game{Result: Won, Winner: 1}
	draw, noShow := Game{Result: Drawn}, Game{Result: NoShow}
	for name, c := range map[string]struct {
		format  Format
		bestOf  int
		games   []Game
		verdict Verdict
		winner  Seed
	}{
		"a lead that cannot be caught":  {Knockout, 5, []Game{second, draw, second, draw}, OnWins, 1},
		"a win in a replay":             {Knockout, 1, []Game{draw, draw, second}, OnWins, 1},
		"level after the replays":       {Knockout, 3, []Game{first, second, draw, draw, draw}, BySeed, 0},
		"both gone, and one leads":      {Knockout, 5, []Game{second, noShow}, OnWins, 1},
		"both gone, and neither leads":  {Knockout, 3, []Game{noShow}, BySeed, 0},
		"a league has no replays":       {League, 3, []Game{first, second, draw}, Level, Nobody},
		"both gone from a league's one": {League, 1, []Game{noShow}, Void, Nobody},
	} {
		f := newField(t, c.format, c.bestOf, 2)
		f.playOut(func(p Pairing) (Result, Seed) {
			return c.games[len(p.Games)-1].Result, c.games[len(p.Games)-1].Winner
		})
		if p := f.Pairings[0]; p.Verdict != c.verdict || p.Winner != c.winner || len(p.Games) != len(c.games) {
			t.Errorf("%s: %+v", name, p)
		}
	}
}

func TestALeaguesTieBreaks(t *testing.T) {
	for name, c := range map[string]struct {
		entrants int
		// scores has the duels that the better seed and the worse one win, of a pairing that is not 2 to 0.
		scores map[[2]Seed][2]int
		want   []Seed
	}{
		"head to head, before the margin": {4, map[[2]Seed][2]int{{0, 1}: {1, 2}, {1, 3}: {0, 2}}, []Seed{1, 0, 2, 3}},
		"the margin, in a ring of wins":   {3, map[[2]Seed][2]int{{0, 1}: {2, 1}, {0, 2}: {0, 2}}, []Seed{1, 2, 0}},
		"the seed, when all is level":     {3, map[[2]Seed][2]int{{0, 2}: {0, 2}}, []Seed{0, 1, 2}},
	} {
		f := newField(t, League, 3, c.entrants)
		f.playOut(func(p Pairing) (Result, Seed) {
			two := [2]Seed{min(p.Entrants[0], p.Entrants[1]), max(p.Entrants[0], p.Entrants[1])}
			score, isGiven := c.scores[two]
			if !isGiven {
				return Won, two[0]
			}
			loser := slices.Index(score[:], slices.Min(score[:]))
			if p.Wins(two[loser]) < score[loser] {
				return Won, two[loser]
			}
			return Won, two[1-loser]
		})
		var got []Seed
		for _, row := range f.Table() {
			got = append(got, row.Seed)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %+v", name, f.Table())
		}
	}
}

func TestAResultIsUsedOnceSomethingRestsOnIt(t *testing.T) {
	f := newField(t, Knockout, 1, 4)
	f.Record(Game{Duel: 1, Result: Won, Winner: 0})
	if f.advance(); f.Used(1) || !f.CanRule(0) {
		t.Error("a semi-final is used before the final has begun")
	}
	f.Record(Game{Duel: 2, Result: Won, Winner: 1})
	if f.advance(); !f.Used(1) || !f.Used(2) || f.Used(3) || f.CanRule(0) {
		t.Error("the final uses both semi-finals, and not itself")
	}
}

func TestABracketSurvivesJSON(t *testing.T) {
	f := newField(t, Knockout, 3, 5)
	f.Drop(2)
	f.Record(Game{Duel: 1, Result: Won, Winner: 4})
	data, err := json.Marshal(f.Bracket)
	var read *Bracket
	if err != nil || json.Unmarshal(data, &read) != nil || !cmp.Equal(read, f.Bracket) {
		t.Errorf("%s (%v) reads as %+v", data, err, read)
	}
}
