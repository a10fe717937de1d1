package store

// Filter picks among a server's finished duels. Its zero fields pick all.
type Filter struct {
	Guild   GuildID
	Channel ChannelID
	Player  MemberID
	NPC     SheetKey
}

// acceptedBy selects the duels that a member played in and accepted. See Part.
func acceptedBy(member, guild string) string {
	return `SELECT duel FROM parts WHERE member = ` + member + ` AND guild = ` + guild + ` AND player
		GROUP BY duel HAVING min(side) >= 0`
}

var filtered = `
	FROM duels WHERE guild = ?1 AND phase = 'finished' AND (?2 = '' OR channel = ?2)
	AND (?3 = '' OR +id IN (` + acceptedBy("?3", "?1") + `))
	AND (?4 = 0 OR EXISTS (SELECT 1 FROM seats WHERE duel = id AND npc AND sheet_key = ?4))`

// Finished lists a page of the duels that fit, the last to end first.
func (tx *Tx) Finished(filter Filter, offset, limit int) ([]DuelID, error) {
	return values[DuelID](tx, `SELECT id `+filtered+` ORDER BY ended_at DESC, id DESC LIMIT ?5 OFFSET ?6`,
		filter.Guild, filter.Channel, filter.Player, filter.NPC, limit, offset)
}

// LastEnded lists the duel that was last finished or called off in a channel or its threads, if there is one.
func (tx *Tx) LastEnded(guild GuildID, channel ChannelID) ([]DuelID, error) {
	return values[DuelID](tx, `
		SELECT id FROM duels WHERE guild = ? AND phase IN (?, ?) AND ? IN (channel, home)
		ORDER BY ended_at DESC, id DESC LIMIT 1`, guild, Finished, Lapsed, channel)
}

// LastFinishedOf lists the duel in which a member had a part that was last finished in a channel, if there is one.
func (tx *Tx) LastFinishedOf(member Member, channel ChannelID) ([]DuelID, error) {
	return values[DuelID](tx, `
		SELECT id FROM duels WHERE id IN (SELECT duel FROM parts WHERE member = ? AND guild = ?)
		AND phase = 'finished' AND channel = ? ORDER BY ended_at DESC, id DESC LIMIT 1`, member.ID, member.Guild, channel)
}

// CountFinished counts the duels that fit.
func (tx *Tx) CountFinished(filter Filter) (int, error) {
	return value[int](tx, `SELECT count(*) `+filtered, filter.Guild, filter.Channel, filter.Player, filter.NPC)
}

// AllFinished lists every server's finished duels by number, for the operator.
func (tx *Tx) AllFinished() ([]DuelID, error) {
	return values[DuelID](tx, `SELECT id FROM duels WHERE phase = 'finished' ORDER BY id`)
}

// HealthLeft returns the health with which a member's character left
// the last fight that the member accepted, or ErrNotFound.
//
// Deprecated: use Wounds, which a rest can heal.
func (tx *Tx) HealthLeft(member Member, character SheetKey) (int, error) {
	return value[int](tx, `
		SELECT health_left FROM duels JOIN seats ON seats.duel = id
		WHERE id IN (`+acceptedBy("?1", "?2")+`)
		  AND phase = 'finished' AND rules = 'pressure' AND author = ?1 AND NOT npc AND sheet_key = ?3
		ORDER BY ended_at DESC, id DESC LIMIT 1`, member.ID, member.Guild, character)
}
