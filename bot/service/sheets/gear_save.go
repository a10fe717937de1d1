package sheets

import (
	"context"
	"encoding/json"
	"slices"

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

// SavedGear is gear that has just been written.
type SavedGear struct {
	Gear
	New bool
	// IsCommon is set for a new weapon that starts from a common one, such as a greataxe.
	IsCommon bool
	// Holders counts the saved sheets whose copy has changed with it.
	Holders int
}

// gearChange is a change to the armoury that has yet to be written.
type gearChange struct {
	// before is what the name has meant so far, or nil.
	before          *pressure.Weapon
	after           pressure.Weapon
	isNew, isCommon bool
}

// SaveGear makes a weapon, or changes what the cells say of one.
func (s *Service) SaveGear(ctx context.Context, actor server.Actor, cells roster.Cells) (SavedGear, error) {
	prepare := func(tx *store.Tx) (gearChange, error) { return prepareGearChange(tx, actor, cells) }
	appraised, err := ledger.Read(ctx, s.DB, prepare)
	if err != nil {
		return SavedGear{}, err
	}
	worth := s.worthOf(ctx, actor.Member(), appraised.after, pressure.Skill{})
	defer s.armouries.toChange(actor.Guild)()
	// Another GM may have changed the weapon while it was appraised.
	change, err := ledger.Read(ctx, s.DB, prepare)
	if err != nil {
		return SavedGear{}, err
	}
	if change.after != appraised.after {
		worth = Worth{}
	}
	return s.putGear(ctx, actor, change, worth)
}

func prepareGearChange(tx *store.Tx, actor server.Actor, cells roster.Cells) (gearChange, error) {
	own, err := openArmoury(tx, actor)
	if err != nil {
		return gearChange{}, err
	}
	name, err := names.Clean(cells[roster.NameColumn])
	if err != nil {
		return gearChange{}, refusal.IfInvalid(err)
	}
	before, err := weaponMeant(tx, actor, own, name)
	if err != nil {
		return gearChange{}, err
	}
	holder := sheet.Named("")
	holder.Weapon.Name = name
	if before != nil {
		holder.Weapon = *before
	}
	isNew := indexOfWeapon(own, holder.Weapon.Name) < 0
	if isNew && len(own) >= MaxGear {
		return gearChange{}, refusal.ArmouryFull.With(lang.Number("Limit", MaxGear))
	}
	// Typing the name again can change its case. Leaving out an accent or an article is only a way to find it.
	if names.Key(name) == names.Key(holder.Weapon.Name) {
		holder.Weapon.Name = name
	}
	_, isCommon := sheet.AsCommonWeapon(holder.Weapon)
	err = Fill(actor.Language, &holder, roster.NewArmoury(actor.Language, own), cells)
	return gearChange{before: before, after: holder.Weapon, isNew: isNew, isCommon: isCommon && isNew}, err
}

// weaponMeant returns the weapon of a name: in the armoury or the stock, or else held by one of the actor's NPCs,
// or else a common one. It is nil if there is none.
func weaponMeant(tx *store.Tx, actor server.Actor, own []pressure.Weapon, name string) (*pressure.Weapon, error) {
	if weapon, found := roster.NewArmoury(actor.Language, own).WithoutCommonWeapons().Find(name); found {
		return &weapon, nil
	}
	held, err := weaponsInHand(tx, rosterOf(actor))
	if err != nil {
		return nil, err
	}
	slices.Reverse(held) // Of two with one name, an armoury keeps the later.
	weapon, found, err := roster.NewArmoury(actor.Language, slices.Concat(held, own)).FindTyped(name)
	if !found {
		return nil, refusal.IfInvalid(err)
	}
	return &weapon, nil
}

// weaponsInHand lists the different weapons that a collection's sheets have in hand.
func weaponsInHand(tx *store.Tx, collection store.Collection) ([]pressure.Weapon, error) {
	bodies, err := tx.WeaponsInHand(collection)
	if err != nil {
		return nil, err
	}
	weapons := make([]pressure.Weapon, len(bodies))
	for i, body := range bodies {
		if err := json.Unmarshal([]byte(body), &weapons[i]); err != nil {
			return nil, err
		}
	}
	return weapons, nil
}

// putGear changes the armoury and every holder in one write, so that a crash cannot leave them disagreeing.
// The sheets are decoded beforehand, off the writer. The armoury's lock keeps them as they are meanwhile.
func (s *Service) putGear(ctx context.Context, actor server.Actor, change gearChange, worth Worth) (SavedGear, error) {
	body, err := json.Marshal(change.after)
	if err != nil {
		return SavedGear{}, err
	}
	holders, err := s.changedHolders(ctx, actor.Guild, change)
	if err != nil {
		return SavedGear{}, err
	}
	row := store.Gear{Key: names.Key(change.after.Name), Body: string(body), Score: worth.Score}
	saved := SavedGear{
		Gear: Gear{Weapon: change.after, Worth: worth}, New: change.isNew, IsCommon: change.isCommon, Holders: len(holders),
	}
	return saved, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return err
		}
		if err := tx.UpdateHolders(holders); err != nil {
			return err
		}
		if err := tx.PutGear(actor.Guild, row); err != nil {
			return err
		}
		return tx.MarkPresent(actor.Guild)
	})
}

// changedHolders returns the sheets that a change of gear reaches, as they are to be saved.
func (s *Service) changedHolders(
	ctx context.Context, guild server.GuildID, change gearChange,
) ([]store.WeaponHolder, error) {
	if change.before == nil || *change.before == change.after {
		return nil, nil
	}
	holders, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.WeaponHolder, error) {
		return tx.HoldersOf(guild, change.before.Name)
	})
	if err != nil {
		return nil, err
	}
	return withWeaponReplaced(holders, *change.before, change.after)
}
