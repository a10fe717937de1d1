package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// withoutCharacter is the collection of the members without a character. It holds their wounds, and no sheet.
const withoutCharacter SheetKind = "self"

// sheetOf returns the id of the row that has an owner's wounds. It is 0 for a member who has never had any.
func (tx *Tx) sheetOf(owner duel.WoundOwner) (sheet.ID, error) {
	if owner.Sheet != 0 {
		return owner.Sheet, nil
	}
	own := Collection{owner.Member, withoutCharacter}
	return valueOrZero[sheet.ID](tx, `SELECT id FROM sheets WHERE `+inCollection, own.args()...)
}

// Toughness returns an owner's wounds, with what they count towards. A deleted sheet has none.
// Nor has a member without a character any Full, which is up to the house rules.
func (tx *Tx) Toughness(owner duel.WoundOwner) (sheet.Toughness, error) {
	id, err := tx.sheetOf(owner)
	if err != nil {
		return sheet.Toughness{}, err
	}
	found, err := structs[sheet.Toughness](tx, `
		SELECT coalesce(nullif(body, '') ->> 'unit', '') AS unit, coalesce(nullif(body, '') ->> 'health', 0) AS "full", wounds
		FROM sheets WHERE id = ?`, id)
	if len(found) == 0 {
		return sheet.Toughness{}, err
	}
	return found[0], err
}

// Heal takes away an owner's wounds.
func (tx *Tx) Heal(owner duel.WoundOwner) error {
	id, err := tx.sheetOf(owner)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE sheets SET wounds = 0 WHERE id = ?`, id)
}

// LeaveWounds gives an owner the wounds with which a duel has left them. A deleted sheet stays deleted.
func (tx *Tx) LeaveWounds(fight duel.ID, owner duel.WoundOwner, wounds int) error {
	if owner.Sheet == 0 {
		if err := tx.SaveSheets(Collection{owner.Member, withoutCharacter}, []SheetRow{{}}, false); err != nil {
			return err
		}
	}
	id, err := tx.sheetOf(owner)
	if err != nil {
		return err
	}
	err = tx.exec(`
		INSERT INTO injuries SELECT ?1, id, wounds, ?2 FROM sheets WHERE id = ?3
		ON CONFLICT DO UPDATE SET wounds_after = ?2`, fight, wounds, id)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE sheets SET wounds = ? WHERE id = ?`, wounds, id)
}

// TakeBackWounds undoes a duel's LeaveWounds, except where a rest or another fight has changed them since.
func (tx *Tx) TakeBackWounds(id duel.ID) error {
	err := tx.exec(`
		UPDATE sheets SET wounds = wounds_before FROM injuries
		WHERE duel = ? AND sheet = id AND wounds = wounds_after`, id)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM injuries WHERE duel = ?`, id)
}

// Party lists the members who have picked a character in a channel or its parent, or have fought there without one.
func (tx *Tx) Party(guild server.GuildID, channel, parent server.ChannelID) ([]server.MemberID, error) {
	return values[server.MemberID](tx, `
		SELECT owner FROM characters_in_use WHERE guild = ?1 AND channel IN (?2, ?3) AND key != ''
		UNION
		SELECT author FROM duels CROSS JOIN seats ON duel = id
		WHERE guild = ?1 AND phase = 'finished' AND home IN (?2, ?3)
		  AND NOT npc AND sheet_key = 0 AND accepted AND author != ''`, guild, channel, parent)
}
