package roster

import (
	"slices"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// findCommon finds a weapon such as "Long Sword" or "Longsword +1". The armoury's own Longsword comes first.
func (a Armoury) findCommon(name string) (weapon pressure.Weapon, found bool) {
	common, isCommon := sheet.CommonWeaponNamed(name)
	if !isCommon || a.lacksCommonWeapons || a.byNameAfterArticle[names.Loose(name)] != nil {
		return pressure.Weapon{}, false
	}
	if own, isOwn := a.byUnspacedName[names.Unspaced(name)]; isOwn {
		return own, true
	}
	if own, isOwn := a.byUnspacedName[names.Unspaced(sheet.WithoutBonus(name))]; isOwn {
		own.Name = name
		return own, true
	}
	return common.Weapon(), true
}

// WithoutCommonWeapons returns an armoury that has only its own weapons and the stock.
func (a Armoury) WithoutCommonWeapons() Armoury {
	a.lacksCommonWeapons = true
	return a
}

// IsCommon reports whether a name means a common weapon, with the numbers of its stock weapon.
func (a Armoury) IsCommon(name string) bool {
	found, _ := a.Find(name)
	_, isCommon := sheet.AsCommonWeapon(found)
	return isCommon
}

// headerBeforeCommonWeapons is that of an export from when a greataxe was only a sword so called.
// Such a file leaves those numbers out, and must still give the sword's.
var headerBeforeCommonWeapons = strings.Split("name,health,reflexes,agility,composure,initiative,tokens,"+
	"weapon,light,heavy,counter,effects,style,flees_at,faces,vital,wounds,skill,portrait", ",")

// armouryFor returns the armoury that the file under a header means.
func armouryFor(header row, armoury Armoury) Armoury {
	if slices.Equal(header.cells, headerBeforeCommonWeapons) {
		return armoury.WithoutCommonWeapons()
	}
	return armoury
}

// warnOfOlderExport names a common weapon that has kept a sword's numbers only because of that header.
func (r *fileReader) warnOfOlderExport() []lang.Phrase {
	if !r.armoury.lacksCommonWeapons {
		return nil
	}
	for _, npc := range r.npcs {
		_, isCommon := sheet.CommonWeaponNamed(npc.Weapon.Name)
		_, hasItsNumbers := sheet.AsCommonWeapon(npc.Weapon)
		if isCommon && !hasItsNumbers && npc.Weapon == pressure.WeaponNamed(npc.Weapon.Name) {
			return []lang.Phrase{lang.New("common_weapon.older_export", lang.Text("Weapon", escapeQuoted(npc.Weapon.Name)))}
		}
	}
	return nil
}
