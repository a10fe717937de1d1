package sheets

import (
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// CharacterChoices is the actor's characters, and what they can pick for one of them.
type CharacterChoices struct {
	All []sheet.Fighter
	// InUse names the one in use where the actor is, if any.
	InUse string
	// Shown is the one that was asked for, or else the one in use. It may be nil.
	Shown *Kit
	// Weapons lists those that Shown can take up: their own, the server's, and then the stock.
	Weapons []pressure.Weapon
	// MayEdit is unset where only a GM makes and changes characters.
	MayEdit bool
}

// CharacterChoices returns the choices for the character whose name has a hash, or for 0 the one in use.
func (s *Service) CharacterChoices(
	ctx context.Context, actor server.Actor, asked sheet.NameHash,
) (CharacterChoices, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (choices CharacterChoices, err error) {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return choices, err
		}
		choices.MayEdit = toEdit(house, actor, actor.ID) == nil
		if choices.All, err = page(tx, charactersOf(actor.Member()), 0, MaxCharacters); err != nil {
			return choices, err
		}
		inUse, err := characterInUse(tx, actor, actor.Member())
		if err != nil {
			return choices, err
		}
		if inUse != nil {
			choices.InUse = inUse.Name
		}
		if asked == 0 && inUse == nil {
			return choices, nil
		}
		if asked == 0 {
			asked = sheet.HashOf(inUse.Name)
		}
		err = choices.show(tx, actor, asked)
		return choices, err
	})
}

// Has reports whether one of the characters has a name.
func (c CharacterChoices) Has(name string) bool { return c.indexOf(sheet.HashOf(name)) >= 0 }

func (c CharacterChoices) indexOf(hash sheet.NameHash) int {
	return slices.IndexFunc(c.All, func(character sheet.Fighter) bool { return sheet.HashOf(character.Name) == hash })
}

func (c *CharacterChoices) show(tx *store.Tx, actor server.Actor, asked sheet.NameHash) error {
	at := c.indexOf(asked)
	if at < 0 {
		return refusal.NoLongerSaved
	}
	kit, err := withSpares(tx, charactersOf(actor.Member()), c.All[at])
	if err != nil {
		return err
	}
	c.Shown, c.Weapons = &kit, kit.Weapons()
	if !c.MayEdit {
		return nil
	}
	serverWeapons, err := weaponsOf(tx, actor.Guild)
	listed := map[string]bool{}
	c.Weapons = slices.DeleteFunc(slices.Concat(c.Weapons, serverWeapons, pressure.StockWeapons()),
		func(weapon pressure.Weapon) bool {
			name := names.Loose(weapon.Name)
			isRepeat := listed[name]
			listed[name] = true
			return isRepeat
		})
	return err
}

// WeaponName returns the name, among the Weapons, that has a hash.
func (c CharacterChoices) WeaponName(hash sheet.NameHash) (string, error) {
	for _, weapon := range c.Weapons {
		if sheet.HashOf(weapon.Name) == hash {
			return weapon.Name, nil
		}
	}
	if !c.MayEdit {
		return "", refusal.SheetsAreForGMs
	}
	return "", refusal.NoLongerSaved
}
