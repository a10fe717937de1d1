package sheets

import (
	"context"
	"slices"

	"duelbot/bot/roster"
	"duelbot/bot/service/ledger"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Kit is a character with all of their weapons.
type Kit struct {
	sheet.Fighter
	Carried
}

// Weapons lists the one in hand, and then the spares.
func (k Kit) Weapons() []pressure.Weapon { return append([]pressure.Weapon{k.Weapon}, k.Spares...) }

func withSpares(tx *store.Tx, collection store.Collection, sheet sheet.Fighter) (Kit, error) {
	spares, err := sparesOf(tx, collection, sheet.Name)
	return Kit{Fighter: sheet, Carried: Carried{Spares: spares}}, err
}

// kitOf returns the character of a name or, without one, that in use where the actor is.
func kitOf(tx *store.Tx, actor server.Actor, collection store.Collection, name string) (Kit, error) {
	character, err := characterMeant(tx, actor, collection, name)
	if err != nil {
		return Kit{}, err
	}
	return withSpares(tx, collection, character.Fighter)
}

func characterMeant(tx *store.Tx, actor server.Actor, collection store.Collection, name string) (sheet.Saved, error) {
	if name != "" {
		known, err := collectionIndex(tx, collection)
		if err != nil {
			return sheet.Saved{}, err
		}
		return known.findOrRefuse(tx, name)
	}
	inUse, err := characterInUse(tx, actor, collection.Owner)
	switch {
	case err != nil:
		return sheet.Saved{}, err
	case inUse == nil:
		return sheet.Saved{}, refusal.NoCharacterInUse
	}
	return *inUse, nil
}

// WeaponRequest names a weapon of a character's. An empty Character is the one in use.
type WeaponRequest struct {
	Collection
	Character, Weapon string
}

// Kit returns the character whom a WeaponRequest is about.
func (s *Service) Kit(ctx context.Context, actor server.Actor, asked WeaponRequest) (Kit, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (Kit, error) {
		collection, err := open(tx, actor, asked.Collection, toSee)
		if err != nil {
			return Kit{}, err
		}
		return kitOf(tx, actor, collection, asked.Character)
	})
}

// Equip has a character take up a weapon, and keep the last as a spare.
func (s *Service) Equip(ctx context.Context, actor server.Actor, asked WeaponRequest) (Kit, error) {
	defer s.armouries.toEditSheets(actor.Guild)()
	serverWeapons, err := s.OwnWeapons(ctx, actor)
	if err != nil {
		return Kit{}, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (Kit, error) {
		collection, err := s.openOnce(tx, actor, asked.Collection, toSee)
		if err != nil {
			return Kit{}, err
		}
		kit, err := kitOf(tx, actor, collection, asked.Character)
		if err != nil {
			return Kit{}, err
		}
		weapon, err := weaponToEquip(tx, actor, asked, kit, serverWeapons)
		if err != nil {
			return Kit{}, err
		}
		kit.swap(kit.Weapon, weapon)
		kit.Weapon = weapon
		if err := putOne(tx, collection, kit.Fighter, keepWounds); err != nil {
			return Kit{}, err
		}
		return kit, putSpares(tx, collection, kit.Name, kit.Spares)
	})
}

// weaponToEquip finds a weapon that the character has or, for whoever may edit them, one of the armoury.
func weaponToEquip(
	tx *store.Tx, actor server.Actor, asked WeaponRequest, kit Kit, serverWeapons []pressure.Weapon,
) (pressure.Weapon, error) {
	held := kit.Weapons()
	weapon, found, err := roster.NewArmoury(actor.Language, slices.Concat(serverWeapons, held)).FindTyped(asked.Weapon)
	switch {
	case err != nil:
		return pressure.Weapon{}, refusal.IfInvalid(err)
	case !found:
		return pressure.Weapon{}, refusal.NotCarried.With(
			lang.Text("Fighter", kit.Name), lang.Excerpt("Typed", asked.Weapon))
	case slices.Contains(held, weapon):
		return weapon, nil
	}
	_, err = open(tx, actor, asked.Collection, toEdit)
	return weapon, err
}

// Dropped is a character and the weapon that they have dropped, so that a mistake can be typed back in.
type Dropped struct {
	Kit
	Gone pressure.Weapon
}

// Drop takes a spare weapon from a character.
func (s *Service) Drop(ctx context.Context, actor server.Actor, asked WeaponRequest) (Dropped, error) {
	defer s.armouries.toEditSheets(actor.Guild)()
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (Dropped, error) {
		collection, err := s.openOnce(tx, actor, asked.Collection, toEdit)
		if err != nil {
			return Dropped{}, err
		}
		kit, err := kitOf(tx, actor, collection, asked.Character)
		if err != nil {
			return Dropped{}, err
		}
		held := kit.Weapons()
		at, err := indexOfTyped(actor.Language, held, asked.Weapon)
		switch {
		case err != nil:
			return Dropped{}, err
		case at < 0:
			return Dropped{}, refusal.NotCarried.With(
				lang.Text("Fighter", kit.Name), lang.Excerpt("Typed", asked.Weapon))
		case at == 0:
			return Dropped{}, refusal.WeaponInHand
		}
		if err := tx.NoteErasure(s.Now()); err != nil {
			return Dropped{}, err
		}
		gone := held[at]
		kit.Spares = slices.Delete(held, at, at+1)[1:]
		return Dropped{Kit: kit, Gone: gone}, putSpares(tx, collection, kit.Name, kit.Spares)
	})
}
