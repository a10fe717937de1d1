package sheets

import (
	"context"
	"encoding/json"
	"errors"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/store"
)

// ImportPreview is what confirming an import would do.
type ImportPreview struct {
	// Draft names the import until it is confirmed.
	Draft        store.InteractionID
	New, Changed []string
	Unchanged    int
	Ignored      []string
	Warning      string
}

// PreviewImport reads a spreadsheet's file, and keeps it for ConfirmImport.
func (s *Service) PreviewImport(ctx context.Context, actor duel.Actor, data []byte) (ImportPreview, error) {
	file, err := roster.Read(data)
	if err != nil {
		return ImportPreview{}, refusal.UnreadableFile.With(err)
	}
	existing, err := s.Roster(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	preview := ImportPreview{Draft: actor.Interaction, Ignored: file.Ignored, Warning: file.Warning()}
	preview.compare(existing, file.NPCs)
	if err := checkSize(store.NPCs, len(existing)+len(preview.New)); err != nil {
		return ImportPreview{}, err
	}
	draft, err := json.Marshal(file.NPCs)
	if err != nil {
		return ImportPreview{}, err
	}
	return preview, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor, s.Now()); err != nil {
			return err
		}
		return tx.PutDraft(actor.Member(), preview.Draft, draft, s.Now())
	})
}

// compare sorts the imported NPCs into new, changed and unchanged.
func (p *ImportPreview) compare(existing, imported []roster.NPC) {
	byKey := make(map[string]roster.NPC, len(existing))
	for _, npc := range existing {
		byKey[roster.Key(npc.Name)] = npc
	}
	for _, npc := range imported {
		old, found := byKey[roster.Key(npc.Name)]
		switch {
		case !found:
			p.New = append(p.New, npc.Name)
		case old != npc:
			p.Changed = append(p.Changed, npc.Name)
		default:
			p.Unchanged++
		}
	}
}

// ConfirmImport writes all of a previewed import or none, and returns how many NPCs it held.
func (s *Service) ConfirmImport(ctx context.Context, actor duel.Actor, draft store.InteractionID) (int, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (int, error) {
		body, err := tx.TakeDraft(actor.Member(), draft)
		if errors.Is(err, store.ErrNotFound) {
			return 0, refusal.PreviewGone
		}
		if err != nil {
			return 0, err
		}
		var npcs []roster.NPC
		if err := json.Unmarshal(body, &npcs); err != nil {
			return 0, err
		}
		return len(npcs), put(tx, rosterOf(actor), npcs...)
	})
}

// Roster returns all of the actor's NPCs.
func (s *Service) Roster(ctx context.Context, actor duel.Actor) ([]roster.NPC, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]roster.NPC, error) {
		return search(tx, rosterOf(actor), "", 0, roster.MaxNPCs)
	})
}
