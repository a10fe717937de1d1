package store

import (
	"errors"

	"duelbot/rules/duel"
	"duelbot/rules/quota"
	"duelbot/rules/server"
)

// Day returns what a member has stored in their latest day. It is the zero one if they have none.
func (tx *Tx) Day(member server.MemberHash) (quota.Day, error) {
	day, err := first(structs[quota.Day](tx,
		`SELECT since, duels, word_bytes, themes, entries FROM daily_use WHERE member = ?`, member))
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return day, err
}

// PutDay saves a member's day, in place of their last.
func (tx *Tx) PutDay(member server.MemberHash, day quota.Day) error {
	return tx.exec(`REPLACE INTO daily_use (member, since, duels, word_bytes, themes, entries) VALUES (?, ?, ?, ?, ?, ?)`,
		member, day.Since, day.Duels, day.WordBytes, day.Themes, day.Entries)
}

// DeleteEndedDays deletes the days that are over.
func (tx *Tx) DeleteEndedDays(now duel.Instant) error {
	return tx.exec(`DELETE FROM daily_use WHERE since <= ?`, now.Add(-quota.DayLength))
}
