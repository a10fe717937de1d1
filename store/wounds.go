package store

// Bearer is whoever can keep wounds between fights: a saved sheet or, if Sheet is 0, a member without a character.
type Bearer struct {
	Sheet  SheetID
	Member Member
}

// selves is the shelf of the members without a character. It holds their wounds, and no sheet.
const selves SheetKind = "self"

// isBearer takes the arguments of Bearer.and.
const isBearer = `id = coalesce(nullif(?1, 0), (
	SELECT id FROM sheets WHERE owner = ?2 AND guild = ?3 AND shelf = ?4))`

func (b Bearer) and(args ...any) []any {
	return append([]any{b.Sheet, b.Member.ID, b.Member.Guild, selves}, args...)
}

// Wounds returns a bearer's wounds. A deleted sheet has none.
func (tx *Tx) Wounds(bearer Bearer) (int, error) {
	return valueOrZero[int](tx, `SELECT wounds FROM sheets WHERE `+isBearer, bearer.and()...)
}

// Heal takes away a bearer's wounds.
func (tx *Tx) Heal(bearer Bearer) error {
	return tx.exec(`UPDATE sheets SET wounds = 0 WHERE `+isBearer, bearer.and()...)
}

// LeaveWounds gives a bearer the wounds with which a duel has left them. A deleted sheet stays deleted.
func (tx *Tx) LeaveWounds(duel DuelID, bearer Bearer, wounds int) error {
	if bearer.Sheet == 0 {
		err := tx.exec(`INSERT OR IGNORE INTO sheets (owner, guild, shelf, key, body) VALUES (?, ?, ?, '', '')`,
			bearer.Member.ID, bearer.Member.Guild, selves)
		if err != nil {
			return err
		}
	}
	err := tx.exec(`INSERT OR IGNORE INTO injuries SELECT ?5, id, wounds, ?6 FROM sheets WHERE `+isBearer,
		bearer.and(duel, wounds)...)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE sheets SET wounds = ?5 WHERE `+isBearer, bearer.and(wounds)...)
}

// TakeBackWounds undoes a duel's LeaveWounds, except where a rest or another fight has changed them since.
func (tx *Tx) TakeBackWounds(duel DuelID) error {
	err := tx.exec(`
		UPDATE sheets SET wounds = wounds_before FROM injuries
		WHERE duel = ? AND sheet = id AND wounds = wounds_after`, duel)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM injuries WHERE duel = ?`, duel)
}

// Party lists the members who have picked a character in a channel or its parent, or have fought there without one.
func (tx *Tx) Party(guild GuildID, channel, parent ChannelID) ([]MemberID, error) {
	return values[MemberID](tx, `
		SELECT owner FROM characters_in_use WHERE guild = ?1 AND channel IN (?2, ?3) AND key != ''
		UNION
		SELECT author FROM duels CROSS JOIN seats ON duel = id
		WHERE guild = ?1 AND phase = 'finished' AND home IN (?2, ?3)
		  AND NOT npc AND sheet_key = 0 AND accepted AND author != ''`, guild, channel, parent)
}
