package store

import "duelbot/rules"

// Seat is who a fighter is, and who chooses for them.
type Seat struct {
	Side rules.Side
	// Member controls the seat. If it is empty, the bot does, in Style.
	Member  MemberID
	Style   string
	FleesAt int
	// Late marks a reinforcement, who is not in the match's setup.
	NPC, Veiled, Late bool

	// Name, and the weapon's name in the JSON of Sheet, are Author's words.
	Name   string
	Sheet  string
	Author MemberID
	// Lender is the co-GM whose shared NPC this is, if any. The names of its weapon and its skill are then their words.
	Lender MemberID
	// SheetKey is the same for all fighters made from sheets of one name.
	SheetKey SheetKey
	// SheetID is the saved sheet that keeps the fighter's wounds, if any.
	SheetID SheetID
	// Overrides is what a command changed of an NPC's sheet, and Orders the seat's standing orders. Each is JSON or "".
	Overrides, Orders string
	// Portrait is a link from the fighter's sheet, and Avatar a link to Author's picture on Discord.
	Portrait, Avatar string
	// Voice is the fighter's sealed prose, and how much they have said, as JSON or "".
	Voice string

	// Accepted is unset until Member has agreed to fight. Only then does Result count for them.
	Accepted bool
	// Target was picked by LastAim, or else is that of the seat's last move.
	Target  rules.Seat
	LastAim InteractionID
	// AutoStep is a step in which the bot chooses in the member's place.
	AutoStep int
	// ActedAt is when Member last did anything in the duel.
	ActedAt Instant
	// ClosingPress and ClosingMove are Member's last move, if it was this seat's and a double tap would play it again.
	ClosingPress InteractionID
	ClosingMove  rules.Verb

	Result     Result
	HealthLeft int
}

// SheetKey is a hash of a sheet's name. Zero is a member fighting as themselves.
type SheetKey int64

// Result is how a finished duel counts for a seat. It is empty if it does not count.
type Result string

// The results.
const (
	Won     Result = "win"
	Lost    Result = "loss"
	Drew    Result = "draw"
	Escaped Result = "escape"
)

func (s *Seat) columns() columns {
	return columns{
		{"side", &s.Side}, {"member", &s.Member}, {"style", &s.Style}, {"flees_at", &s.FleesAt},
		{"npc", &s.NPC}, {"veiled", &s.Veiled}, {"late", &s.Late},
		{"name", &s.Name}, {"sheet", &s.Sheet}, {"author", &s.Author}, {"sheet_key", &s.SheetKey},
		{"accepted", &s.Accepted}, {"target", &s.Target}, {"last_aim", &s.LastAim}, {"auto_step", &s.AutoStep},
		{"sheet_id", &s.SheetID}, {"overrides", &s.Overrides}, {"orders", &s.Orders},
		{"acted_at", &s.ActedAt}, {"closing_press", &s.ClosingPress}, {"closing_move", &s.ClosingMove},
		{"result", &s.Result}, {"health_left", &s.HealthLeft},
		{"portrait", &s.Portrait}, {"avatar", &s.Avatar}, {"voice", &s.Voice}, {"lender", &s.Lender},
	}
}

// With a bare "duel = ?" before an ORDER BY, SQLite compiles the statement anew for each value.
var selectSeats = `SELECT ` + new(Seat).columns().names() + ` FROM seats WHERE duel = +? ORDER BY seat`

func (tx *Tx) seats(duel DuelID) ([]Seat, error) {
	return rows(tx, func(s *Seat) []any { return s.columns().fields() }, selectSeats, duel)
}

func (tx *Tx) saveSeats(duel DuelID, stored, seats []Seat) error {
	for i := range seats {
		if i < len(stored) && stored[i] == seats[i] {
			continue
		}
		row := append(seats[i].columns(), columns{{"duel", duel}, {"seat", i}}...)
		if err := tx.exec(`REPLACE `+row.into("seats"), row.fields()...); err != nil {
			return err
		}
	}
	if len(seats) < len(stored) {
		return tx.exec(`DELETE FROM seats WHERE duel = ? AND seat >= ?`, duel, len(seats))
	}
	return nil
}

// Part is something that a member has been in a duel, now or earlier.
type Part struct {
	// Side is that of a seat held, or rules.NoSide for a part without one, such as the GM's.
	// An invited member's is lower still.
	Side rules.Side
	// Player is set if the seat was not an NPC's. With rules.NoSide, it
	// marks a player who has not accepted a duel that went on without them.
	Player bool
}

// AddPart records a member's part in a duel.
func (tx *Tx) AddPart(duel DuelID, member Member, part Part) error {
	return tx.exec(`INSERT OR IGNORE INTO parts VALUES (?, ?, ?, ?, ?)`,
		member.ID, member.Guild, duel, part.Side, part.Player)
}

// DropPlayerParts forgets that a member had a seat in a lobby.
func (tx *Tx) DropPlayerParts(duel DuelID, member Member) error {
	return tx.exec(`DELETE FROM parts WHERE member = ? AND guild = ? AND duel = ? AND player`,
		member.ID, member.Guild, duel)
}

// Parts lists a member's parts in a duel.
//
// Deprecated: use AllParts.
func (tx *Tx) Parts(duel DuelID, member Member) ([]Part, error) {
	return rows(tx, func(p *Part) []any { return []any{&p.Side, &p.Player} },
		`SELECT side, player FROM parts WHERE member = ? AND guild = ? AND duel = ?`, member.ID, member.Guild, duel)
}

// AllParts returns the parts of every member who has had one in a duel.
func (tx *Tx) AllParts(duel DuelID) (map[MemberID][]Part, error) {
	type row struct {
		member MemberID
		part   Part
	}
	all, err := rows(tx, func(r *row) []any { return []any{&r.member, &r.part.Side, &r.part.Player} },
		`SELECT member, side, player FROM parts WHERE duel = ?`, duel)
	byMember := map[MemberID][]Part{}
	for _, r := range all {
		byMember[r.member] = append(byMember[r.member], r.part)
	}
	return byMember, err
}
