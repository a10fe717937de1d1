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

// draft is an import that waits for its Confirm.
type draft struct {
	roster.File
	// ArmouryWeapons has the weapons that the NPCs took unaltered from the armoury or the stock, as they were then.
	ArmouryWeapons []pressure.Weapon `json:"armoury_weapons,omitempty"`
}

func newDraft(file roster.File, armoury roster.Armoury) draft {
	taken := map[pressure.Weapon]bool{}
	for _, npc := range file.WithLeftOutRows().NPCs {
		if listed, _ := armoury.Find(npc.Weapon.Name); listed == npc.Weapon {
			taken[listed] = true
		}
	}
	return draft{File: file, ArmouryWeapons: slices.Collect(maps.Keys(taken))}
}

// followArmoury applies any change of gear since the preview, which could not reach NPCs that were not yet saved.
func (d *draft) followArmoury(armoury roster.Armoury) {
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

func (s *Service) loadDraft(ctx context.Context, actor server.Actor, id server.InteractionID) (draft, error) {
	body, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]byte, error) { return tx.Draft(actor.Member(), id) })
	if err != nil {
		return draft{}, ifDraftGone(err)
	}
	var loaded draft
	err = json.Unmarshal(body, &loaded)
	return loaded, err
}

func ifDraftGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal.PreviewGone
	}
	return err
}
