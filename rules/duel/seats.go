package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Seat is who a fighter is, and who chooses for them. Its index is a rules.Seat.
type Seat struct {
	Side rules.Side
	// Member plays the seat. If it is empty, the bot does, in Style.
	Member  server.MemberID
	Style   npc.Style
	FleesAt int
	// Late marks a reinforcement, who is not in the match's setup.
	NPC, Veiled, Late bool

	// Name, and the names of the weapon and the skill in Sheet, were written by Author.
	Name   string
	Sheet  match.Sheet
	Author server.MemberID
	// SharedBy is the co-GM whose shared NPC this is, if any. The weapon and the skill were then named by them.
	SharedBy server.MemberID
	SheetKey sheet.NameHash
	// SheetID is the saved sheet that keeps the fighter's wounds, if any.
	SheetID   sheet.ID
	Overrides Overrides
	// HitPoints is set if the fighter's sheet has those. Sheet and FleesAt are in health all the same.
	HitPoints sheet.HitPoints
	// Portrait is a link from the fighter's sheet, and Avatar a link to Author's picture on Discord.
	Portrait, Avatar string

	Orders Orders
	Voice  Voice
	// Accepted is unset until Member has agreed to fight. Only then does Result count for them.
	Accepted bool
	// Target was picked by the press LastAim, or else is that of the seat's last move.
	Target  rules.Seat
	LastAim server.InteractionID
	// AutoStep is a step in which the bot chooses in the member's place.
	AutoStep int
	// ActedAt is when Member last did anything in the duel.
	ActedAt Instant
	// LastPress and LastPressMove are Member's last move, if it was this seat's and a double tap would play it again.
	LastPress     server.InteractionID
	LastPressMove rules.Verb

	Result     Result
	HealthLeft int
}

// fightsAsThemselves holds for a player without a character.
func (s Seat) fightsAsThemselves() bool { return !s.NPC && s.SheetKey == 0 }

// picture returns the fighter's portrait, or else their player's avatar. That never stands beside another's words.
func (s Seat) picture() string {
	if s.Portrait == "" && s.Member == s.Author {
		return s.Avatar
	}
	return s.Portrait
}

func (s Seat) fighter() match.Fighter {
	return match.Fighter{Name: s.Name, Side: s.Side, Sheet: s.Sheet, Veiled: s.Veiled}
}

func (d *Duel) seatsWhere(fits func(*Seat) bool) rules.Seats {
	var seats rules.Seats
	for i := range d.data.Seats {
		if fits(&d.data.Seats[i]) {
			seats = seats.With(rules.Seat(i))
		}
	}
	return seats
}

// seatsOf returns the seats that a member plays.
func (d *Duel) seatsOf(member server.MemberID) rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return s.Member != "" && s.Member == member })
}

// played returns the seats that a member plays, and not the bot.
func (d *Duel) played() rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return s.Member != "" })
}

func (d *Duel) npcs() rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return s.NPC })
}

func (d *Duel) players() rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return !s.NPC })
}

// npcsNamed returns the NPCs that were made from sheets of one name.
func (d *Duel) npcsNamed(key sheet.NameHash) rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return s.NPC && s.SheetKey == key })
}

func (d *Duel) veiled() rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return s.Veiled })
}

func (d *Duel) onSide(side rules.Side) rules.Seats {
	return d.seatsWhere(func(s *Seat) bool { return s.Side == side })
}

// playersAndAllies returns the seats of every side that has a player.
func (d *Duel) playersAndAllies() rules.Seats {
	var seats rules.Seats
	for _, s := range d.data.Seats {
		if !s.NPC {
			seats |= d.onSide(s.Side)
		}
	}
	return seats
}

// challenged returns the seats whose members must accept before the duel is live.
// Nobody waits for the answer of a fighter who is out of the fight.
func (d *Duel) challenged() rules.Seats {
	if d.data.Phase != Pending {
		return 0
	}
	unaccepted := d.seatsWhere(func(s *Seat) bool { return !s.Accepted })
	if d.playing() {
		return unaccepted & d.match.Lineup().InFight()
	}
	return unaccepted
}

// waitsForAccept reports whether moves must wait for an Accept. A first move usually
// accepts, but someone who is ambushed has none, and must not be hit unasked.
func (d *Duel) waitsForAccept() bool {
	if !d.playing() {
		return false
	}
	cannotAcceptByMoving := d.challenged() &^ d.match.Asks()
	return cannotAcceptByMoving != 0
}

// botSeats returns the seats for which the bot must now choose.
func (d *Duel) botSeats() rules.Seats {
	if !d.playing() || d.waitsForAccept() {
		return 0
	}
	leftToBot := d.seatsWhere(func(s *Seat) bool {
		return s.Member == "" || s.AutoStep == d.data.Step || d.botAnswersRead(s)
	})
	return d.match.Waiting()&leftToBot | d.plannedSeats()
}

// awaitedSeats returns the seats whose members the duel waits for.
func (d *Duel) awaitedSeats() rules.Seats {
	switch {
	case !d.playing():
		return 0
	case d.waitsForAccept():
		return d.challenged()
	}
	return d.match.Waiting() &^ d.botSeats()
}

func (d *Duel) awaitedMembers() []server.MemberID { return d.membersOf(d.awaitedSeats()) }

// idleSeats returns the seats of the members who have nothing left to choose in this step.
func (d *Duel) idleSeats() rules.Seats {
	awaited := d.awaitedMembers()
	return d.seatsWhere(func(s *Seat) bool { return s.Member != "" && !slices.Contains(awaited, s.Member) })
}

// membersOf lists who plays the seats, each once.
func (d *Duel) membersOf(seats rules.Seats) []server.MemberID {
	var members []server.MemberID
	for at := range seats.All() {
		if member := d.data.Seats[at].Member; member != "" && !slices.Contains(members, member) {
			members = append(members, member)
		}
	}
	return members
}
