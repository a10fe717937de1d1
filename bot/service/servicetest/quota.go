package servicetest

import (
	"duelbot/bot/service/ledger"
	"duelbot/rules/quota"
	"duelbot/store"
)

// HasStored adds to a member's day, as if they had stored that much just now.
func (m Member) HasStored(use quota.Use) {
	m.table.Helper()
	m.table.Must(m.table.DB.Write(m.table.Context(), func(tx *store.Tx) error {
		return ledger.Charge(tx, m.ID.Hash(), use, m.table.Now())
	}))
}

// Stored returns what is counted in a member's day.
func (m Member) Stored() quota.Use {
	m.table.Helper()
	day, err := ledger.Read(m.table.Context(), m.table.DB, func(tx *store.Tx) (quota.Day, error) {
		return tx.Day(m.ID.Hash())
	})
	m.table.Must(err)
	return day.Use
}
