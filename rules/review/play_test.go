package review_test

import (
	"math/rand/v2"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// play is a match under way, which keeps its record.
type play struct {
	t      testing.TB
	random *rand.Rand
	match  match.Match
	record match.Record
}

func newPlay(t testing.TB, setup string, seed uint64) *play {
	r := record(t, setup)
	transition, err := match.Begin(r.Setup)
	want(t, "error", err, nil)
	return &play{t: t, random: rand.New(rand.NewPCG(seed, 0)), match: transition.After, record: r}
}

func (p *play) apply(entry match.Entry) {
	transition, err := p.match.Apply(entry, rules.RandomDice{Rand: p.random})
	if err != nil {
		p.t.Fatal(entry, err)
	}
	p.match = transition.After
	p.record.Moves, p.record.Dice = append(p.record.Moves, entry), append(p.record.Dice, transition.Dice...)
}

// move has the first seat that is awaited choose in its style.
func (p *play) move(mind *npc.Mind, styles [2]npc.Style) {
	seat := p.match.Waiting().First()
	move, err := mind.Choose(p.t.Context(), p.match.Sight(seat), npc.Player{Style: styles[seat]}, p.random)
	want(p.t, "error", err, nil)
	p.apply(match.Entry{Seat: seat, Move: move})
}

func (p *play) toTheEnd(mind *npc.Mind, styles [2]npc.Style) match.Record {
	for !p.match.Progress().Over {
		p.move(mind, styles)
	}
	return p.record
}
