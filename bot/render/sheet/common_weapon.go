package sheet

import (
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// fightsAsLine says which stock weapon a common weapon fights as. It is empty for any other, or an altered one.
func fightsAsLine(l lang.Language, weapon pressure.Weapon) string {
	common, isCommon := sheet.AsCommonWeapon(weapon)
	if !isCommon {
		return ""
	}
	return l.Say("common_weapon.fights_as",
		lang.Text("Weapon", boldWeapon(l, weapon.Name)), lang.Text("Stock", weaponName(l, common.FightsAs)))
}

// stockWeaponLine is fightsAsLine for a weapon that has just been made from a common one, and perhaps altered.
func stockWeaponLine(l lang.Language, weapon pressure.Weapon) string {
	common, isUnaltered := sheet.AsCommonWeapon(weapon)
	if isUnaltered {
		return fightsAsLine(l, weapon)
	}
	return l.Say("common_weapon.starts_from",
		lang.Text("Weapon", boldWeapon(l, weapon.Name)), lang.Text("Stock", weaponName(l, common.FightsAs)))
}

// CommonWeaponLabel names a suggestion. The name comes first, since a label may be sent as a value.
func CommonWeaponLabel(l lang.Language, common sheet.CommonWeapon) string {
	fightsAs := l.Say("common_weapon.suggestion", lang.Text("Stock", weaponName(l, common.FightsAs)))
	return weaponName(l, common.Name) + " · " + fightsAs
}
