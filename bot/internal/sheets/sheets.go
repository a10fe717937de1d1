// Package sheets keeps players' characters and GMs' NPCs, imports them from
// spreadsheets, and finds one by its name. It knows nothing of a duel under way.
package sheets

import (
	"cmp"
	"context"
	"maps"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/paging"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/store"
)

// Service runs the use cases of sheets.
type Service struct {
	DB  *store.DB
	Now func() store.Instant
}

// Shelf names the actor's NPCs, or a player's characters. An empty Player is the actor.
type Shelf struct {
	Kind   store.SheetKind
	Player store.MemberID
}

// permission is one of the house rules' checks on a player's characters.
type permission func(duel.HouseRules, duel.Actor, store.MemberID) error

var (
	toSee  permission = duel.HouseRules.AllowCharacters
	toEdit permission = duel.HouseRules.AllowEditingCharacters
)

// open returns the shelf that the actor means, if they are allowed at it. A roster is always the actor's own.
func open(tx *store.Tx, actor duel.Actor, asked Shelf, allow permission) (store.Shelf, error) {
	if asked.Kind == store.NPCs {
		return rosterOf(actor), nil
	}
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return store.Shelf{}, err
	}
	player := store.Member{Guild: actor.Guild, ID: cmp.Or(asked.Player, actor.ID)}
	return charactersOf(player), allow(house, actor, player.ID)
}

// openOnce is open for a write, which a repeated interaction must not do twice.
func (s *Service) openOnce(tx *store.Tx, actor duel.Actor, asked Shelf, allow permission) (store.Shelf, error) {
	if err := ledger.Once(tx, actor, s.Now()); err != nil {
		return store.Shelf{}, err
	}
	return open(tx, actor, asked, allow)
}

// Saved is a sheet that has just been written.
type Saved struct {
	roster.NPC
	New bool
	// InUse is set if the sheet is a character, and the one in use in this channel.
	InUse bool
}

// Save creates a sheet, or changes what the cells say of an existing one.
// A character is put to use in a channel that has none.
func (s *Service) Save(ctx context.Context, actor duel.Actor, asked Shelf, cells roster.Cells) (Saved, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (Saved, error) {
		shelf, err := s.openOnce(tx, actor, asked, toEdit)
		if err != nil {
			return Saved{}, err
		}
		saved, err := sheetToEdit(tx, shelf, cells[roster.NameColumn])
		if err != nil {
			return Saved{}, err
		}
		if err := Fill(&saved.NPC, cells); err != nil {
			return Saved{}, err
		}
		if err := put(tx, shelf, saved.NPC); err != nil {
			return Saved{}, err
		}
		if shelf.Kind == store.Characters {
			saved.InUse, err = useIfNone(tx, actor, shelf.Owner, saved.Name)
		}
		return saved, err
	})
}

// Fill changes what the cells say of a sheet, except its name.
func Fill(sheet *roster.NPC, cells roster.Cells) error {
	cells = maps.Clone(cells)
	delete(cells, roster.NameColumn)
	if problems := sheet.Apply(cells); problems != nil {
		return refusal.Invalid.With(problems[0].Err)
	}
	return nil
}

// sheetToEdit returns the sheet of that name, or a new one with the server's defaults.
func sheetToEdit(tx *store.Tx, shelf store.Shelf, name string) (Saved, error) {
	name, err := roster.CleanName(name)
	if err != nil {
		return Saved{}, refusal.Invalid.With(err)
	}
	existing, err := find(tx, shelf, name)
	if err != nil {
		return Saved{}, err
	}
	if existing != nil {
		existing.Name = name // The spelling may have changed.
		return Saved{NPC: *existing}, nil
	}
	fresh, err := blank(tx, shelf.Owner.Guild, name)
	return Saved{NPC: fresh, New: true}, err
}

// useIfNone puts a character to use if the player has none here, and reports whether it is the one in use.
func useIfNone(tx *store.Tx, actor duel.Actor, player store.Member, name string) (bool, error) {
	inUse, err := characterInUse(tx, actor, player)
	if err != nil {
		return false, err
	}
	if inUse != nil {
		return roster.Key(inUse.Name) == roster.Key(name), nil
	}
	return true, tx.UseCharacter(player, actor.Channel, roster.Key(name))
}

// Delete deletes a sheet, and returns it so that a slip can be typed back in.
func (s *Service) Delete(ctx context.Context, actor duel.Actor, asked Shelf, name string) (roster.NPC, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (roster.NPC, error) {
		shelf, err := s.openOnce(tx, actor, asked, toEdit)
		if err != nil {
			return roster.NPC{}, err
		}
		sheet, err := findOrRefuse(tx, shelf, name)
		if err != nil {
			return roster.NPC{}, err
		}
		return sheet, tx.DeleteSheet(shelf, roster.Key(name))
	})
}

// Use picks the character with which a player fights in this channel. The empty name is themselves.
func (s *Service) Use(ctx context.Context, actor duel.Actor, asked Shelf, name string) (roster.NPC, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (roster.NPC, error) {
		shelf, err := s.openOnce(tx, actor, asked, toSee)
		if err != nil {
			return roster.NPC{}, err
		}
		var character roster.NPC
		if name != "" {
			character, err = findOrRefuse(tx, shelf, name)
			if err != nil {
				return roster.NPC{}, err
			}
		}
		if err := tx.MarkPresent(actor.Guild); err != nil {
			return roster.NPC{}, err
		}
		return character, tx.UseCharacter(shelf.Owner, actor.Channel, roster.Key(name))
	})
}

// List is a page of a shelf.
type List struct {
	Shelf
	Page   paging.Page
	Sheets []roster.NPC
	// InUse names the character in use in this channel.
	InUse string
}

// List returns a page, from 0, of a shelf.
func (s *Service) List(ctx context.Context, actor duel.Actor, asked Shelf, page int) (List, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (List, error) {
		shelf, err := open(tx, actor, asked, toSee)
		if err != nil {
			return List{}, err
		}
		total, err := tx.CountSheets(shelf)
		if err != nil {
			return List{}, err
		}
		list := List{Shelf: asked, Page: paging.Of(page, total)}
		list.Sheets, err = search(tx, shelf, "", list.Page.Offset(), paging.Length)
		if err != nil || shelf.Kind == store.NPCs {
			return list, err
		}
		inUse, err := characterInUse(tx, actor, shelf.Owner)
		if inUse != nil {
			list.InUse = inUse.Name
		}
		return list, err
	})
}
