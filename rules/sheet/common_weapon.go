package sheet

import (
	"regexp"

	"duelbot/rules/names"
	"duelbot/rules/pressure"
)

// CommonWeapon is a weapon that many games have. It keeps its own name, and fights as the nearest stock weapon.
type CommonWeapon struct{ Name, FightsAs string }

// commonNames lists the common weapons under the name of their stock weapon.
var commonNames = map[string][]string{
	"sword": {
		"longsword", "shortsword", "broadsword", "katana", "scimitar", "sabre", "saber", "cutlass", "machete",
		"axe", "battleaxe", "handaxe", "laser sword",
	},
	"maul":           {"greataxe", "greatsword", "greatclub", "claymore", "warhammer", "sledgehammer"},
	"rapier":         {"smallsword", "épée"},
	"dagger":         {"knife", "stiletto", "switchblade", "sickle"},
	"spear":          {"halberd", "glaive", "pike", "lance", "trident", "javelin"},
	"shield":         {"buckler"},
	"flail":          {"morningstar", "nunchaku"},
	"unarmed":        {"unarmed strike", "brass knuckles"},
	"staff":          {"cane"},
	"poisoned blade": {"blowgun"},
	"pistol": {
		"revolver", "handgun", "submachine gun", "blaster", "laser pistol", "shortbow", "hand crossbow", "sling",
	},
	"rifle": {
		"longbow", "bow", "crossbow", "light crossbow", "heavy crossbow", "musket", "carbine",
		"assault rifle", "sniper rifle", "laser rifle",
	},
	"shotgun":     {"blunderbuss", "flamethrower"},
	"stun baton":  {"club", "mace", "baseball bat", "stun gun"},
	"riot shield": {"tower shield"},
	"firebolt":    {"wand", "fireball"},
}

// CommonWeapons lists the common weapons, in the order of their stock weapons.
func CommonWeapons() []CommonWeapon {
	var all []CommonWeapon
	for _, stock := range pressure.StockWeapons() {
		for _, name := range commonNames[stock.Name] {
			all = append(all, CommonWeapon{Name: name, FightsAs: stock.Name})
		}
	}
	return all
}

// stockBySpelling has the stock weapons too, so that "Dagger +1" and "Fire Bolt" are found.
var stockBySpelling = func() map[string]string {
	known := map[string]string{}
	for name, stock := range pressure.StockNames() {
		known[names.Unspaced(name)] = stock
	}
	for _, common := range CommonWeapons() {
		known[names.Unspaced(common.Name)] = common.FightsAs
	}
	return known
}()

// CommonWeaponNamed finds a common weapon as people type it: "Long Sword", "great-axe" or "Longsword +1".
// The result has the name as it was typed. A stock weapon's own name finds nothing.
func CommonWeaponNamed(typed string) (weapon CommonWeapon, found bool) {
	if _, isStock := pressure.StockWeapon(typed); isStock {
		return CommonWeapon{}, false
	}
	stock, found := stockBySpelling[names.Unspaced(WithoutBonus(typed))]
	return CommonWeapon{Name: typed, FightsAs: stock}, found
}

// AsCommonWeapon finds the common weapon that a weapon is, unless its numbers or effects have been altered.
func AsCommonWeapon(weapon pressure.Weapon) (common CommonWeapon, is bool) {
	common, is = CommonWeaponNamed(weapon.Name)
	return common, is && weapon == common.Weapon()
}

// Weapon returns the stock weapon under the common weapon's name.
func (c CommonWeapon) Weapon() pressure.Weapon {
	weapon := pressure.WeaponNamed(c.FightsAs)
	weapon.Name = c.Name
	return weapon
}

// bonus finds the number in "+1 Longsword", "Longsword +1" and "Longsword (+1)".
var bonus = regexp.MustCompile(`^\+\d{1,2} ?|,? ?(\+ ?\d{1,2}|\(\+\d{1,2}\))$`)

// WithoutBonus returns a weapon's name without another game's bonus, which changes no number here.
func WithoutBonus(name string) string { return bonus.ReplaceAllString(name, "") }
