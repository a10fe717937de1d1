package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// AddParticipation records a member's role in a duel.
func (tx *Tx) AddParticipation(id duel.ID, member server.Member, p duel.Participation) error {
	return tx.exec(`INSERT OR IGNORE INTO participations VALUES (?, ?, ?, ?, ?)`,
		member.ID, member.Guild, id, p.Role, p.Side)
}

// DropPlayerRoles deletes a member's roles as a player in a duel, as when they leave its lobby.
func (tx *Tx) DropPlayerRoles(id duel.ID, member server.Member) error {
	return tx.exec(`DELETE FROM participations WHERE member = ? AND guild = ? AND duel = ? AND role IN (?, ?)`,
		member.ID, member.Guild, id, duel.AsPlayer, duel.NotAccepted)
}

// Participations returns the roles of every member who has had one in a duel.
func (tx *Tx) Participations(id duel.ID) (map[server.MemberID][]duel.Participation, error) {
	type row struct {
		member server.MemberID
		duel.Participation
	}
	all, err := rows(tx, func(r *row) []any { return []any{&r.member, &r.Role, &r.Side} },
		`SELECT member, role, side FROM participations WHERE duel = ?`, id)
	byMember := map[server.MemberID][]duel.Participation{}
	for _, r := range all {
		byMember[r.member] = append(byMember[r.member], r.Participation)
	}
	return byMember, err
}
