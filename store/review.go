package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// LastDuelOfTwo lists the one that was last finished, of those that a member has played in or was GM of.
func (tx *Tx) LastDuelOfTwo(member server.Member) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels WHERE id IN (SELECT duel FROM participations WHERE member = ?1 AND guild = ?2)
		AND phase = 'finished' AND (gm = ?1 OR +id IN (`+acceptedBy("?1", "?2")+`))
		AND (SELECT count(*) FROM seats WHERE duel = id) = 2
		ORDER BY ended_at DESC, id DESC LIMIT 1`, member.ID, member.Guild)
}
