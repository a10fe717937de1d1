package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

func seatColumns(s *duel.SeatRow) columns {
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
var selectSeats = `SELECT ` + seatColumns(new(duel.SeatRow)).names() + ` FROM seats WHERE duel = +? ORDER BY seat`

func (tx *Tx) seats(id duel.ID) ([]duel.SeatRow, error) {
	return rows(tx, func(s *duel.SeatRow) []any { return seatColumns(s).fields() }, selectSeats, id)
}

func (tx *Tx) saveSeats(id duel.ID, stored, seats []duel.SeatRow) error {
	for i := range seats {
		if i < len(stored) && stored[i] == seats[i] {
			continue
		}
		row := append(seatColumns(&seats[i]), columns{{"duel", id}, {"seat", i}}...)
		if err := tx.exec(`REPLACE `+row.into("seats"), row.fields()...); err != nil {
			return err
		}
	}
	if len(seats) < len(stored) {
		return tx.exec(`DELETE FROM seats WHERE duel = ? AND seat >= ?`, id, len(seats))
	}
	return nil
}

// AddPart records a member's part in a duel.
func (tx *Tx) AddPart(id duel.ID, member server.Member, part duel.Part) error {
	return tx.exec(`INSERT OR IGNORE INTO parts VALUES (?, ?, ?, ?, ?)`,
		member.ID, member.Guild, id, part.Side, part.Player)
}

// DropPlayerParts forgets that a member had a seat in a lobby.
func (tx *Tx) DropPlayerParts(id duel.ID, member server.Member) error {
	return tx.exec(`DELETE FROM parts WHERE member = ? AND guild = ? AND duel = ? AND player`,
		member.ID, member.Guild, id)
}

// AllParts returns the parts of every member who has had one in a duel.
func (tx *Tx) AllParts(id duel.ID) (map[server.MemberID][]duel.Part, error) {
	type row struct {
		member server.MemberID
		part   duel.Part
	}
	all, err := rows(tx, func(r *row) []any { return []any{&r.member, &r.part.Side, &r.part.Player} },
		`SELECT member, side, player FROM parts WHERE duel = ?`, id)
	byMember := map[server.MemberID][]duel.Part{}
	for _, r := range all {
		byMember[r.member] = append(byMember[r.member], r.part)
	}
	return byMember, err
}
