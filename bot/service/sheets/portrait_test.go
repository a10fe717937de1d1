package sheets

import (
	"testing"

	"duelbot/rules/sheet"
	"duelbot/store"
)

func TestASavedPortraitIsReadWithoutItsSignature(t *testing.T) {
	const link = "https://cdn.discordapp.com/attachments/1/2/lich.png"
	s, lich := newServer(t), sheet.Named("Lich")
	lich.Portrait = link + "?ex=1&is=2&hm=3&"
	s.must(s.DB.Write(t.Context(), func(tx *store.Tx) error { return putOne(tx, rosterOf(s.gm()), lich, keepWounds) }))
	s.wantRoster(1, func(npc sheet.Fighter) bool { return npc.Portrait == link })
}
