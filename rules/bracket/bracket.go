// Package bracket is a tournament's pairings and standings, as a value.
// It knows entrants by their seeds and duels by their numbers, and nothing else of either.
package bracket

import (
	"slices"

	"duelbot/rules/duel"
)

// Format is how a tournament finds its champion.
type Format string

// The formats.
const (
	Knockout Format = "knockout"
	League   Format = "league"
)

// Formats lists the formats, the default first.
func Formats() []Format { return []Format{Knockout, League} }

// MostEntrants returns how many a format has room for.
func (f Format) MostEntrants() int {
	if f == League {
		return 10
	}
	return 32
}

// BestOfs lists how many duels a pairing can be the best of, the default first.
func BestOfs() []int { return []int{1, 3, 5} }

// Seed is an entrant's number, from 0. The caller draws them by lot, and the lower one wins the last tie-break.
type Seed int

// What a place in a pairing holds in place of an entrant.
const (
	Nobody Seed = -1
	// Unknown waits for an earlier pairing.
	Unknown Seed = -2
)

// Bracket is a tournament from its start on.
type Bracket struct {
	Format Format `json:"format"`
	BestOf int    `json:"best_of"`
	// Dropped is by seed, and so has one item for each entrant.
	Dropped []bool `json:"dropped"`
	// Pairings is in the order of the rounds.
	Pairings []Pairing `json:"pairings"`
	// Unplayed is set by EndUnplayed.
	Unplayed bool `json:"unplayed,omitempty"`
	// VerdictsReplaceScores is set in a league that was finished under an earlier tie-break, so that its table stands.
	// A walkover or a ruling there counts as the fewest wins that take a pairing, to none. Only a migration sets it.
	VerdictsReplaceScores bool `json:"verdicts_replace_scores,omitempty"`
}

// New returns the bracket of two or more entrants.
func New(format Format, bestOf, entrants int) *Bracket {
	b := &Bracket{Format: format, BestOf: bestOf, Dropped: make([]bool, entrants)}
	if format == League {
		b.Pairings = leaguePairings(entrants)
	} else {
		b.Pairings = knockoutPairings(entrants)
	}
	b.settle()
	return b
}

// FewestDuels counts the duels that it takes to play every pairing, if each is won without a loss.
func (b *Bracket) FewestDuels() int {
	pairings := len(b.Pairings)
	if b.Format == Knockout {
		pairings = len(b.Dropped) - 1 // Each puts one entrant out. The others are byes.
	}
	return pairings * (b.BestOf/2 + 1)
}

// settle decides every pairing that can be decided, and passes a knockout's winners on.
func (b *Bracket) settle() {
	for at := range b.Pairings {
		p := &b.Pairings[at]
		if b.Format == Knockout && p.Round > 0 {
			p.Entrants = b.winnersBefore(at)
		}
		if !p.Decided() {
			p.Verdict, p.Winner = b.judge(*p)
		}
	}
}

// Ready lists the pairings whose next duel can open now. No two of them share an entrant.
func (b *Bracket) Ready() []int {
	var ready []int
	busy := map[Seed]bool{}
	take := func(p Pairing) { busy[p.Entrants[0]], busy[p.Entrants[1]] = true, true }
	for _, p := range b.Pairings {
		if p.Running() != 0 {
			take(p)
		}
	}
	offer := func(fits func(Pairing) bool) {
		for at, p := range b.Pairings {
			if fits(p) && p.IsDue() && !busy[p.Entrants[0]] && !busy[p.Entrants[1]] {
				ready = append(ready, at)
				take(p)
			}
		}
	}
	// A pairing that has begun is fought to its end, before either entrant meets anyone else.
	offer(Pairing.Begun)
	offer(Pairing.IsDue)
	return ready
}

// Open notes the duel that has opened for a pairing which was Ready.
func (b *Bracket) Open(at int, duel duel.ID) {
	b.Pairings[at].Games = append(b.Pairings[at].Games, Game{Duel: duel})
}

