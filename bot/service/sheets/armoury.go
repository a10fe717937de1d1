package sheets

import (
	"context"
	"encoding/json"
	"slices"

	"duelbot/bot/roster"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/paging"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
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
func gearOf(tx *store.Tx, guild server.GuildID) ([]Gear, error) {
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

func weaponsOf(tx *store.Tx, guild server.GuildID) ([]pressure.Weapon, error) {
	all, err := gearOf(tx, guild)
	weapons := make([]pressure.Weapon, len(all))
	for i, gear := range all {
		weapons[i] = gear.Weapon
	}
	return weapons, err
}

// ArmouryOf returns the weapons that can be named in the actor's server.
func ArmouryOf(tx *store.Tx, actor server.Actor) (roster.Armoury, error) {
	weapons, err := weaponsOf(tx, actor.Guild)
	return roster.NewArmoury(actor.Language, weapons), err
}

// indexOfWeapon returns where the weapon of a name is, or -1.
func indexOfWeapon(weapons []pressure.Weapon, name string) int {
	loose := names.Loose(name)
	return slices.IndexFunc(weapons, func(weapon pressure.Weapon) bool { return names.Loose(weapon.Name) == loose })
}

// indexOfTyped is indexOfWeapon for a name that a member has typed, perhaps without its article.
func indexOfTyped(language lang.Code, weapons []pressure.Weapon, name string) (int, error) {
	weapon, found, err := roster.NewArmoury(language, weapons).FindTyped(name)
	if !found {
		return -1, refusal.IfInvalid(err)
	}
	return indexOfWeapon(weapons, weapon.Name), nil
}

// openArmoury returns the server's own weapons, if the actor may change them.
func openArmoury(tx *store.Tx, actor server.Actor) ([]pressure.Weapon, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return nil, err
	}
	if err := house.AllowEditingArmoury(actor); err != nil {
		return nil, err
	}
	return weaponsOf(tx, actor.Guild)
}

// DeleteGear deletes a weapon, and returns it so that one deleted by mistake can be typed back in.
// Whoever holds a copy keeps it.
func (s *Service) DeleteGear(ctx context.Context, actor server.Actor, name string) (pressure.Weapon, error) {
	defer s.armouries.toChange(actor.Guild)()
	own, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]pressure.Weapon, error) { return openArmoury(tx, actor) })
	if err != nil {
		return pressure.Weapon{}, err
	}
	at, err := indexOfTyped(actor.Language, own, name)
	if err != nil {
		return pressure.Weapon{}, err
	}
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (pressure.Weapon, error) {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return pressure.Weapon{}, err
		}
		if at < 0 {
			return pressure.Weapon{}, refusal.NoSuchGear.With(lang.Excerpt("Typed", name))
		}
		return own[at], tx.DeleteGear(actor.Guild, names.Key(own[at].Name), s.Now())
	})
}

// GearList is a page of a server's own gear.
type GearList struct {
	Page paging.Page
	Gear []Gear
}

// ListGear returns a page, from 0, of the armoury.
func (s *Service) ListGear(ctx context.Context, actor server.Actor, number int) (GearList, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (GearList, error) {
		all, err := gearOf(tx, actor.Guild)
		page, gear := paging.Cut(number, all)
		return GearList{Page: page, Gear: gear}, err
	})
}

// OwnWeapons returns the weapons that the actor's server has made.
func (s *Service) OwnWeapons(ctx context.Context, actor server.Actor) ([]pressure.Weapon, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]pressure.Weapon, error) { return weaponsOf(tx, actor.Guild) })
}
