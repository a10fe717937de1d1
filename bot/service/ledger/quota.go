package ledger

import (
	"duelbot/rules/duel"
	"duelbot/rules/quota"
	"duelbot/rules/server"
	"duelbot/store"
)

// ChargeOrRefuse counts what a member is storing, or refuses it if that is too much for one day.
func ChargeOrRefuse(tx *store.Tx, member server.MemberHash, use quota.Use, now duel.Instant) error {
	day, err := addToDay(tx, member, use, now)
	if err != nil {
		return err
	}
	return day.Check(use, now)
}

// Charge is ChargeOrRefuse for what is never refused.
func Charge(tx *store.Tx, member server.MemberHash, use quota.Use, now duel.Instant) error {
	_, err := addToDay(tx, member, use, now)
	return err
}

func addToDay(tx *store.Tx, member server.MemberHash, use quota.Use, now duel.Instant) (quota.Day, error) {
	if use == (quota.Use{}) {
		return quota.Day{}, nil // So an ordinary move costs no statement.
	}
	day, err := tx.Day(member)
	if err != nil {
		return day, err
	}
	day = day.Add(use, now)
	return day, tx.PutDay(member, day)
}