// Record notes how a duel stands, and reports whether that changed anything.
// Before a result is taken back, the caller must check that it is not Used.
func (b *Bracket) Record(game Game) bool {
	at, index := b.Find(game.Duel)
	if at < 0 || b.Pairings[at].Games[index] == game {
		return false
	}
	p := &b.Pairings[at]
	p.Games[index] = game
	if p.Verdict.IsEarned() {
		p.Verdict = Undecided
	}
	b.settle()
	return true
}

// Find returns a duel's pairing, and its place among that pairing's games. Both are -1 for any other duel.
func (b *Bracket) Find(duel duel.ID) (at, index int) {
	for at, p := range b.Pairings {
		if index := slices.IndexFunc(p.Games, func(game Game) bool { return game.Duel == duel }); index >= 0 {
			return at, index
		}
	}
	return -1, -1
}

// Drop takes an entrant out, before there is a champion. What they have played stands, and the rest are walkovers.
func (b *Bracket) Drop(entrant Seed) {
	b.Dropped[entrant] = true
	b.settle()
}

// Rule gives a pairing that CanRule to one of its entrants, who has not been dropped.
func (b *Bracket) Rule(at int, winner Seed) {
	b.Pairings[at].Verdict, b.Pairings[at].Winner = Ruled, winner
	b.settle()
}

// CanRule reports whether a pairing has two entrants, and nothing rests on its result yet.
func (b *Bracket) CanRule(at int) bool {
	return b.Pairings[at].HasBoth() && !b.Over() && !b.nextRoundUses(at)
}

// Used reports whether it is too late to take back a duel's result.
func (b *Bracket) Used(duel duel.ID) bool {
	at, _ := b.Find(duel)
	p := b.Pairings[at]
	if p.Running() == duel {
		return false
	}
	hasFoughtSince := slices.ContainsFunc(b.Pairings, func(other Pairing) bool {
		shares := other.Has(p.Entrants[0]) || other.Has(p.Entrants[1])
		return shares && other.Begun() && other.Games[len(other.Games)-1].Duel > duel
	})
	isOutOfTheirHands := p.Decided() && !p.Verdict.IsEarned() || b.Dropped[p.Entrants[0]] || b.Dropped[p.Entrants[1]]
	return hasFoughtSince || isOutOfTheirHands || !b.CanRule(at)
}

// Over reports whether every pairing is decided.
func (b *Bracket) Over() bool {
	return !slices.ContainsFunc(b.Pairings, func(p Pairing) bool { return !p.Decided() })
}

// EndUnplayed leaves a bracket that is Over without a champion, since only the lot or walkovers would make one.
func (b *Bracket) EndUnplayed() {
	b.Unplayed = true
	if b.Format == Knockout {
		final := &b.Pairings[len(b.Pairings)-1]
		final.Verdict, final.Winner = Void, Nobody
	}
}

// Champion returns the winner, Unknown until it is Over, or Nobody if it was Unplayed.
func (b *Bracket) Champion() Seed {
	switch {
	case !b.Over():
		return Unknown
	case b.Unplayed:
		return Nobody
	case b.Format == League:
		return b.Table()[0].Seed
	}
	return b.Pairings[len(b.Pairings)-1].Winner
}

// InTheRunning reports whether an entrant is neither dropped nor knocked out.
func (b *Bracket) InTheRunning(entrant Seed) bool {
	knockedOut := func(p Pairing) bool { return p.Has(entrant) && p.Decided() && p.Winner != entrant }
	return !b.Dropped[entrant] && (b.Format == League || !slices.ContainsFunc(b.Pairings, knockedOut))
}

// Latest returns the pairing in which an entrant last had a duel, or -1.
func (b *Bracket) Latest(entrant Seed) int {
	latest, newest := -1, duel.ID(0)
	for at, p := range b.Pairings {
		if p.Has(entrant) && p.Begun() && p.Games[0].Duel > newest {
			latest, newest = at, p.Games[0].Duel
		}
	}
	return latest
}
