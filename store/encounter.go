package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// EncounterID is the number of a saved encounter.
type EncounterID int64

// SavedEncounter is an encounter, and whose it is.
type SavedEncounter struct {
	ID    EncounterID
	Owner server.MemberID
	duel.Encounter
}

// Encounters lists a member's encounters by name. With coGMs, those of the server's other GMs follow.
func (tx *Tx) Encounters(member server.Member, coGMs bool) ([]SavedEncounter, error) {
	fields := func(e *SavedEncounter) []any { return []any{&e.ID, &e.Owner, asJSON(&e.Encounter)} }
	return rows(tx, fields, `
		SELECT id, owner, body FROM encounters
		WHERE guild = ?1 AND (owner = ?2 OR ?3 AND owner IN (SELECT owner FROM gms WHERE guild = ?1))
		ORDER BY owner != ?2, key, id`, member.Guild, member.ID, coGMs)
}

// PutEncounter saves an encounter, in place of any that its owner has under that key.
func (tx *Tx) PutEncounter(owner server.Member, key string, encounter duel.Encounter) error {
	return tx.exec(`
		INSERT INTO encounters (owner, guild, key, body) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET body = ?4`,
		owner.ID, owner.Guild, key, asJSON(&encounter))
}

// DeleteEncounter deletes an encounter. The duels that were run from it keep their own copy of its words.
func (tx *Tx) DeleteEncounter(id EncounterID, now duel.Instant) error {
	return tx.erase(now, `DELETE FROM encounters WHERE id = ?`, id)
}
