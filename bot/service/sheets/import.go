package sheets

import (
	"context"
	"encoding/json"

	"duelbot/bot/roster"
	"duelbot/bot/service/ledger"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// PreviewImport reads a spreadsheet's file, and keeps it for ConfirmImport, with its warnings in that language.
func (s *Service) PreviewImport(
	ctx context.Context, actor server.Actor, l lang.Language, upload roster.Upload,
) (ImportPreview, error) {
	server, err := s.serverDefaults(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	upload.Language = actor.Language
	file, err := roster.ReadOver(l, upload, server.house.Sheet(), server.armoury)
	if err != nil {
		return ImportPreview{}, refusal.UnreadableFile.With(lang.Cause("Cause", err))
	}
	return s.previewFile(ctx, actor, file, server)
}

// IncludeLeftOutRows previews an import again, with the rows that were left out as unlike the others.
func (s *Service) IncludeLeftOutRows(
	ctx context.Context, actor server.Actor, id server.InteractionID,
) (ImportPreview, error) {
	previewed, err := s.loadPendingImport(ctx, actor, id)
	if err != nil {
		return ImportPreview{}, err
	}
	server, err := s.serverDefaults(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	previewed.File = previewed.WithLeftOutRows()
	previewed.followArmoury(server.armoury)
	return s.previewFile(ctx, actor, previewed.File, server)
}

func (s *Service) serverDefaults(ctx context.Context, actor server.Actor) (serverDefaults, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (serverDefaults, error) {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return serverDefaults{}, err
		}
		armoury, err := ArmouryOf(tx, actor)
		return serverDefaults{house: house, armoury: armoury, language: actor.Language}, err
	})
}

// previewFile compares a file with the actor's roster, and keeps it in place of any earlier draft.
func (s *Service) previewFile(
	ctx context.Context, actor server.Actor, file roster.File, server serverDefaults,
) (ImportPreview, error) {
	existing, err := s.Roster(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	takeSavedSpellings(file.NPCs, existing)
	keepMissingColumns(file, existing)
	preview := previewOf(file, existing, server)
	preview.Draft = actor.Interaction
	if err := checkSize(store.NPCs, len(existing)+len(preview.New)); err != nil {
		return ImportPreview{}, err
	}
	body, err := json.Marshal(newPendingImport(file, server.armoury))
	if err != nil {
		return ImportPreview{}, err
	}
	return preview, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return err
		}
		return tx.PutPendingImport(actor.Member(), preview.Draft, body, s.Now())
	})
}

func byKey(npcs []sheet.Fighter) map[string]sheet.Fighter {
	found := make(map[string]sheet.Fighter, len(npcs))
	for _, npc := range npcs {
		found[names.Key(npc.Name)] = npc
	}
	return found
}

func byLooseName(npcs []sheet.Fighter) map[string][]sheet.Fighter {
	found := make(map[string][]sheet.Fighter, len(npcs))
	for _, npc := range npcs {
		loose := names.Loose(npc.Name)
		found[loose] = append(found[loose], npc)
	}
	return found
}

// takeSavedSpellings has a row replace the NPC whose name it has but for an accent or an apostrophe,
// unless that could mean several.
func takeSavedSpellings(imported, existing []sheet.Fighter) {
	inFile, inRoster := byLooseName(imported), byLooseName(existing)
	for i, npc := range imported {
		loose := names.Loose(npc.Name)
		if len(inFile[loose]) != 1 || len(inRoster[loose]) != 1 {
			continue
		}
		if savedName := inRoster[loose][0].Name; names.Key(savedName) != names.Key(npc.Name) {
			imported[i].Name = savedName
		}
	}
}

// keepMissingColumns gives the NPCs their saved skills, portraits and wounds, if the file has no column for those.
func keepMissingColumns(file roster.File, existing []sheet.Fighter) {
	inRoster := byKey(existing)
	for i, npc := range file.NPCs {
		saved := inRoster[names.Key(npc.Name)]
		// A row of a second table has columns of its own.
		if !file.HasSkills && npc.Skill == (pressure.Skill{}) {
			file.NPCs[i].Skill = saved.Skill
		}
		if !file.HasPortraits && npc.Portrait == "" {
			file.NPCs[i].Portrait = saved.Portrait
		}
		// The store keeps the wounds by itself, but only as a number, which a change of unit would falsify.
		if !file.HasWounds && npc.Wounds == 0 && saved.Wounds > 0 && saved.Unit != npc.Unit {
			file.NPCs[i].Wounds = saved.Toughness().WoundsIn(npc.Unit, npc.Health)
		}
	}
}

// ConfirmImport writes all of a previewed import or none, and returns how many NPCs it held.
// That takes one write, so all that can be is done before it. The unit is what the file's health is meant in.
func (s *Service) ConfirmImport(
	ctx context.Context, actor server.Actor, id server.InteractionID, healthIn sheet.Unit,
) (int, error) {
	confirmed, err := s.loadPendingImport(ctx, actor, id)
	if err != nil {
		return 0, err
	}
	if healthIn == sheet.InHitPoints {
		existing, err := s.Roster(ctx, actor)
		if err != nil {
			return 0, err
		}
		confirmed.TakeHealthAsHitPoints()
		keepMissingColumns(confirmed.File, existing)
	}
	defer s.armouries.toEditSheets(actor.Guild)()
	own, err := s.OwnWeapons(ctx, actor)
	if err != nil {
		return 0, err
	}
	confirmed.followArmoury(roster.NewArmoury(actor.Language, own))
	rows := make([]store.SheetRow, len(confirmed.NPCs))
	for i, npc := range confirmed.NPCs {
		if rows[i], err = encode(npc); err != nil {
			return 0, err
		}
	}
	return len(rows), s.DB.Write(ctx, func(tx *store.Tx) error {
		// A pending import never changes under its id, but it may have been confirmed or replaced meanwhile.
		if err := tx.DeletePendingImport(actor.Member(), id); err != nil {
			return ifImportGone(err)
		}
		if err := ledger.NoteStanding(tx, actor); err != nil {
			return err
		}
		if err := tx.SaveSheets(rosterOf(actor), rows, confirmed.HasWounds); err != nil {
			return err
		}
		return checkSizeAfterSave(tx, rosterOf(actor))
	})
}

// Roster returns all of the actor's NPCs.
func (s *Service) Roster(ctx context.Context, actor server.Actor) ([]sheet.Fighter, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]sheet.Fighter, error) {
		return page(tx, rosterOf(actor), 0, roster.MaxNPCs)
	})
}
