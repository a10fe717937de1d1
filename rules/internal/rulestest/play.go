package rulestest

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/match"
)

// game is a match played to its end.
type game struct {
	setup match.Setup
	start match.Transition
	steps []step
}

// step is one entry and what came of it.
type step struct {
	before match.Match
	// stored is before, encoded ahead of the entry.
	stored string
	entry  match.Entry
	match.Transition
}

func (g game) end() match.Match {
	if len(g.steps) == 0 {
		return g.start.After
	}
	return g.steps[len(g.steps)-1].After
}

// record returns the record of the game's first steps.
func (g game) record(steps int) match.Record {
	record := match.Record{Setup: g.setup}
	for _, step := range g.steps[:steps] {
		record.Moves = append(record.Moves, step.entry)
		record.Dice = append(record.Dice, step.Dice...)
	}
	return record
}

// cast returns the fighters by seat, reinforcements included.
func (g game) cast() []match.Fighter { return g.record(len(g.steps)).Cast() }

// kind sorts entries: it is a GM's intervention, or one of the constants below.
type kind match.Intervention

const (
	choice kind = "choice"
	yield  kind = "yield"
	// allLate is a time entry that names nobody, and so ends the match.
	allLate kind = "time, for all"
)

func kindOf(entry match.Entry) kind {
	switch {
	case entry.GM == match.Time && len(entry.Seats) == 0:
		return allLate
	case entry.GM != "":
		return kind(entry.GM)
	case entry.Move.Verb == rules.Yield:
		return yield
	}
	return choice
}

// kinds lists the kinds of entry that the rule set takes.
func (s Suite) kinds() []kind {
	kinds := []kind{choice, yield, allLate}
	for _, gm := range []match.Intervention{
		match.Set, match.Remove, match.Assign, match.Force, match.Say, match.End, match.Time, match.Abandon,
		match.Offer, match.Refuse, match.Withdraw, match.AcceptOffer,
	} {
		kinds = append(kinds, kind(gm))
	}
	if s.Reinforcement != nil {
		kinds = append(kinds, kind(match.Add))
	}
	if s.Stunts != nil {
		kinds = append(kinds, kind(match.Stunt))
	}
	if s.HasEscape {
		kinds = append(kinds, kind(match.Escape))
	}
	return kinds
}

// mostEntries stops a match that would never end.
const mostEntries = 20000

// play makes random legal moves, with second thoughts, yields and a GM's entries among them.
func (s Suite) play(t *rapid.T) game {
	g := game{setup: s.Setup(t)}
	var err error
	g.start, err = match.Begin(g.setup)
	must(t, err)
	// rapid favours small numbers, so with a seed of one number many matches would have the same.
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
	d := dealer{suite: s, t: t, random: random, cutsShort: random.IntN(3) > 0}
	for !g.end().Progress().Over && len(g.steps) < mostEntries {
		next := step{before: g.end(), stored: encoded(t, g.end())}
		if d.interrupts(next.before) {
			next.entry = d.interruption(g)
		} else {
			next.entry = d.choice(next.before)
		}
		next.Transition, err = next.before.Apply(next.entry, rules.RandomDice{Rand: random})
		if err != nil {
			t.Fatalf("entry %d (%s): %v", len(g.steps), next.entry, err)
		}
		g.steps = append(g.steps, next)
	}
	return g
}

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

// dealer makes up legal entries.
type dealer struct {
	suite  Suite
	t      *rapid.T
	random *rand.Rand
	// cutsShort allows the entries that stop a match. Other matches reach an end that the rules bring about.
	cutsShort bool
}

func (d dealer) anyOf(seats rules.Seats) rules.Seat {
	return pick(d.random, slices.Collect(seats.All()))
}

// someOf returns one or two of the seats.
func (d dealer) someOf(seats rules.Seats) []rules.Seat {
	return slices.Collect(rules.SeatsOf(d.anyOf(seats), d.anyOf(seats)).All())
}

