package sheets

import (
	"testing"

	"duelbot/rules/sheet"
	"duelbot/store"
)

func TestAnImportPreviewedByAnEarlierReleaseCanBeConfirmed(t *testing.T) {
	const stored = `{"npcs":[{"name":"Orc","health":5,"wounds":2,"weapon":{"name":"maul","heavy":3}}],"has_wounds":true}`
	s := newServer(t)
	gm := s.gm()
	s.must(s.DB.Write(t.Context(), func(tx *store.Tx) error { return tx.PutPendingImport(gm.Member(), "old", []byte(stored), 1) }))
	_, err := s.ConfirmImport(t.Context(), gm, "old", sheet.InHealth)
	s.must(err)
	s.wantRoster(1, func(npc sheet.Fighter) bool { return npc.Wounds == 2 && npc.Weapon.Heavy == 3 })
}
