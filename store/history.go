package store

// Filter picks among a server's finished duels. Its zero fields pick all.
type Filter struct {
	Guild   GuildID
	Channel ChannelID
	Player  MemberID
	NPC     SheetKey
}

const filtered = `
	FROM duels WHERE guild = ?1 AND phase = 'finished' AND (?2 = '' OR channel = ?2)
	AND (?3 = '' OR +id IN (SELECT duel FROM parts WHERE member = ?3 AND guild = ?1 AND player))
	AND (?4 = 0 OR EXISTS (SELECT 1 FROM seats WHERE duel = id AND npc AND sheet_key = ?4))`

// Finished lists a page of the duels that fit, the last to end first.
func (tx *Tx) Finished(filter Filter, offset, limit int) ([]DuelID, error) {
	return values[DuelID](tx, `SELECT id `+filtered+` ORDER BY ended_at DESC, id DESC LIMIT ?5 OFFSET ?6`,
		filter.Guild, filter.Channel, filter.Player, filter.NPC, limit, offset)
}

// CountFinished counts the duels that fit.
func (tx *Tx) CountFinished(filter Filter) (int, error) {
	return value[int](tx, `SELECT count(*) `+filtered, filter.Guild, filter.Channel, filter.Player, filter.NPC)
}

// AllFinished lists every server's finished duels by number, for the operator.
func (tx *Tx) AllFinished() ([]DuelID, error) {
	return values[DuelID](tx, `SELECT id FROM duels WHERE phase = 'finished' ORDER BY id`)
}

// HealthLeft returns the health with which a member's character left their last fight, or ErrNotFound.
func (tx *Tx) HealthLeft(member Member, character SheetKey) (int, error) {
	return value[int](tx, `
		SELECT health_left FROM duels JOIN seats ON seats.duel = id
		WHERE id IN (SELECT duel FROM parts WHERE member = ?1 AND guild = ?2)
		  AND phase = 'finished' AND rules = 'pressure' AND author = ?1 AND NOT npc AND sheet_key = ?3
		ORDER BY ended_at DESC, id DESC LIMIT 1`, member.ID, member.Guild, character)
}
