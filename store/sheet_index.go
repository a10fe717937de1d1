package store

import (
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// SheetRef is enough of a sheet to find it by its name.
type SheetRef struct {
	ID    sheet.ID
	Owner server.MemberID
	Key   string
}

func (tx *Tx) sheetRefs(where string, args ...any) ([]SheetRef, error) {
	return structs[SheetRef](tx,
		`SELECT id, owner, key FROM sheets WHERE `+where+` ORDER BY key`, args...)
}

// SheetRefs lists the sheets in a collection.
func (tx *Tx) SheetRefs(collection Collection) ([]SheetRef, error) {
	return tx.sheetRefs(inCollection, collection.args()...)
}

// CharacterRefs lists the characters of all of a server's members.
func (tx *Tx) CharacterRefs(guild server.GuildID) ([]SheetRef, error) {
	return tx.sheetRefs(`guild = ? AND shelf = ?`, guild, Characters)
}

// CoGMRefs lists the NPCs of the server's GMs, other than the member's own.
func (tx *Tx) CoGMRefs(member server.Member) ([]SheetRef, error) {
	return tx.sheetRefs(`guild = ?1 AND shelf = ?2 AND owner IN (SELECT owner FROM gms WHERE guild = ?1 AND owner != ?3)`,
		member.Guild, NPCs, member.ID)
}

// WoundedNPCs lists the NPCs of a server that have wounds, whoever's they are.
func (tx *Tx) WoundedNPCs(guild server.GuildID) ([]SheetRef, error) {
	return tx.sheetRefs(`guild = ? AND shelf = ? AND wounds > 0`, guild, NPCs)
}

// MarkGM notes whether a member has a GM's standing.
func (tx *Tx) MarkGM(member server.Member, isGM bool) error {
	if isGM {
		return tx.exec(`INSERT OR IGNORE INTO gms VALUES (?, ?)`, member.ID, member.Guild)
	}
	return tx.exec(`DELETE FROM gms WHERE owner = ? AND guild = ?`, member.ID, member.Guild)
}
