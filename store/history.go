package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// HistoryFilter picks among a server's finished duels. Its zero fields pick all.
type HistoryFilter struct {
	Guild  server.GuildID
	Player server.MemberID
	NPC    sheet.NameHash
	Reader Reader
}

// Reader is a member who may read only the duels of one channel, and those in which they took part.
type Reader struct {
	Member  server.MemberID
	Channel server.ChannelID
}

func (f HistoryFilter) args(more ...any) []any {
	return append([]any{f.Guild, f.Player, f.NPC, f.Reader.Member, f.Reader.Channel}, more...)
}

// acceptedBy selects the duels that a member played in and accepted.
func acceptedBy(member, guild string) string {
	return `SELECT duel FROM participations WHERE member = ` + member + ` AND guild = ` + guild + `
		GROUP BY duel HAVING max(role = 'player') AND NOT max(role = 'not_accepted')`
}

var filtered = `
	FROM duels WHERE guild = ?1 AND phase = 'finished'
	AND (?2 = '' OR +id IN (` + acceptedBy("?2", "?1") + `))
	AND (?3 = 0 OR EXISTS (SELECT 1 FROM seats WHERE duel = id AND npc AND sheet_key = ?3))
	AND (?4 = '' OR channel = ?5 OR +id IN (SELECT duel FROM participations WHERE member = ?4 AND guild = ?1))`

// Finished lists a page of the duels that fit, the last to end first.
func (tx *Tx) Finished(filter HistoryFilter, offset, limit int) ([]duel.ID, error) {
	return values[duel.ID](tx, `SELECT id `+filtered+` ORDER BY ended_at DESC, id DESC LIMIT ?6 OFFSET ?7`,
		filter.args(limit, offset)...)
}

// PastNPC is the name under which an NPC has fought, and the key that it shares with its numbered namesakes.
type PastNPC struct {
	Name string
	Key  sheet.NameHash
}

// PastNPCs lists the NPCs of the duels that fit, each once, the last to fight first. The forgotten are left out.
func (tx *Tx) PastNPCs(filter HistoryFilter) ([]PastNPC, error) {
	return structs[PastNPC](tx, `
		SELECT name, sheet_key AS key FROM seats WHERE npc AND sheet_key != 0 AND duel IN (SELECT id `+filtered+`)
		GROUP BY sheet_key ORDER BY max(duel) DESC`, filter.args()...)
}

// LastEnded lists the duel that was last finished or called off in a channel or its threads, if there is one.
func (tx *Tx) LastEnded(guild server.GuildID, channel server.ChannelID) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels WHERE guild = ? AND phase IN (?, ?) AND ? IN (channel, home)
		ORDER BY ended_at DESC, id DESC LIMIT 1`, guild, duel.Finished, duel.Lapsed, channel)
}

// LastFinishedOf lists the member's duel that was last finished in a channel or its threads, if there is one.
func (tx *Tx) LastFinishedOf(member server.Member, channel server.ChannelID) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels WHERE id IN (SELECT duel FROM participations WHERE member = ? AND guild = ?)
		AND phase = 'finished' AND ? IN (channel, home)
		ORDER BY ended_at DESC, id DESC LIMIT 1`, member.ID, member.Guild, channel)
}

// CountFinished counts the duels that fit.
func (tx *Tx) CountFinished(filter HistoryFilter) (int, error) {
	return value[int](tx, `SELECT count(*) `+filtered, filter.args()...)
}

// AllFinished lists every server's finished duels by number, for the operator.
func (tx *Tx) AllFinished() ([]duel.ID, error) {
	return values[duel.ID](tx, `SELECT id FROM duels WHERE phase = 'finished' ORDER BY id`)
}

// LastDuelOfTwo lists the last finished duel of two fighters that a member played in or was GM of, if there is one.
func (tx *Tx) LastDuelOfTwo(member server.Member) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels WHERE id IN (SELECT duel FROM participations WHERE member = ?1 AND guild = ?2)
		AND phase = 'finished' AND (gm = ?1 OR +id IN (`+acceptedBy("?1", "?2")+`))
		AND (SELECT count(*) FROM seats WHERE duel = id) = 2
		ORDER BY ended_at DESC, id DESC LIMIT 1`, member.ID, member.Guild)
}
