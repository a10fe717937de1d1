package sheet

import "testing"

func TestACommonWeaponAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"Long Sword": "sword", "great-axe": "maul", "Longsword +1": "sword", "+2 Longbow": "rifle", "Katana (+1)": "sword",
		"Mace, +3": "stun baton", "epee": "rapier", "Dagger+1": "dagger", "Fire Bolt": "firebolt", "quarter staff": "staff",
		"Dagger": "", "fists": "", "Old Glaive": "", "Longsword 2": "", "+1": "", "": "",
	} {
		common, found := CommonWeaponNamed(typed)
		if found != (want != "") || found && common != (CommonWeapon{Name: typed, FightsAs: want}) {
			t.Errorf("%q is %+v, %v", typed, common, found)
		}
	}
}

func TestEachCommonWeaponIsListedOnceUnderAStockWeapon(t *testing.T) {
	listed := 0
	for _, names := range commonNames {
		listed += len(names)
	}
	if all := CommonWeapons(); len(all) != listed {
		t.Errorf("only %d of %d are under a stock weapon", len(all), listed)
	}
	for _, common := range CommonWeapons() {
		if found, _ := CommonWeaponNamed(common.Name); found != common {
			t.Errorf("%v is found as %v", common, found)
		}
	}
}
