package sheets

import (
	"context"
	"maps"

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

// Saved is a sheet that has just been written.
type Saved struct {
	Kit
	New bool
	// Copied is set if a new NPC began as the ready-made foe of its name, or as a co-GM's.
	Copied bool
	// InUse is set if the sheet is a character, and the one in use in this channel.
	InUse bool
	// RenamedFrom is the weapon's last name, if the new one is in no armoury and came with no numbers.
	RenamedFrom string
	// Replaced is a weapon that the sheet has lost, and that no armoury has.
	Replaced *pressure.Weapon
	// HasCommonWeapon is set if the weapon was named, and is a common one such as a greataxe.
	HasCommonWeapon bool
	// Archetype is nil if none was given.
	Archetype *ArchetypeChange
	// Worth is set if the sheet was given a skill, or a weapon of its own making.
	Worth *Worth
}

// Save creates a sheet, or changes what the cells say of an existing one.
// A new character is put to use in a channel that has none.
func (s *Service) Save(ctx context.Context, actor server.Actor, asked Collection, cells roster.Cells) (Saved, error) {
	saved, err := s.save(ctx, actor, asked, cells)
	gotSkill := cells[roster.SkillColumn] != "" && saved.Skill.Effect != ""
	if err == nil && (gotSkill || customizesWeapon(cells)) {
		saved.Worth = new(s.worthOf(ctx, actor.Member(), saved.Weapon, saved.Skill))
	}
	return saved, err
}

func (s *Service) save(ctx context.Context, actor server.Actor, asked Collection, cells roster.Cells) (Saved, error) {
	defer s.armouries.toEditSheets(actor.Guild)()
	start, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (origin, error) {
		return originOf(tx, actor, asked, cells[roster.NameColumn])
	})
	if err != nil {
		return Saved{}, err
	}
	serverWeapons, err := s.OwnWeapons(ctx, actor)
	if err != nil {
		return Saved{}, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (Saved, error) {
		collection, err := s.openOnce(tx, actor, asked, toEdit)
		if err != nil {
			return Saved{}, err
		}
		sheet, err := sheetToEdit(tx, collection, start)
		if err != nil {
			return Saved{}, err
		}
		err = sheet.edit(tx, actor.Language, collection, serverWeapons, cells)
		if err != nil || collection.Kind != store.Characters {
			return sheet, err
		}
		if err := noteOwnersName(tx, actor, asked, collection.Owner); err != nil {
			return Saved{}, err
		}
		sheet.InUse, err = useIfFirst(tx, actor, collection.Owner, sheet)
		return sheet, err
	})
}

// edit changes what the cells say, and writes the sheet.
func (s *Saved) edit(
	tx *store.Tx, language lang.Code, collection store.Collection, serverWeapons []pressure.Weapon, cells roster.Cells,
) error {
	// A spare may have been altered, so its name means the spare rather than the server's weapon.
	armoury, before := roster.NewArmoury(language, append(serverWeapons, s.Spares...)), s.Fighter
	if err := Fill(language, &s.Fighter, armoury, cells); err != nil {
		return err
	}
	s.Archetype = archetypeChange(language, cells, before.Sheet.Sheet, s.Sheet.Sheet)
	if s.Archetype != nil && collection.Kind == store.Characters {
		s.Style = before.Style // A player has a style of their own.
	}
	if err := putOne(tx, collection, s.Fighter, replaceWounds); err != nil {
		return err
	}
	if err := checkSizeAfterSave(tx, collection); err != nil {
		return err
	}
	s.HasCommonWeapon = armoury.IsCommon(cells[roster.WeaponColumn])
	if cells[roster.WeaponColumn] == "" && s.Archetype == nil || s.Weapon == before.Weapon {
		return nil
	}
	return s.settleOldWeapon(tx, collection, armoury, before.Weapon, cells)
}

// Fill changes what the cells say of a sheet, except its name.
func Fill(language lang.Code, sheet *sheet.Fighter, armoury roster.Armoury, cells roster.Cells) error {
	cells = maps.Clone(cells)
	delete(cells, roster.NameColumn)
	if problems := roster.Apply(language, sheet, armoury, cells); problems != nil {
		return refusal.IfInvalid(problems[0].Err)
	}
	return nil
}

// origin is what a sheet starts from, if its collection does not have it.
type origin struct {
	sheet sheet.Fighter
	// known is set if the name has meant that sheet so far. Otherwise it has the server's defaults.
	known bool
}

func originOf(tx *store.Tx, actor server.Actor, asked Collection, typed string) (origin, error) {
	collection, err := open(tx, actor, asked, toEdit)
	if err != nil {
		return origin{}, err
	}
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return origin{}, err
	}
	var known *nameIndex
	if collection.Kind == store.NPCs {
		known, err = foeIndex(tx, actor, house)
	} else {
		known, err = collectionIndex(tx, collection)
	}
	if err != nil {
		return origin{}, err
	}
	found, err := known.find(tx, typed)
	if err != nil {
		return origin{}, err
	}
	name, badName := names.Clean(typed)
	if found == nil {
		return origin{sheet: blank(house, name)}, refusal.IfInvalid(badName)
	}
	// Another name for a ready-made foe, such as its English one, is a new sheet's own.
	if names.Loose(name) != names.Loose(found.Name) && sheet.ReadyMadeName(actor.Language, name) != name {
		found.Name, found.Wounds = name, 0
	}
	// Typing the name again can change its case. Leaving out an accent is only a way to find it.
	if badName == nil && found.ID != 0 && names.Key(name) == names.Key(found.Name) {
		found.Name = name
	}
	return origin{sheet: found.Fighter, known: true}, nil
}

// sheetToEdit returns the collection's own sheet of that name as it is now, or else a new one.
func sheetToEdit(tx *store.Tx, collection store.Collection, start origin) (Saved, error) {
	existing, err := sheetByKey(tx, collection, names.Key(start.sheet.Name))
	if err != nil || existing == nil {
		return Saved{Kit: Kit{Fighter: start.sheet}, New: true, Copied: start.known}, err
	}
	existing.Name = start.sheet.Name
	kit, err := withSpares(tx, collection, existing.Fighter)
	return Saved{Kit: kit}, err
}

// useIfFirst puts a new character to use if the player has none here, and reports whether it is the one in use.
func useIfFirst(tx *store.Tx, actor server.Actor, player server.Member, character Saved) (bool, error) {
	inUse, err := characterInUse(tx, actor, player)
	switch {
	case err != nil:
		return false, err
	case inUse != nil:
		return names.Key(inUse.Name) == names.Key(character.Name), nil
	case !character.New:
		return false, nil
	}
	return true, tx.UseCharacter(player, actor.Channel, names.Key(character.Name))
}
