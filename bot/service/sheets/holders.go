package sheets

import (
	"encoding/json"
	"slices"
	"strings"

	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// withWeaponReplaced returns the holders that have the old weapon unaltered, each with the changed one in its place.
func withWeaponReplaced(holders []store.WeaponHolder, old, changed pressure.Weapon) ([]store.WeaponHolder, error) {
	var rewritten []store.WeaponHolder
	for _, holder := range holders {
		replaced, err := replaceWeapon(&holder, old, changed)
		if err != nil {
			return nil, err
		}
		if replaced {
			rewritten = append(rewritten, holder)
		}
	}
	return rewritten, nil
}

func replaceWeapon(holder *store.WeaponHolder, old, changed pressure.Weapon) (replaced bool, err error) {
	var sheet sheet.Fighter
	if err := json.Unmarshal([]byte(holder.Body), &sheet); err != nil {
		return false, err
	}
	isOld := func(weapon pressure.Weapon) bool { return isSameButForCase(weapon, old) }
	if isOld(sheet.Weapon) {
		sheet.Weapon = changed
		row, err := encode(sheet)
		holder.Body = row.Body
		return true, err
	}
	var spares []pressure.Weapon
	if err := json.Unmarshal([]byte(holder.Spares), &spares); err != nil {
		return false, err
	}
	at := slices.IndexFunc(spares, isOld)
	if at < 0 {
		return false, nil
	}
	spares[at] = changed
	body, err := json.Marshal(spares)
	holder.Spares = string(body)
	return true, err
}

// isSameButForCase is there because a common weapon keeps its name as each holder has typed it.
func isSameButForCase(a, b pressure.Weapon) bool {
	if strings.EqualFold(a.Name, b.Name) {
		a.Name = b.Name
	}
	return a == b
}
