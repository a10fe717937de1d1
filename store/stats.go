package store

import (
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// ResultCount is how often a member had a result, in duels of one kind.
type ResultCount struct {
	Member       server.MemberID
	Rules        rules.Name
	VersusNPC    bool
	OnTime       bool
	ByGoal       bool
	Result       duel.Result
	Duels        int
	Until        duel.Until
	InTournament bool
}

// CROSS JOIN keeps SQLite starting from the server's duels, however many other servers have.
const (
	countColumns = `rules, versus_npc, ending = 'time' AS on_time, until, tournament > 0 AS in_tournament,
		ending = 'goal' AS by_goal, mine.result, count(DISTINCT id) AS duels`
	countedSeats = `duels CROSS JOIN seats mine ON mine.duel = id
		AND NOT mine.npc AND mine.member != '' AND mine.accepted AND mine.result != ''`
)

// ResultCounts returns the results of every player of a server, in the duels that they accepted.
func (tx *Tx) ResultCounts(guild server.GuildID) ([]ResultCount, error) {
	return structs[ResultCount](tx, `
		SELECT mine.member, `+countColumns+` FROM `+countedSeats+`
		WHERE guild = ? AND phase = 'finished' GROUP BY 1, 2, 3, 4, 5, 6, 7, 8`, guild)
}

// HeadToHead returns a member's results against each player whom they have faced.
func (tx *Tx) HeadToHead(member server.Member) ([]ResultCount, error) {
	return structs[ResultCount](tx, `
		SELECT theirs.member, `+countColumns+` FROM `+countedSeats+` AND mine.member = ?
		CROSS JOIN seats theirs ON theirs.duel = id AND theirs.side != mine.side
		AND NOT theirs.npc AND theirs.member != '' AND theirs.accepted
		WHERE guild = ? AND phase = 'finished' GROUP BY 1, 2, 3, 4, 5, 6, 7, 8`, member.ID, member.Guild)
}
