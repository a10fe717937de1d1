// Package sheets keeps players' characters and GMs' NPCs with their wounds and gear, imports them
// from spreadsheets, and finds one by its name. It knows nothing of a duel under way.
package sheets

import (
	"cmp"
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/paging"
	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Service runs the use cases of sheets.
type Service struct {
	DB        *store.DB
	Now       func() duel.Instant
	Appraiser Appraiser

	armouries armouryLocks
}

// Collection names the actor's NPCs, or a player's characters. An empty Player is the actor.
type Collection struct {
	Kind   store.SheetKind
	Player server.MemberID
	// PlayerName is set if a command has named the Player.
	PlayerName string
}

// noteOwnersName stores what a character's player is called, for the list of the party.
func noteOwnersName(tx *store.Tx, actor server.Actor, asked Collection, owner server.Member) error {
	return tx.PutName(owner, cmp.Or(asked.PlayerName, actor.Name))
}

// permission is one of the house rules' checks on a player's characters.
type permission func(server.HouseRules, server.Actor, server.MemberID) error

var (
	toSee  permission = server.HouseRules.AllowCharacters
	toEdit permission = server.HouseRules.AllowEditingCharacters
)

// open returns the collection that the actor means, if the permission allows it. A roster is always the actor's own.
func open(tx *store.Tx, actor server.Actor, asked Collection, allow permission) (store.Collection, error) {
	if asked.Kind == store.NPCs {
		return rosterOf(actor), nil
	}
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return store.Collection{}, err
	}
	player := server.Member{Guild: actor.Guild, ID: cmp.Or(asked.Player, actor.ID)}
	return charactersOf(player), allow(house, actor, player.ID)
}

// openOnce is open for a write, which a repeated interaction must not do twice.
func (s *Service) openOnce(
	tx *store.Tx, actor server.Actor, asked Collection, allow permission,
) (store.Collection, error) {
	if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
		return store.Collection{}, err
	}
	if asked.Kind == store.NPCs {
		if err := ledger.NoteStanding(tx, actor); err != nil {
			return store.Collection{}, err
		}
	}
	return open(tx, actor, asked, allow)
}

// openIndex is open for those who need only the names in the collection.
func openIndex(tx *store.Tx, actor server.Actor, asked Collection, allow permission) (*nameIndex, error) {
	collection, err := open(tx, actor, asked, allow)
	if err != nil {
		return nil, err
	}
	return collectionIndex(tx, collection)
}

// lookUp finds a sheet by its name, before the write that needs it.
func (s *Service) lookUp(
	ctx context.Context, actor server.Actor, asked Collection, allow permission, name string,
) (sheet.Fighter, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (sheet.Fighter, error) {
		known, err := openIndex(tx, actor, asked, allow)
		if err != nil {
			return sheet.Fighter{}, err
		}
		sheet, err := known.findOrRefuse(tx, name)
		return sheet.Fighter, err
	})
}

// Delete deletes a sheet, and returns it so that one deleted by mistake can be typed back in.
func (s *Service) Delete(ctx context.Context, actor server.Actor, asked Collection, name string) (Kit, error) {
	sheet, err := s.lookUp(ctx, actor, asked, toEdit, name)
	if err != nil {
		return Kit{}, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (Kit, error) {
		collection, err := s.openOnce(tx, actor, asked, toEdit)
		if err != nil {
			return Kit{}, err
		}
		kit, err := withSpares(tx, collection, sheet)
		if err != nil {
			return Kit{}, err
		}
		return kit, tx.DeleteSheet(collection, names.Key(sheet.Name), s.Now())
	})
}

// Use picks the character with which a player fights in this channel. The empty name is themselves.
func (s *Service) Use(ctx context.Context, actor server.Actor, asked Collection, name string) (sheet.Fighter, error) {
	var character sheet.Fighter
	if name != "" {
		var err error
		character, err = s.lookUp(ctx, actor, asked, toSee, name)
		if err != nil {
			return sheet.Fighter{}, err
		}
	}
	return character, s.DB.Write(ctx, func(tx *store.Tx) error {
		collection, err := s.openOnce(tx, actor, asked, toSee)
		if err != nil {
			return err
		}
		if err := tx.MarkPresent(actor.Guild); err != nil {
			return err
		}
		if err := noteOwnersName(tx, actor, asked, collection.Owner); err != nil {
			return err
		}
		return tx.UseCharacter(collection.Owner, actor.Channel, names.Key(character.Name))
	})
}

// List is a page of a collection.
type List struct {
	Collection
	Page   paging.Page
	Sheets []Kit
	// InUse names the character in use in this channel.
	InUse string
	// Shared counts the NPCs of co-GMs that the actor can use too.
	Shared int
}

// List returns a page, from 0, of a collection.
func (s *Service) List(ctx context.Context, actor server.Actor, asked Collection, number int) (List, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (List, error) {
		collection, err := open(tx, actor, asked, toSee)
		if err != nil {
			return List{}, err
		}
		total, err := tx.CountSheets(collection)
		if err != nil {
			return List{}, err
		}
		list := List{Collection: asked, Page: paging.Of(number, total)}
		list.Sheets, err = kitsIn(tx, collection, list.Page)
		if err != nil {
			return List{}, err
		}
		if collection.Kind == store.NPCs {
			list.Shared, err = countShared(tx, actor)
			return list, err
		}
		inUse, err := characterInUse(tx, actor, collection.Owner)
		if inUse != nil {
			list.InUse = inUse.Name
		}
		return list, err
	})
}

func kitsIn(tx *store.Tx, collection store.Collection, at paging.Page) ([]Kit, error) {
	sheets, err := page(tx, collection, at.Offset(), paging.Length)
	if err != nil {
		return nil, err
	}
	kits := make([]Kit, len(sheets))
	for i, sheet := range sheets {
		if kits[i], err = withSpares(tx, collection, sheet); err != nil {
			return nil, err
		}
	}
	return kits, nil
}

func countShared(tx *store.Tx, actor server.Actor) (int, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil || !house.UsesCoGMsNPCs(actor) {
		return 0, err
	}
	labels, err := tx.CoGMRefs(actor.Member())
	return len(labels), err
}
