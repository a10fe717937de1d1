package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// ownedTables hold rows that belong to one member in one server.
var ownedTables = []string{
	"sheets", "characters_in_use", "drafts", "pending_saves", "gms", "member_names", "encounters",
}

// authoredTables hold what members have written in duels.
var authoredTables = []string{"words", "speeches"}

// These select the duels and the tournaments that have an NPC of the member ?1's roster, which a co-GM brought in.
const (
	duelsWithSharedNPCs       = `SELECT duel FROM seats WHERE lender = ?1 AND lender != ''`
	tournamentsWithSharedNPCs = `SELECT tournament FROM entrants WHERE lender = ?1 AND lender != ''`
)

// DuelsToForget lists every duel in which a member has had a role, or that has one of their shared NPCs.
func (tx *Tx) DuelsToForget(member server.Member) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT duel FROM participations WHERE member = ?1 AND guild = ?2
		UNION SELECT id FROM duels WHERE id IN (`+duelsWithSharedNPCs+`) AND +guild = ?2`, member.ID, member.Guild)
}

// TournamentsToForget is TournamentsOf, with those that have one of the member's shared NPCs.
func (tx *Tx) TournamentsToForget(member server.Member) ([]duel.TournamentID, error) {
	return values[duel.TournamentID](tx,
		tournamentsOf+` UNION SELECT id FROM tournaments WHERE id IN (`+tournamentsWithSharedNPCs+`) AND guild = ?2`,
		member.ID, member.Guild)
}

// GuildsOf lists the servers in which anything of a user's is kept.
func (tx *Tx) GuildsOf(user server.MemberID) ([]server.GuildID, error) {
	query := `SELECT DISTINCT guild FROM participations WHERE member = ?1
		UNION SELECT guild FROM duels WHERE id IN (` + duelsWithSharedNPCs + `)
		UNION SELECT guild FROM tournaments WHERE organiser = ?1
			OR id IN (SELECT tournament FROM entrants WHERE author = ?1) OR id IN (` + tournamentsWithSharedNPCs + `)`
	for _, table := range ownedTables {
		query += ` UNION SELECT guild FROM ` + table + ` WHERE owner = ?1`
	}
	return values[server.GuildID](tx, query, user)
}

// DeleteMemberFrom deletes a member's words and roles in one duel. DeleteMember does so for all that are left.
func (tx *Tx) DeleteMemberFrom(id duel.ID, member server.Member, now duel.Instant) error {
	if err := tx.NoteErasure(now); err != nil {
		return err
	}
	for _, table := range authoredTables {
		if err := tx.exec(`DELETE FROM `+table+` WHERE duel = ? AND author = ?`, id, member.ID); err != nil {
			return err
		}
	}
	tx.evict(id)
	if err := tx.exec(`UPDATE duels SET version = version + 1 WHERE id = ?`, id); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM participations WHERE member = ? AND guild = ? AND duel = ?`, member.ID, member.Guild, id)
}

// DeleteMember deletes a member's words, roles and sheets. Clearing them out of
// the duels and seats that DuelsToForget lists is for the caller, beforehand.
func (tx *Tx) DeleteMember(member server.Member, now duel.Instant) error {
	var statements []string
	for _, table := range authoredTables {
		statements = append(statements, `DELETE FROM `+table+`
			WHERE author = ?1 AND duel IN (SELECT duel FROM participations WHERE member = ?1 AND guild = ?2)`)
	}
	statements = append(statements,
		`DELETE FROM participations WHERE member = ? AND guild = ?`,
	)
	for _, table := range ownedTables {
		statements = append(statements, `DELETE FROM `+table+` WHERE owner = ? AND guild = ?`)
	}
	return tx.eraseAll(statements, now, member.ID, member.Guild)
}

// DeleteSomeDuels deletes up to so many of a server's duels, and reports whether it had any.
// That keeps a later DeleteGuild short.
func (tx *Tx) DeleteSomeDuels(guild server.GuildID, most int) (bool, error) {
	deleted, err := values[duel.ID](tx,
		`DELETE FROM duels WHERE id IN (SELECT id FROM duels WHERE guild = ? LIMIT ?) RETURNING id`, guild, most)
	for _, id := range deleted {
		tx.evict(id)
	}
	return len(deleted) > 0, err
}

// DeleteGuild deletes all that is kept of a server.
func (tx *Tx) DeleteGuild(guild server.GuildID, now duel.Instant) error {
	var statements []string
	for _, table := range append([]string{"duels", "guilds", "gear", "themes", "tournaments"}, ownedTables...) {
		statements = append(statements, `DELETE FROM `+table+` WHERE guild = ?`)
	}
	return tx.eraseAll(statements, now, guild)
}

func (tx *Tx) eraseAll(statements []string, now duel.Instant, args ...any) error {
	for _, statement := range statements {
		if err := tx.exec(statement, args...); err != nil {
			return err
		}
	}
	return tx.NoteErasure(now)
}

// DeleteOlderThan deletes the unconfirmed imports and saves, and the records of interactions from before a moment.
func (tx *Tx) DeleteOlderThan(moment, now duel.Instant) error {
	for _, table := range []string{"drafts", "pending_saves"} {
		if err := tx.erase(now, `DELETE FROM `+table+` WHERE at < ?`, moment); err != nil {
			return err
		}
	}
	return tx.exec(`DELETE FROM interactions WHERE at < ?`, moment)
}
