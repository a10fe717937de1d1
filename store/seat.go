package store

import (
	"duelbot/rules/duel"
)

func seatColumns(s *duel.Seat) columns {
	return columns{
		{"side", &s.Side}, {"member", &s.Member}, {"style", &s.Style}, {"flees_at", &s.FleesAt},
		{"npc", &s.NPC}, {"veiled", &s.Veiled}, {"late", &s.Late},
		{"name", &s.Name}, {"author", &s.Author}, {"sheet_key", &s.SheetKey},
		{"sheet", asJSON(&s.Sheet)},
		{"accepted", &s.Accepted}, {"target", &s.Target}, {"last_aim", &s.LastAim}, {"auto_step", &s.AutoStep},
		{"sheet_id", &s.SheetID}, {"overrides", asJSON(&s.Overrides)}, {"orders", asJSON(&s.Orders)},
		{"acted_at", &s.ActedAt}, {"closing_press", &s.LastPress}, {"closing_move", &s.LastPressMove},
		{"result", &s.Result}, {"health_left", &s.HealthLeft},
		{"portrait", &s.Portrait}, {"avatar", &s.Avatar}, {"voice", asJSON(&s.Voice)}, {"lender", &s.SharedBy},
		{"hit_points", asJSON(&s.HitPoints)},
	}
}

// With a bare "duel = ?" before an ORDER BY, SQLite compiles the statement anew for each value.
var selectSeats = `SELECT ` + seatColumns(new(duel.Seat)).names() + ` FROM seats WHERE duel = +? ORDER BY seat`

func (tx *Tx) seats(id duel.ID) ([]duel.Seat, error) {
	return rows(tx, func(s *duel.Seat) []any { return seatColumns(s).fields() }, selectSeats, id)
}

func (tx *Tx) saveSeats(id duel.ID, stored, seats []duel.Seat) error {
	for i := range seats {
		var err error
		if i < len(stored) {
			err = tx.updateSeat(id, i, &stored[i], &seats[i])
		} else {
			row := append(seatColumns(&seats[i]), columns{{"duel", id}, {"seat", i}}...)
			err = tx.exec(`INSERT `+row.into("seats"), row.fields()...)
		}
		if err != nil {
			return err
		}
	}
	if len(seats) < len(stored) {
		return tx.exec(`DELETE FROM seats WHERE duel = ? AND seat >= ?`, id, len(seats))
	}
	return nil
}

func (tx *Tx) updateSeat(id duel.ID, at int, before, after *duel.Seat) error {
	changed := seatColumns(after).changedFrom(seatColumns(before))
	if changed == nil {
		return nil
	}
	return tx.exec(`UPDATE seats SET `+changed.assignments()+` WHERE duel = ? AND seat = ?`,
		append(changed.fields(), id, at)...)
}
