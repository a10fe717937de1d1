package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// TournamentID is a tournament's number, from 1 in each database.
type TournamentID int64

// TournamentDuel asks for a duel of two that a tournament has arranged. It has no starter and no GM, needs no Accept,
// leaves no wounds, and whoever is overdue in it forfeits. Of the tournament it knows only its TournamentInfo.
type TournamentDuel struct {
	Tournament TournamentID
	Place      TournamentPlace
	Guild      server.GuildID
	// Parent is set if Channel is a thread.
	Channel, Parent server.ChannelID
	Thread          bool
	Rules           server.RuleChoices
	Clock           time.Duration
	House           server.HouseRules
	Theme           Theme
	Language        lang.Code
	// Fighters is by seat.
	Fighters [2]TournamentFighter
}

// TournamentInfo is what a duel needs to know of its tournament.
type TournamentInfo struct {
	Name     string
	Payer    server.Payer
	Entrants []server.MemberID
}

// TournamentFighter is one of a tournament duel's fighters.
type TournamentFighter struct {
	// Name tells them from all others in the tournament.
	Name string
	// Author is the player, or whoever wrote the NPC.
	Author server.Person
	NPC    bool
	// Sheet is nil for a player without a character, and for an NPC that no roster had.
	Sheet *sheet.Saved
}

func (f TournamentDuel) request() Request {
	return Request{RuleChoices: f.Rules, Opponent: new(server.Person), Carry: new(false), Clock: &f.Clock}
}

// Check returns the rule set in which such duels are fought, or refuses their options.
func (f TournamentDuel) Check() (rules.Name, error) {
	name, _, err := f.terms()
	return name, err
}

func (f TournamentDuel) terms() (rules.Name, Terms, error) {
	t, err := termsOf(f.request(), f.House)
	if err != nil {
		return "", Terms{}, err
	}
	t.Place = f.Place
	name, err := f.request().RuleSet(f.House)
	return name, t, err
}

// OpenTournamentDuel returns a new duel that is live already.
func OpenTournamentDuel(call Call, f TournamentDuel) (*Duel, error) {
	name, t, err := f.terms()
	if err != nil {
		return nil, err
	}
	// Nobody starts it.
	call.Actor = server.Actor{Guild: f.Guild, Channel: f.Channel, Parent: f.Parent, Language: f.Language}
	d := create(call, name, t, f.House, Words{})
	d.setTheme(f.Theme)
	d.data.Tournament = f.Tournament
	d.data.NoCard = f.Fighters[0].NPC && f.Fighters[1].NPC
	d.data.WantThread = f.Thread && f.Parent == "" && !d.data.NoCard
	for side, fighter := range f.Fighters {
		if err := d.seatTournamentFighter(call, fighter, rules.Side(side)); err != nil {
			return nil, err
		}
	}
	return d, d.beginMatch(call)
}

func (d *Duel) seatTournamentFighter(call Call, c TournamentFighter, side rules.Side) (err error) {
	call.Actor.Person = c.Author // Whoever seats themselves has accepted.
	if c.NPC {
		err = d.seatFoes(call, []Foe{{Name: c.Name, Count: 1, Known: c.Sheet}}, NPCChoices{}, side)
	} else {
		d.noteName(c.Author)
		err = d.seatPlayer(call, Player{Person: c.Author, Character: c.Sheet}, side)
	}
	if err == nil {
		d.data.Seats[side].Name = c.Name
	}
	return err
}

func (d *Duel) inTournament() bool { return d.data.Tournament != 0 }

// isBoardsChannel reports whether the duel has a thread of its own there, beside its tournament's board.
func (d *Duel) isBoardsChannel(channel server.ChannelID) bool {
	return d.inTournament() && d.data.OwnThread && d.data.Home == channel
}

func (d *Duel) isEntrant(member server.MemberID) bool {
	return member != "" && slices.Contains(d.tournament.Entrants, member)
}

// Tournament returns the one that has arranged the duel, or 0.
func (d *Duel) Tournament() TournamentID { return d.data.Tournament }

// Settle ends a tournament's duel whose pairing was decided outside it. The winner may be rules.NoSide.
func (d *Duel) Settle(call Call, winner rules.Side) error {
	return d.apply(call, match.Entry{GM: match.End, Winner: winner})
}

// forfeitUnasked is forfeitOverdue for a tournament's duel, in which nobody has to claim it.
func (d *Duel) forfeitUnasked(call Call) error {
	d.data.LastActor = "" // Whoever has moved is long gone, and must hear of their win.
	return d.forfeitOverdue(call)
}

// forfeitOverdue takes out whoever is awaited. If that is everyone, nobody wins.
func (d *Duel) forfeitOverdue(call Call) error {
	entry := match.Entry{GM: match.Time}
	if overdue := d.awaitedSeats(); overdue != d.match.Lineup().InFight() {
		entry.Seats = slices.Collect(overdue.All())
	}
	return d.apply(call, entry)
}