func (d dealer) choice(m match.Match) match.Entry {
	seat := d.anyOf(m.Waiting())
	if d.random.IntN(8) == 0 {
		seat = d.anyOf(m.Asks()) // This seat may have chosen already.
	}
	return match.Entry{Seat: seat, Move: pick(d.random, m.Sight(seat).Moves())}
}

// interrupts reports whether the next entry is to be something other than a choice.
func (d dealer) interrupts(m match.Match) bool {
	// The more seats a phase asks, the longer it must be left alone if it is ever to resolve.
	return d.random.IntN(2+m.Asks().Len()) == 0
}

// interruption returns a yield or a GM's entry.
func (d dealer) interruption(g game) match.Entry {
	m := g.end()
	switch roll := d.random.IntN(10); {
	case roll < 2 && d.cutsShort:
		return d.stop(m)
	case roll < 4 && (d.cutsShort || m.Lineup().InFight().Len() > 2):
		return d.departure(m)
	}
	entries := []match.Entry{
		d.set(g),
		{GM: match.Assign, Seat: d.anyOf(allSeats(m))},
		{GM: match.Force, Seats: d.someOf(m.Waiting())},
		{GM: match.Say, Text: "The torches gutter."},
		d.parley(m, pick(d.random, []match.Intervention{match.Offer, match.Refuse, match.Withdraw})),
	}
	if d.suite.Reinforcement != nil && len(m.Lineup()) < rules.MaxSeats {
		entries = append(entries, match.Entry{GM: match.Add})
	}
	if d.suite.Stunts != nil {
		stunt := pick(d.random, d.suite.Stunts)
		stunt.Seat, stunt.Text = d.anyOf(m.Lineup().InFight()), pick(d.random, []string{"", "Sand flies."})
		entries = append(entries, stunt)
	}
	entry := pick(d.random, entries)
	if entry.GM == match.Add {
		entry.Fighter = new(d.suite.Reinforcement(d.t))
	}
	return entry
}

func (d dealer) stop(m match.Match) match.Entry {
	winner := pick(d.random, []rules.Side{rules.NoSide, pick(d.random, m.Lineup()).Side})
	return pick(d.random, []match.Entry{
		{GM: match.End, Winner: winner}, {GM: match.Time}, {GM: match.Abandon}, d.parley(m, match.AcceptOffer),
	})
}

// parley returns an offer of terms, or an answer to one.
func (d dealer) parley(m match.Match, gm match.Intervention) match.Entry {
	entry := match.Entry{GM: gm, Seat: d.anyOf(m.Lineup().InFight())}
	if gm == match.Offer || gm == match.AcceptOffer {
		entry.Winner = pick(d.random, []rules.Side{rules.NoSide, pick(d.random, m.Lineup()).Side})
		entry.Text = "Safe passage."
	}
	return entry
}

func (d dealer) departure(m match.Match) match.Entry {
	seat := d.anyOf(m.Lineup().InFight())
	entries := []match.Entry{
		{Seat: seat, Move: rules.Untargeted(rules.Yield)},
		{GM: match.Remove, Seat: seat},
		{GM: match.Time, Seats: d.someOf(m.Waiting())},
	}
	if d.suite.HasEscape {
		entries = append(entries, match.Entry{GM: match.Escape, Seat: seat})
	}
	return pick(d.random, entries)
}

// set picks among the fighters in the fight and those who are down or beaten, whom a GM may bring back.
func (d dealer) set(g game) match.Entry {
	var seats rules.Seats
	for seat, standing := range g.end().Lineup() {
		if standing.Status.InFight() || standing.Status == rules.Down || standing.Status == rules.Beaten {
			seats = seats.With(rules.Seat(seat))
		}
	}
	seat := d.anyOf(seats)
	number := pick(d.random, d.suite.Settable(g.cast()[seat]))
	value := number.Min + d.random.IntN(number.Max-number.Min+1)
	return match.Entry{GM: match.Set, Seat: seat, Stat: number.Stat, Value: value}
}

func allSeats(m match.Match) rules.Seats {
	var seats rules.Seats
	for seat := range m.Lineup() {
		seats = seats.With(rules.Seat(seat))
	}
	return seats
}
