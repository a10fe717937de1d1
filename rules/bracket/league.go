package bracket

import (
	"cmp"
	"slices"
)

// leaguePairings has everyone meet everyone, in rounds in which nobody fights twice.
// The entrants stand in a ring that turns by one place each round, while the first stays put.
func leaguePairings(entrants int) []Pairing {
	var ring []Seed
	for seed := range Seed(entrants) {
		ring = append(ring, seed)
	}
	if entrants%2 == 1 {
		ring = slices.Insert(ring, 0, Nobody)
	}
	var pairings []Pairing
	for round := range len(ring) - 1 {
		for place := range len(ring) / 2 {
			p := Pairing{Round: round, Entrants: [2]Seed{ring[place], ring[len(ring)-1-place]}}
			if place == 0 && round%2 == 1 {
				slices.Reverse(p.Entrants[:]) // Whoever stays put must not always go first.
			}
			if p.HasBoth() {
				pairings = append(pairings, p)
			}
		}
		ring = slices.Concat(ring[:1], ring[len(ring)-1:], ring[1:len(ring)-1])
	}
	return pairings
}

// What a league's pairing is worth.
const (
	PointsForWin  = 2
	PointsForDraw = 1
)

// Standing is an entrant's row in a league's table.
type Standing struct {
	Seed Seed
	// Won, Drawn and Lost count pairings. One that is Void is lost by both.
	Won, Drawn, Lost int
	// HeadToHead is the points from pairings with those who have as many in all.
	HeadToHead int
	// Margin is duels won less duels lost, in pairings that are decided or not. See Bracket.creditedWins.
	Margin int
}

// Points is what the table goes by first.
func (s Standing) Points() int { return PointsForWin*s.Won + PointsForDraw*s.Drawn }

// Table returns a league's standings, the best first and the dropped last.
// Of those level on points, head to head decides, then the margin, and then the seed.
func (b *Bracket) Table() []Standing {
	table := make([]Standing, len(b.Dropped))
	for seed := range Seed(len(table)) {
		table[seed] = b.standingAgainst(seed, func(Seed) bool { return true })
	}
	for i, s := range table {
		isLevel := func(other Seed) bool { return !b.Dropped[other] && table[other].Points() == s.Points() }
		table[i].HeadToHead = b.standingAgainst(s.Seed, isLevel).Points()
	}
	slices.SortFunc(table, func(x, y Standing) int {
		switch {
		case b.Dropped[x.Seed] == b.Dropped[y.Seed]:
			return cmp.Or(y.Points()-x.Points(), y.HeadToHead-x.HeadToHead, y.Margin-x.Margin, int(x.Seed-y.Seed))
		case b.Dropped[x.Seed]:
			return 1
		}
		return -1
	})
	return table
}

func (b *Bracket) standingAgainst(entrant Seed, counts func(opponent Seed) bool) Standing {
	s := Standing{Seed: entrant}
	for _, p := range b.Pairings {
		if !p.Has(entrant) || !counts(p.Other(entrant)) {
			continue
		}
		s.Margin += b.creditedWins(p, entrant) - b.creditedWins(p, p.Other(entrant))
		switch {
		case !p.Decided():
		case p.Winner == entrant:
			s.Won++
		case p.Verdict == Level:
			s.Drawn++
		default:
			s.Lost++
		}
	}
	return s
}

// creditedWins counts the duels that an entrant has won in a pairing, however it ended.
// A walkover or a ruling raises its winner's count to the fewest wins that take a pairing.
func (b *Bracket) creditedWins(p Pairing, entrant Seed) int {
	wins := p.Wins(entrant)
	if !p.Decided() || p.Verdict.IsEarned() {
		return wins
	}
	if b.VerdictsReplaceScores {
		wins = 0
	}
	if p.Winner == entrant {
		return max(wins, b.BestOf/2+1)
	}
	return wins
}

// Meeting returns the pairing of two of a league's entrants.
func (b *Bracket) Meeting(one, other Seed) Pairing {
	return b.Pairings[slices.IndexFunc(b.Pairings, func(p Pairing) bool { return p.Has(one) && p.Has(other) })]
}
