package history

import (
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// NPCs lists those of the finished duels that the actor may read, the last to fight first.
// It goes by the duels and not by a roster, since a player has none of their GM's sheets.
func (s *Service) NPCs(ctx context.Context, actor server.Actor) ([]store.PastNPC, error) {
	npcs, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.PastNPC, error) {
		reader, err := readerOf(tx, actor)
		if err != nil {
			return nil, err
		}
		return tx.PastNPCs(store.HistoryFilter{Guild: actor.Guild, Reader: reader})
	})
	for i, npc := range npcs {
		npcs[i].Name = duel.WithoutNumber(npc.Name, npc.Key)
	}
	return npcs, err
}

// NPCKey returns the key of the past NPC that a name means, however its accents and apostrophes are typed.
// A name that means none gets a key that finds no duel.
func (s *Service) NPCKey(ctx context.Context, actor server.Actor, name string) (sheet.NameHash, error) {
	npcs, err := s.NPCs(ctx, actor)
	if err != nil {
		return 0, err
	}
	asTyped := sheet.HashOf(name)
	if slices.ContainsFunc(npcs, func(npc store.PastNPC) bool { return npc.Key == asTyped }) {
		return asTyped, nil
	}
	loose := names.Loose(name)
	alike := slices.DeleteFunc(npcs, func(npc store.PastNPC) bool { return names.Loose(npc.Name) != loose })
	switch len(alike) {
	case 0:
		return sheet.HashOf(sheet.ReadyMadeName(actor.Language, name)), nil
	case 1:
		return alike[0].Key, nil
	}
	return 0, refusal.SeveralFighters.With(lang.Text("Typed", name))
}
