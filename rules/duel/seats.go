package duel

import (
	"errors"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// seat is a stored seat with its sheet, its orders and its voice decoded.
type seat struct {
	SeatRow
	sheet  match.Sheet
	orders Orders
	voice  voice
}

func decodeSeat(row SeatRow) (seat, error) {
	sheet, err := sheetDecoder.decode(row.Sheet)
	if err != nil {
		return seat{}, err
	}
	orders, err := decode[Orders](row.Orders)
	if err != nil {
		// The cause is left out because it could quote a secret into the bot's log.
		return seat{}, errors.New("its orders cannot be read")
	}
	said, err := decode[voice](row.Voice)
	if err != nil {
		return seat{}, errors.New("its prose cannot be read")
	}
	return seat{SeatRow: row, sheet: sheet, orders: orders, voice: said}, nil
}

func (s *seat) setSheet(sheet match.Sheet) {
	s.sheet = sheet
	s.Sheet = encode(sheet)
}

// fightsAsThemselves holds for a player without a character.
func (s seat) fightsAsThemselves() bool { return !s.NPC && s.SheetKey == 0 }

// picture returns the fighter's portrait, or else their player's avatar. That never stands beside another's words.
func (s seat) picture() string {
	if s.Portrait == "" && s.Member == s.Author {
		return s.Avatar
	}
	return s.Portrait
}

func (s seat) fighter() match.Fighter {
	return match.Fighter{Name: s.Name, Side: s.Side, Sheet: s.sheet, Veiled: s.Veiled}
}

func (d *Duel) seatsWhere(fits func(*seat) bool) rules.Seats {
	var seats rules.Seats
	for i := range d.seats {
		if fits(&d.seats[i]) {
			seats = seats.With(rules.Seat(i))
		}
	}
	return seats
}

// seatsOf returns the seats that a member plays.
func (d *Duel) seatsOf(member server.MemberID) rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return s.Member != "" && s.Member == member })
}

// played returns the seats that a member plays, and not the bot.
func (d *Duel) played() rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return s.Member != "" })
}

func (d *Duel) npcs() rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return s.NPC })
}

func (d *Duel) players() rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return !s.NPC })
}

// npcsNamed returns the NPCs that were made from sheets of one name.
func (d *Duel) npcsNamed(key sheet.NameHash) rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return s.NPC && s.SheetKey == key })
}

func (d *Duel) veiled() rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return s.Veiled })
}

func (d *Duel) onSide(side rules.Side) rules.Seats {
	return d.seatsWhere(func(s *seat) bool { return s.Side == side })
}

// playersAndAllies returns the seats of every side that has a player.
func (d *Duel) playersAndAllies() rules.Seats {
	var seats rules.Seats
	for _, s := range d.seats {
		if !s.NPC {
			seats |= d.onSide(s.Side)
		}
	}
	return seats
}

// challenged returns the seats whose members must accept before the duel is live.
// Nobody waits for the answer of a fighter who is out of the fight.
func (d *Duel) challenged() rules.Seats {
	if d.row.Phase != Pending {
		return 0
	}
	unaccepted := d.seatsWhere(func(s *seat) bool { return !s.Accepted })
	if d.playing() {
		return unaccepted & d.match.Lineup().InFight()
	}
	return unaccepted
}

// held reports whether moves must wait for an Accept. A first move usually
// accepts, but someone who is ambushed has none, and must not be hit unasked.
func (d *Duel) held() bool {
	if !d.playing() {
		return false
	}
	cannotAcceptByMoving := d.challenged() &^ d.match.Asks()
	return cannotAcceptByMoving != 0
}

// botSeats returns the seats for which the bot must now choose.
func (d *Duel) botSeats() rules.Seats {
	if !d.playing() || d.held() {
		return 0
	}
	leftToBot := d.seatsWhere(func(s *seat) bool {
		return s.Member == "" || s.AutoStep == d.row.Step || d.botAnswersRead(s)
	})
	return d.match.Waiting()&leftToBot | d.plannedSeats()
}

// awaitedSeats returns the seats whose members the duel waits for.
func (d *Duel) awaitedSeats() rules.Seats {
	switch {
	case !d.playing():
		return 0
	case d.held():
		return d.challenged()
	}
	return d.match.Waiting() &^ d.botSeats()
}

func (d *Duel) awaitedMembers() []server.MemberID { return d.membersOf(d.awaitedSeats()) }

// idleSeats returns the seats of the members who have nothing left to choose in this step.
func (d *Duel) idleSeats() rules.Seats {
	awaited := d.awaitedMembers()
	return d.seatsWhere(func(s *seat) bool { return s.Member != "" && !slices.Contains(awaited, s.Member) })
}

// membersOf lists who plays the seats, each once.
func (d *Duel) membersOf(seats rules.Seats) []server.MemberID {
	var members []server.MemberID
	for at := range seats.All() {
		if member := d.seats[at].Member; member != "" && !slices.Contains(members, member) {
			members = append(members, member)
		}
	}
	return members
}
