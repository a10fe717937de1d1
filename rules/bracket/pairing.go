package bracket

import (
	"slices"

	"duelbot/rules/duel"
)

// Pairing is two entrants' meeting, of one or more duels.
type Pairing struct {
	// Round counts from 0.
	Round    int     `json:"round"`
	Entrants [2]Seed `json:"entrants"`
	Games    []Game  `json:"games,omitempty"`
	Verdict  Verdict `json:"verdict,omitempty"`
	// Winner is Unknown until there is a verdict, which may leave it Nobody.
	Winner Seed `json:"winner"`
}

// Game is one of a pairing's duels.
type Game struct {
	Duel   duel.ID `json:"duel"`
	Result Result  `json:"result,omitempty"`
	// Winner counts only if the result is Won.
	Winner Seed `json:"winner,omitempty"`
}

// Result is how a duel has ended.
type Result string

// The results. In a NoShow both entrants let the time run out.
const (
	Unfinished Result = ""
	Won        Result = "won"
	Drawn      Result = "drawn"
	NoShow     Result = "no_show"
)

// Verdict is how a pairing was decided.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = ""
	// OnWins goes to whoever has won more duels.
	OnWins Verdict = "wins"
	// BySeed breaks a knockout's tie. A league's is Level, or Void after a NoShow.
	BySeed Verdict = "seed"
	Level  Verdict = "level"
	Void   Verdict = "void"
	// A Bye has one entrant at most, and a Walkover follows a drop.
	Bye      Verdict = "bye"
	Walkover Verdict = "walkover"
	Ruled    Verdict = "ruled"
)

// IsEarned reports whether the verdict follows from the pairing's duels alone.
func (v Verdict) IsEarned() bool { return slices.Contains([]Verdict{OnWins, BySeed, Level, Void}, v) }

// Decided reports whether the pairing has its verdict.
func (p Pairing) Decided() bool { return p.Verdict != Undecided }

// Has reports whether an entrant is one of the two.
func (p Pairing) Has(entrant Seed) bool { return p.Entrants[0] == entrant || p.Entrants[1] == entrant }

// HasBoth reports whether neither place is Nobody's, or Unknown.
func (p Pairing) HasBoth() bool { return min(p.Entrants[0], p.Entrants[1]) >= 0 }

// Other returns an entrant's opponent.
func (p Pairing) Other(entrant Seed) Seed {
	if p.Entrants[0] == entrant {
		return p.Entrants[1]
	}
	return p.Entrants[0]
}

// Begun reports whether the pairing has had a duel.
func (p Pairing) Begun() bool { return len(p.Games) > 0 }

// Running returns the pairing's duel that is under way, or 0.
func (p Pairing) Running() duel.ID {
	if !p.Begun() || p.Games[len(p.Games)-1].Result != Unfinished {
		return 0
	}
	return p.Games[len(p.Games)-1].Duel
}

// IsDue reports whether the pairing needs another duel, as soon as its entrants are free.
func (p Pairing) IsDue() bool { return p.HasBoth() && !p.Decided() && p.Running() == 0 }

// Seats returns the entrants as one of the pairing's duels, from 0, seats them. They take turns at going first.
func (p Pairing) Seats(game int) [2]Seed {
	return [2]Seed{p.Entrants[game%2], p.Entrants[(game+1)%2]}
}

// Wins counts the duels that an entrant has won.
func (p Pairing) Wins(entrant Seed) (count int) {
	for _, game := range p.Games {
		if game.Result == Won && game.Winner == entrant {
			count++
		}
	}
	return count
}

// Replays is how many more duels a knockout's pairing gets, if it is level after its last.
const Replays = 2

// judge returns a pairing's verdict, if it can have one yet.
func (b *Bracket) judge(p Pairing) (Verdict, Seed) {
	first, second := p.Entrants[0], p.Entrants[1]
	switch {
	case p.Has(Unknown):
		return Undecided, Unknown
	case p.Has(Nobody):
		return Bye, p.Other(Nobody)
	case b.Dropped[first] && b.Dropped[second]:
		return Walkover, Nobody
	case b.Dropped[first]:
		return Walkover, second
	case b.Dropped[second]:
		return Walkover, first
	case !p.Begun() || p.Running() != 0:
		return Undecided, Unknown
	}
	return b.judgeDuels(p)
}

// judgeDuels is judge for a pairing whose duels so far are all over.
func (b *Bracket) judgeDuels(p Pairing) (Verdict, Seed) {
	leader, lead := p.Entrants[0], p.Wins(p.Entrants[0])-p.Wins(p.Entrants[1])
	if lead < 0 {
		leader, lead = p.Other(leader), -lead
	}
	// After a NoShow there is no use in another duel.
	bothGone, left := p.Games[len(p.Games)-1].Result == NoShow, b.BestOf-len(p.Games)
	switch {
	case lead > 0 && (lead > left || bothGone):
		return OnWins, leader
	case b.Format == Knockout && (bothGone || len(p.Games) >= b.BestOf+Replays):
		return BySeed, min(p.Entrants[0], p.Entrants[1])
	case b.Format == League && bothGone:
		return Void, Nobody
	case b.Format == League && left == 0:
		return Level, Nobody
	}
	return Undecided, Unknown
}
