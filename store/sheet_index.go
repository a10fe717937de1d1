package store

import (
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// SheetLabel is enough of a sheet to find it by its name.
type SheetLabel struct {
	ID    sheet.ID
	Owner server.MemberID
	Key   string
}

func (tx *Tx) labels(where string, args ...any) ([]SheetLabel, error) {
	return structs[SheetLabel](tx,
		`SELECT id, owner, key FROM sheets WHERE `+where+` ORDER BY key`, args...)
}

// Labels lists the sheets on a shelf.
func (tx *Tx) Labels(shelf Shelf) ([]SheetLabel, error) { return tx.labels(onShelf, shelf.and()...) }

// CharacterLabels lists the characters of all of a server's members.
func (tx *Tx) CharacterLabels(guild server.GuildID) ([]SheetLabel, error) {
	return tx.labels(`guild = ? AND shelf = ?`, guild, Characters)
}

// CoGMLabels lists the NPCs of the server's GMs, other than the member's own.
func (tx *Tx) CoGMLabels(member server.Member) ([]SheetLabel, error) {
	return tx.labels(`guild = ?1 AND shelf = ?2 AND owner IN (SELECT owner FROM gms WHERE guild = ?1 AND owner != ?3)`,
		member.Guild, NPCs, member.ID)
}

// WoundedNPCs lists the NPCs of a server that have wounds, whoever's they are.
func (tx *Tx) WoundedNPCs(guild server.GuildID) ([]SheetLabel, error) {
	return tx.labels(`guild = ? AND shelf = ? AND wounds > 0`, guild, NPCs)
}

// MarkGM notes whether a member has a GM's standing.
func (tx *Tx) MarkGM(member server.Member, isGM bool) error {
	if isGM {
		return tx.exec(`INSERT OR IGNORE INTO gms VALUES (?, ?)`, member.ID, member.Guild)
	}
	return tx.exec(`DELETE FROM gms WHERE owner = ? AND guild = ?`, member.ID, member.Guild)
}
