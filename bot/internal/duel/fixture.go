package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// Fixture asks for a duel of two that a tournament has arranged. It has no starter and no GM, needs no Accept,
// leaves no wounds, and whoever is overdue in it forfeits. Of the tournament it knows only its billing.
type Fixture struct {
	Tournament store.TournamentID
	// Stage says where in the tournament it is, such as "Final, duel 2".
	Stage string
	// Place has the server and the channel alone.
	Place  Actor
	Thread bool
	Rules  RuleChoices
	Clock  time.Duration
	House  HouseRules
	ToldIn StoredTheme
	// Fighters is by seat.
	Fighters [2]Contender
}

// Contender is one of a fixture's fighters.
type Contender struct {
	// Name tells them from all others in the tournament.
	Name string
	// Author is the player, or whoever wrote the NPC.
	Author Person
	NPC    bool
	// Sheet is nil for a player without a character, and for an NPC that no roster had.
	Sheet *StoredSheet
}

func (f Fixture) request() Request {
	return Request{RuleChoices: f.Rules, Opponent: new(Person), Carry: new(false), Clock: &f.Clock}
}

// Check returns the rule set in which such duels are fought, or refuses their options.
func (f Fixture) Check() (rules.Name, error) {
	if _, err := termsOf(f.request(), f.House); err != nil {
		return "", err
	}
	return f.request().RuleSet(f.House)
}

// OpenFixture returns a new duel that is live already.
func OpenFixture(call Call, f Fixture) (*Duel, error) {
	name, err := f.Check()
	if err != nil {
		return nil, err
	}
	t, _ := termsOf(f.request(), f.House) // Check has seen its error.
	t.Stage, call.Actor = f.Stage, f.Place
	d := create(call, name, t, f.House, store.Words{})
	d.setTheme(f.ToldIn)
	d.row.Tournament = f.Tournament
	d.row.WantThread = f.Thread && f.Place.Parent == ""
	for side, contender := range f.Fighters {
		if err := d.seatContender(call, contender, rules.Side(side)); err != nil {
			return nil, err
		}
	}
	return d, d.beginMatch(call)
}

func (d *Duel) seatContender(call Call, c Contender, side rules.Side) (err error) {
	call.Actor.Person = c.Author // Whoever seats themselves has accepted.
	if c.NPC {
		err = d.seatFoes(call, []Foe{{Name: c.Name, Count: 1, Known: c.Sheet}}, NPCChoices{}, side)
	} else {
		d.noteName(c.Author)
		err = d.seatPlayer(call, Player{Person: c.Author, Character: c.Sheet}, side)
	}
	if err == nil {
		d.seats[side].Name = c.Name
	}
	return err
}

func (d *Duel) isFixture() bool { return d.row.Tournament != 0 }

func (d *Duel) isEntrant(member store.MemberID) bool {
	return member != "" && slices.Contains(d.billing.Entrants, member)
}

// Tournament returns the one that has arranged the duel, or 0.
func (d *Duel) Tournament() store.TournamentID { return d.row.Tournament }

// Settle ends a fixture whose pairing was decided outside it. The winner may be rules.NoSide.
func (d *Duel) Settle(call Call, winner rules.Side) error {
	return d.apply(call, match.Entry{GM: match.End, Winner: winner})
}

// forfeitOverdue takes out whoever is awaited. If that is everyone, nobody wins.
func (d *Duel) forfeitOverdue(call Call) error {
	entry := match.Entry{GM: match.Time}
	if overdue := d.awaitedSeats(); overdue != d.match.Lineup().InFight() {
		entry.Seats = slices.Collect(overdue.All())
	}
	return d.apply(call, entry)
}
