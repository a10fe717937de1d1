package sheets

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"duelbot/bot/roster"
	"duelbot/bot/service/ledger"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// A save with a high health waits until the member has said whether that is meant as hit points.

// HitPointsQuestion is the answer to such a save. Nothing has been saved.
type HitPointsQuestion struct {
	// Draft names the save until it is confirmed.
	Draft               server.InteractionID
	Name                string
	Health, HouseHealth int
}

// pendingSave is what the command said.
type pendingSave struct {
	Collection Collection   `json:"collection"`
	Cells      roster.Cells `json:"cells"`
}

// maxPendingSaves lets a GM type in a handful of NPCs before answering. An older question then lapses.
const maxPendingSaves = 25

// SaveOrAsk is Save, unless the health given looks like hit points. It then returns a question instead.
func (s *Service) SaveOrAsk(
	ctx context.Context, actor server.Actor, asked Collection, cells roster.Cells,
) (Saved, *HitPointsQuestion, error) {
	question, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (*HitPointsQuestion, error) {
		return questionAbout(tx, actor, asked, cells)
	})
	if err != nil {
		return Saved{}, nil, err
	}
	if question == nil {
		saved, err := s.Save(ctx, actor, asked, cells)
		return saved, nil, err
	}
	body, err := json.Marshal(pendingSave{Collection: asked, Cells: cells})
	if err != nil {
		return Saved{}, nil, err
	}
	return Saved{}, question, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return err
		}
		return tx.PutPendingSave(actor.Member(), question.Draft, body, maxPendingSaves, s.Now())
	})
}

// questionAbout returns nil for a save that needs no question. It refuses now what the answer could not save.
func questionAbout(tx *store.Tx, actor server.Actor, asked Collection, cells roster.Cells) (*HitPointsQuestion, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	health, _ := strconv.Atoi(cells[roster.HealthColumn]) // Without the option it is 0.
	if err != nil || !sheet.LooksLikeHitPoints(health, house.Health) {
		return nil, err
	}
	start, err := originOf(tx, actor, asked, cells[roster.NameColumn])
	if err != nil {
		return nil, err
	}
	armoury, err := ArmouryOf(tx, actor)
	if err != nil {
		return nil, err
	}
	question := HitPointsQuestion{
		Draft: actor.Interaction, Name: start.sheet.Name, Health: health, HouseHealth: house.Health,
	}
	return &question, Fill(actor.Language, &start.sheet, armoury, cells)
}

// ConfirmSave saves what was asked about, with its health taken in that unit. It also returns the kind of the sheet.
func (s *Service) ConfirmSave(
	ctx context.Context, actor server.Actor, id server.InteractionID, healthIn sheet.Unit,
) (Saved, store.SheetKind, error) {
	body, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]byte, error) { return tx.PendingSave(actor.Member(), id) })
	if errors.Is(err, store.ErrNotFound) {
		return Saved{}, "", refusal.QuestionGone
	}
	if err != nil {
		return Saved{}, "", err
	}
	var pending pendingSave
	if err := json.Unmarshal(body, &pending); err != nil {
		return Saved{}, "", err
	}
	if healthIn == sheet.InHitPoints {
		pending.Cells[roster.HitPointsColumn] = pending.Cells[roster.HealthColumn]
		delete(pending.Cells, roster.HealthColumn)
	}
	saved, err := s.Save(ctx, actor, pending.Collection, pending.Cells)
	if err != nil {
		return Saved{}, "", err
	}
	err = s.DB.Write(ctx, func(tx *store.Tx) error { return tx.DeletePendingSave(actor.Member(), id) })
	return saved, pending.Collection.Kind, err
}
