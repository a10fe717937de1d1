package sheets

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"duelbot/bot/roster"
	"duelbot/bot/service/ledger"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// pendingImport is an import that waits for its Confirm.
type pendingImport struct {
	roster.File
	// ArmouryWeapons has the weapons that the NPCs took unaltered from the armoury or the stock, as they were then.
	ArmouryWeapons []pressure.Weapon `json:"armoury_weapons,omitempty"`
}

func newPendingImport(file roster.File, armoury roster.Armoury) pendingImport {
	taken := map[pressure.Weapon]bool{}
	for _, npc := range file.WithLeftOutRows().NPCs {
		if listed, _ := armoury.Find(npc.Weapon.Name); listed == npc.Weapon {
			taken[listed] = true
		}
	}
	return pendingImport{File: file, ArmouryWeapons: slices.Collect(maps.Keys(taken))}
}

// followArmoury applies any change of gear since the preview, which could not reach NPCs that were not yet saved.
func (d *pendingImport) followArmoury(armoury roster.Armoury) {
	for _, then := range d.ArmouryWeapons {
		now, found := armoury.Find(then.Name)
		if !found || now == then {
			continue
		}
		for i := range d.NPCs {
			if d.NPCs[i].Weapon == then {
				d.NPCs[i].Weapon = now
			}
		}
	}
}

func (s *Service) loadPendingImport(
	ctx context.Context, actor server.Actor, id server.InteractionID,
) (pendingImport, error) {
	body, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]byte, error) { return tx.PendingImport(actor.Member(), id) })
	if err != nil {
		return pendingImport{}, ifImportGone(err)
	}
	var loaded pendingImport
	err = json.Unmarshal(body, &loaded)
	return loaded, err
}

func ifImportGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal.PreviewGone
	}
	return err
}
