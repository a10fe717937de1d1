package sheets

import (
	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// settleOldWeapon follows a save that has changed the weapon. The old one was only renamed,
// or becomes a character's spare, or is lost.
func (s *Saved) settleOldWeapon(
	tx *store.Tx, collection store.Collection, armoury roster.Armoury, old pressure.Weapon, cells roster.Cells,
) error {
	isAnother := isAnotherWeapon(armoury, old, s.Weapon.Name)
	// An unknown name without numbers renames a weapon: the archetype's, or else the one in hand.
	if _, isKnown := armoury.Find(s.Weapon.Name); !isKnown && !customizesWeapon(cells) {
		if s.Archetype == nil || !isAnother {
			s.RenamedFrom = old.Name
			return nil
		}
		s.RenamedFrom = s.Archetype.weaponName()
	}
	if s.New {
		return nil // It had only the weapon that every new sheet starts from.
	}
	if isAnother && collection.Kind == store.Characters {
		s.swap(old, s.Weapon)
		return putSpares(tx, collection, s.Name, s.Spares)
	}
	if listed, _ := armoury.Find(old.Name); old != listed {
		s.Replaced = &old
	}
	return nil
}

// isAnotherWeapon reports whether a name means another weapon than the one in hand.
func isAnotherWeapon(armoury roster.Armoury, inHand pressure.Weapon, name string) bool {
	if _, isKnown := armoury.Find(name); isKnown {
		return names.Unspaced(name) != names.Unspaced(inHand.Name)
	}
	// "Widowmaker" means The Widowmaker in hand, since there is no weapon of just that name.
	_, isSame, _ := roster.NewArmoury(lang.EnglishCode, []pressure.Weapon{inHand}).FindTyped(name)
	return !isSame
}
