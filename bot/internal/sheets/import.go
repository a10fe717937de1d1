package sheets

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/rules/pressure"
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
	// HidesReadyMade lists those of New that have the name of a ready-made foe.
	HidesReadyMade []string
	// PlainSwords lists the weapons that are in no armoury, and have no numbers of their own either.
	PlainSwords []string
}

// draft is an import that waits for its Confirm.
type draft struct {
	NPCs []roster.NPC `json:"npcs"`
	// HasWounds is unset if the file says nothing of wounds, which then stay as they are.
	HasWounds bool `json:"has_wounds"`
	// ArmouryWeapons has the weapons that the NPCs took unaltered from the armoury or the stock, as they were then.
	ArmouryWeapons []pressure.Weapon `json:"armoury_weapons,omitempty"`
}

func armouryWeapons(npcs []roster.NPC, armoury roster.Armoury) []pressure.Weapon {
	taken := map[pressure.Weapon]bool{}
	for _, npc := range npcs {
		if listed, _ := armoury.Find(npc.Weapon.Name); listed == npc.Weapon {
			taken[listed] = true
		}
	}
	return slices.Collect(maps.Keys(taken))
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

// PreviewImport reads a spreadsheet's file, and keeps it for ConfirmImport.
func (s *Service) PreviewImport(ctx context.Context, actor duel.Actor, data []byte) (ImportPreview, error) {
	house, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.HouseRules, error) {
		return ledger.HouseRules(tx, actor.Guild)
	})
	if err != nil {
		return ImportPreview{}, err
	}
	own, err := s.OwnWeapons(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	armoury := roster.NewArmoury(own)
	file, err := roster.ReadOver(data, house.Sheet(), armoury)
	if err != nil {
		return ImportPreview{}, refusal.UnreadableFile.With(err)
	}
	existing, err := s.Roster(ctx, actor)
	if err != nil {
		return ImportPreview{}, err
	}
	takeSavedSpellings(file.NPCs, existing)
	keepWhatIsLeftOut(file, existing)
	preview := ImportPreview{Draft: actor.Interaction, Ignored: file.Ignored, Warning: file.Warning()}
	preview.compare(existing, file)
	preview.PlainSwords = plainSwords(file.NPCs, armoury)
	if err := checkSize(store.NPCs, len(existing)+len(preview.New)); err != nil {
		return ImportPreview{}, err
	}
	body, err := json.Marshal(draft{
		NPCs: file.NPCs, HasWounds: file.HasWounds(), ArmouryWeapons: armouryWeapons(file.NPCs, armoury),
	})
	if err != nil {
		return ImportPreview{}, err
	}
	return preview, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor, s.Now()); err != nil {
			return err
		}
		return tx.PutDraft(actor.Member(), preview.Draft, body, s.Now())
	})
}

func plainSwords(npcs []roster.NPC, armoury roster.Armoury) []string {
	var unknown []string
	for _, npc := range npcs {
		if _, known := armoury.Find(npc.Weapon.Name); !known && npc.Weapon == pressure.WeaponNamed(npc.Weapon.Name) {
			unknown = append(unknown, npc.Weapon.Name)
		}
	}
	slices.Sort(unknown)
	return slices.Compact(unknown)
}

func byKey(npcs []roster.NPC) map[string]roster.NPC {
	found := make(map[string]roster.NPC, len(npcs))
	for _, npc := range npcs {
		found[roster.Key(npc.Name)] = npc
	}
	return found
}

func byLooseName(npcs []roster.NPC) map[string][]roster.NPC {
	found := make(map[string][]roster.NPC, len(npcs))
	for _, npc := range npcs {
		loose := names.Loose(npc.Name)
		found[loose] = append(found[loose], npc)
	}
	return found
}

// takeSavedSpellings has a row replace the NPC whose name it has but for an accent or an apostrophe,
// unless that could mean several.
func takeSavedSpellings(imported, existing []roster.NPC) {
	inFile, inRoster := byLooseName(imported), byLooseName(existing)
	for i, npc := range imported {
		loose := names.Loose(npc.Name)
		if len(inFile[loose]) != 1 || len(inRoster[loose]) != 1 {
			continue
		}
		if savedName := inRoster[loose][0].Name; roster.Key(savedName) != roster.Key(npc.Name) {
			imported[i].Name = savedName
		}
	}
}

// keepWhatIsLeftOut gives the NPCs their saved skills and portraits, if the file has no column for those.
func keepWhatIsLeftOut(file roster.File, existing []roster.NPC) {
	inRoster := byKey(existing)
	for i, npc := range file.NPCs {
		saved := inRoster[roster.Key(npc.Name)]
		if !file.HasSkills() {
			file.NPCs[i].Skill = saved.Skill
		}
		if !file.HasPortraits() {
			file.NPCs[i].Portrait = saved.Portrait
		}
	}
}

// compare sorts the imported NPCs into new, changed and unchanged.
func (p *ImportPreview) compare(existing []roster.NPC, file roster.File) {
	inRoster, readyMade := byKey(existing), byKey(roster.ReadyMade())
	for _, npc := range file.NPCs {
		old, found := inRoster[roster.Key(npc.Name)]
		if !file.HasWounds() {
			npc.Sheet = duel.WithWounds(npc.Sheet, old.Wounds)
		}
		switch {
		case !found:
			p.New = append(p.New, npc.Name)
		case old != npc:
			p.Changed = append(p.Changed, npc.Name)
		default:
			p.Unchanged++
		}
		if _, hides := readyMade[roster.Key(npc.Name)]; hides && !found {
			p.HidesReadyMade = append(p.HidesReadyMade, npc.Name)
		}
	}
}

// ConfirmImport writes all of a previewed import or none, and returns how many NPCs it held.
// That takes one write, so all that can be is done before it.
func (s *Service) ConfirmImport(ctx context.Context, actor duel.Actor, id store.InteractionID) (int, error) {
	body, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]byte, error) { return tx.Draft(actor.Member(), id) })
	if err != nil {
		return 0, ifDraftGone(err)
	}
	var confirmed draft
	if err := json.Unmarshal(body, &confirmed); err != nil {
		return 0, err
	}
	defer s.armouries.toEditSheets(actor.Guild)()
	own, err := s.OwnWeapons(ctx, actor)
	if err != nil {
		return 0, err
	}
	confirmed.followArmoury(roster.NewArmoury(own))
	rows := make([]store.SheetRow, len(confirmed.NPCs))
	for i, npc := range confirmed.NPCs {
		if rows[i], err = encode(npc); err != nil {
			return 0, err
		}
	}
	return len(rows), s.DB.Write(ctx, func(tx *store.Tx) error {
		// A draft never changes under its id, but it may have been confirmed or replaced meanwhile.
		if _, err := tx.TakeDraft(actor.Member(), id); err != nil {
			return ifDraftGone(err)
		}
		if err := ledger.NoteStanding(tx, actor); err != nil {
			return err
		}
		if err := tx.SaveSheets(rosterOf(actor), rows, confirmed.HasWounds); err != nil {
			return err
		}
		return noteGrowth(tx, rosterOf(actor))
	})
}

func ifDraftGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal.PreviewGone
	}
	return err
}

// Roster returns all of the actor's NPCs.
func (s *Service) Roster(ctx context.Context, actor duel.Actor) ([]roster.NPC, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]roster.NPC, error) {
		return page(tx, rosterOf(actor), 0, roster.MaxNPCs)
	})
}
