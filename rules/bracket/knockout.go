package bracket

import (
	"slices"

	"duelbot/rules/duel"
)

// A knockout's pairings are a tree, stored round by round. Its first round has a power of two of places.

// knockoutPairings has the best seed meet the worst. The places that nobody fills are the worst,
// so byes are all in the first round, are spread evenly, and never meet one another.
func knockoutPairings(entrants int) []Pairing {
	places := []Seed{0}
	for len(places) < entrants {
		var doubled []Seed
		for _, seed := range places {
			doubled = append(doubled, seed, Seed(2*len(places)-1)-seed)
		}
		places = doubled
	}
	var pairings []Pairing
	for two := range slices.Chunk(places, 2) {
		if int(two[1]) >= entrants {
			two[1] = Nobody
		}
		pairings = append(pairings, Pairing{Entrants: [2]Seed(two)})
	}
	for round, count := 1, len(places)/4; count > 0; round, count = round+1, count/2 {
		pairings = append(pairings, slices.Repeat([]Pairing{{Round: round}}, count)...)
	}
	return pairings
}

// FirstRoundLength counts the pairings of a knockout's first round, byes included.
func (b *Bracket) FirstRoundLength() int { return (len(b.Pairings) + 1) / 2 }

// Feeders returns the two pairings of a knockout whose winners meet in a later one.
func (b *Bracket) Feeders(at int) [2]int {
	first := 2 * (at - b.FirstRoundLength())
	return [2]int{first, first + 1}
}

// next returns the pairing to which a winner goes on. After the final, that is past the last.
func (b *Bracket) next(at int) int { return b.FirstRoundLength() + at/2 }

func (b *Bracket) winnersBefore(at int) [2]Seed {
	feeders := b.Feeders(at)
	return [2]Seed{b.Pairings[feeders[0]].Winner, b.Pairings[feeders[1]].Winner}
}

func (b *Bracket) nextRoundUses(at int) bool {
	if b.Format != Knockout || at == len(b.Pairings)-1 {
		return false
	}
	next := b.Pairings[b.next(at)]
	return next.Begun() || next.Decided()
}

// Rounds counts the rounds.
func (b *Bracket) Rounds() int { return b.Pairings[len(b.Pairings)-1].Round + 1 }

// Round returns a round, from 0, as its duels know it.
func (b *Bracket) Round(round int) duel.TournamentRound {
	if b.Format == League {
		return duel.LeagueRound
	}
	return 1 << (b.Rounds() - round)
}
