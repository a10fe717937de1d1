package sheets

import (
	"context"
	"encoding/json"
	"slices"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/paging"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// MaxGear is how many weapons a server's armoury may have.
const MaxGear = 200

// Gear is a weapon of a server's own.
type Gear struct {
	Weapon pressure.Weapon
	Worth
}

// gearOf returns a server's gear, in the order of the names.
func gearOf(tx *store.Tx, guild store.GuildID) ([]Gear, error) {
	rows, err := tx.Armoury(guild)
	if err != nil {
		return nil, err
	}
	all := make([]Gear, len(rows))
	for i, row := range rows {
		all[i].Score = row.Score
		if err := json.Unmarshal([]byte(row.Body), &all[i].Weapon); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func weaponsOf(tx *store.Tx, guild store.GuildID) ([]pressure.Weapon, error) {
	all, err := gearOf(tx, guild)
	weapons := make([]pressure.Weapon, len(all))
	for i, gear := range all {
		weapons[i] = gear.Weapon
	}
	return weapons, err
}

// ArmouryOf returns the weapons that can be named in a server.
func ArmouryOf(tx *store.Tx, guild store.GuildID) (roster.Armoury, error) {
	weapons, err := weaponsOf(tx, guild)
	return roster.NewArmoury(weapons), err
}

// indexOfWeapon returns where the weapon of a name is, or -1.
func indexOfWeapon(weapons []pressure.Weapon, name string) int {
	loose := names.Loose(name)
	return slices.IndexFunc(weapons, func(weapon pressure.Weapon) bool { return names.Loose(weapon.Name) == loose })
}

// openArmoury returns the server's own weapons, if the actor may change them.
func openArmoury(tx *store.Tx, actor duel.Actor) ([]pressure.Weapon, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return nil, err
	}
	if err := house.AllowEditingArmoury(actor); err != nil {
		return nil, err
	}
	return weaponsOf(tx, actor.Guild)
}

// SavedGear is gear that has just been written.
type SavedGear struct {
	Gear
	New bool
	// Holders counts the saved sheets whose copy has changed with it.
	Holders int
}

// SaveGear makes a weapon, or changes what the cells say of one.
// A new one starts as the stock weapon of its name, or else as a sword.
func (s *Service) SaveGear(ctx context.Context, actor duel.Actor, cells roster.Cells) (SavedGear, error) {
	weapon, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (pressure.Weapon, error) {
		return draftGear(tx, actor, cells)
	})
	if err != nil {
		return SavedGear{}, err
	}
	gear := Gear{Weapon: weapon, Worth: s.worthOf(ctx, actor.ID, weapon, pressure.Skill{})}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (SavedGear, error) {
		if err := ledger.Once(tx, actor, s.Now()); err != nil {
			return SavedGear{}, err
		}
		return putGear(tx, actor, gear)
	})
}

func draftGear(tx *store.Tx, actor duel.Actor, cells roster.Cells) (pressure.Weapon, error) {
	own, err := openArmoury(tx, actor)
	if err != nil {
		return pressure.Weapon{}, err
	}
	name, err := roster.CleanName(cells[roster.NameColumn])
	if err != nil {
		return pressure.Weapon{}, refusal.Invalid.With(err)
	}
	holder, armoury := roster.Named(""), roster.NewArmoury(own)
	known, found := armoury.Find(name)
	if found {
		holder.Weapon = known
	}
	// Typing the name again can change its case. Leaving out an accent is only a way to find it.
	if !found || roster.Key(name) == roster.Key(known.Name) {
		holder.Weapon.Name = name
	}
	err = Fill(&holder, armoury, cells)
	return holder.Weapon, err
}

func putGear(tx *store.Tx, actor duel.Actor, gear Gear) (SavedGear, error) {
	own, err := openArmoury(tx, actor)
	if err != nil {
		return SavedGear{}, err
	}
	at := indexOfWeapon(own, gear.Weapon.Name)
	saved := SavedGear{Gear: gear, New: at < 0}
	if saved.New && len(own) >= MaxGear {
		return SavedGear{}, refusal.ArmouryFull.With(MaxGear)
	}
	key := roster.Key(gear.Weapon.Name)
	if !saved.New {
		key = roster.Key(own[at].Name)
		if saved.Holders, err = replaceCopies(tx, actor.Guild, own[at], gear.Weapon); err != nil {
			return SavedGear{}, err
		}
	}
	body, err := json.Marshal(gear.Weapon)
	if err != nil {
		return SavedGear{}, err
	}
	if err := tx.PutGear(actor.Guild, store.Gear{Key: key, Body: string(body), Score: gear.Score}); err != nil {
		return SavedGear{}, err
	}
	return saved, tx.MarkPresent(actor.Guild)
}

// DeleteGear deletes a weapon, and returns it so that a slip can be typed back in. Whoever holds a copy keeps it.
func (s *Service) DeleteGear(ctx context.Context, actor duel.Actor, name string) (pressure.Weapon, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (pressure.Weapon, error) {
		if err := ledger.Once(tx, actor, s.Now()); err != nil {
			return pressure.Weapon{}, err
		}
		own, err := openArmoury(tx, actor)
		if err != nil {
			return pressure.Weapon{}, err
		}
		at := indexOfWeapon(own, name)
		if at < 0 {
			return pressure.Weapon{}, refusal.NoSuchGear.With(name)
		}
		return own[at], tx.DeleteGear(actor.Guild, roster.Key(own[at].Name))
	})
}

// GearList is a page of a server's own gear.
type GearList struct {
	Page paging.Page
	Gear []Gear
}

// ListGear returns a page, from 0, of the armoury.
func (s *Service) ListGear(ctx context.Context, actor duel.Actor, number int) (GearList, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (GearList, error) {
		all, err := gearOf(tx, actor.Guild)
		page := paging.Of(number, len(all))
		return GearList{Page: page, Gear: all[page.Offset():min(page.Offset()+paging.Length, len(all))]}, err
	})
}

// OwnWeapons returns the weapons that the actor's server has made.
func (s *Service) OwnWeapons(ctx context.Context, actor duel.Actor) ([]pressure.Weapon, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]pressure.Weapon, error) { return weaponsOf(tx, actor.Guild) })
}
