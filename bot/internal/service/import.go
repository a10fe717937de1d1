package duel

import (
	"context"
	"errors"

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

func (a Actor) roster() store.Shelf { return store.Shelf{Owner: a.member(), Kind: store.NPCs} }

// PreviewImport reads a spreadsheet's file, and keeps it for ConfirmImport.
func (s *Service) PreviewImport(ctx context.Context, actor Actor, data []byte) (ImportPreview, error) {
	file, err := roster.Read(data)
	if err != nil {
		return ImportPreview{}, Refuse("Nothing was imported. Mend the file and send it again:\n%s", err)
	}
	existing, err := s.Roster(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	byKey := make(map[string]roster.NPC, len(existing))
	for _, npc := range existing {
		byKey[roster.Key(npc.Name)] = npc
	}
	preview := ImportPreview{Draft: actor.Interaction, Ignored: file.Ignored, Warning: file.Warning()}
	for _, npc := range file.NPCs {
		switch old, found := byKey[roster.Key(npc.Name)]; {
		case !found:
			preview.New = append(preview.New, npc.Name)
		case old != npc:
			preview.Changed = append(preview.Changed, npc.Name)
		default:
			preview.Unchanged++
		}
	}
	if err := checkShelfSize(store.NPCs, len(existing)+len(preview.New)); err != nil {
		return preview, err
	}
	draft := []byte(encode(file.NPCs))
	return preview, s.writeOnce(ctx, actor, func(c *call) error { return c.PutDraft(actor.member(), preview.Draft, draft, c.now) })
}

// ConfirmImport writes all of a previewed import or none, and returns how many NPCs it held.
func (s *Service) ConfirmImport(ctx context.Context, actor Actor, draft store.InteractionID) (int, error) {
	return fetch(ctx, s.write, actor, func(c *call) (int, error) {
		body, err := c.TakeDraft(actor.member(), draft)
		if errors.Is(err, store.ErrNotFound) {
			return 0, Refuse("That preview has been confirmed already, has expired, or was replaced by a newer one. `/npc list` shows your roster.")
		}
		if err != nil {
			return 0, err
		}
		npcs, err := decode[[]roster.NPC](string(body))
		if err != nil {
			return 0, err
		}
		return len(npcs), c.putSheets(actor.roster(), npcs...)
	})
}

// Roster returns all of the actor's NPCs.
func (s *Service) Roster(ctx context.Context, actor Actor) ([]roster.NPC, error) {
	return fetch(ctx, s.read, actor, func(c *call) ([]roster.NPC, error) { return c.sheets(actor.roster(), "", 0, roster.MaxNPCs) })
}
