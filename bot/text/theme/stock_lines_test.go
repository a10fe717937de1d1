package theme

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"duelbot/rules/lang"
)

// frequentMoments are told in most duels, and many of them several times in one.
var frequentMoments = []Moment{
	RunsFree, SlipsPast, ClearsTheWay, DigsIn, HoldsFirm, BuysTime,
	Opening, Yield, Victory,
	ReadMade, Rethink, LightHit, HeavyHit, CounterHit, GlancingHit, OpenHit, Blindside, Block, Clash, Standoff,
	Evade, FailedEvade, Miss, Withdraw, Stagger, Fall, Beaten, Harry, Pressed,
	RockBid, PaperBid, ScissorsBid, SplitBid, Throw, Fold,
	RockWins, PaperWins, ScissorsWins, StakeWins, FinalBlow, Spent,
}

// unarmedNames are the names under which a sheet can hold no weapon.
var unarmedNames = []string{"unarmed", "bare hands", "fists"}

// everyStockTheme has them in all languages, under names such as "de/guns".
func everyStockTheme() map[string]*Theme {
	all := map[string]*Theme{}
	for _, code := range lang.Codes() {
		for _, name := range StockNames() {
			all[string(code)+"/"+name] = Stock(code, name)
		}
	}
	return all
}

// writtenLines returns a stock theme's lines for a moment, as its file has them.
func writtenLines(stock *Theme, moment Moment) []string {
	var written []string
	for _, each := range stock.lines[moment] {
		written = append(written, each.String())
	}
	return written
}

func countDistinct(texts []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(texts))))
}

func TestStockThemesHaveEnoughLines(t *testing.T) {
	for name, stock := range everyStockTheme() {
		for _, spec := range moments {
			want := 3
			if slices.Contains(frequentMoments, spec.moment) {
				want = 6
			}
			lines := writtenLines(stock, spec.moment)
			if len(lines) < want {
				t.Errorf("%s tells %s in %d ways, want at least %d", name, spec.moment, len(lines), want)
			}
			if countDistinct(lines) < len(lines) {
				t.Errorf("%s has a line of %s twice", name, spec.moment)
			}
		}
	}
}

func TestStockLinesAreShortEnoughForAPhone(t *testing.T) {
	const longest = 90
	for name, stock := range everyStockTheme() {
		for _, spec := range moments {
			for _, written := range writtenLines(stock, spec.moment) {
				if length := utf8.RuneCountInString(written); length > longest {
					t.Errorf("%s has a line of %d characters: %s", name, length, written)
				}
			}
		}
	}
}

func TestStockThemesHaveASchoolForEachOfTwelveFighters(t *testing.T) {
	for name, stock := range everyStockTheme() {
		if schools := countDistinct(stock.schools); schools < 12 {
			t.Errorf("%s has %d schools", name, schools)
		}
	}
}

func TestAStockLineOfAHitNamesBothFighters(t *testing.T) {
	hits := []Moment{
		LightHit, HeavyHit, CounterHit, GlancingHit, OpenHit, Blindside, HarmlessHit,
		RockWins, PaperWins, ScissorsWins, StakeWins, FinalBlow,
	}
	for name, stock := range everyStockTheme() {
		for _, moment := range hits {
			for _, each := range stock.lines[moment] {
				if !slices.Contains(each.placeholders, Fighter) || !slices.Contains(each.placeholders, Foe) {
					t.Errorf("%s does not say who hits whom: %s", name, each)
				}
			}
		}
	}
}

func TestAnUnarmedFighterHasNoFirearmInGuns(t *testing.T) {
	gunplay := regexp.MustCompile(`(?i)\b(\w*fir(e[sd]?|ing)|shoot\w*|shots?|draw\w*|drew|(re)?load\w*|` +
		`triggers?|sights|barrels?|holster\w*|bullets?|\w*guns?|pistols?|rifles?|sidearms?)\b`)
	guns := Stock(lang.EnglishCode, "guns")
	if armed := guns.WeaponName("sword"); !gunplay.MatchString(armed) {
		t.Errorf("the pattern does not find even %q", armed)
	}

	// A veiled NPC may be unarmed too.
	weapons := []string{guns.Word(UnknownWeapon)}
	for _, unarmed := range unarmedNames {
		weapons = append(weapons, guns.WeaponName(unarmed))
	}
	for _, weapon := range weapons {
		if gunplay.MatchString(weapon) {
			t.Errorf("an unarmed fighter has a %s", weapon)
		}
	}

	// No line is picked by weapon, so any of them can be told of an unarmed fighter.
	for _, spec := range moments {
		for _, written := range writtenLines(guns, spec.moment) {
			if found := gunplay.FindString(written); found != "" {
				t.Errorf("%s has %q: %s", spec.moment, found, written)
			}
		}
	}
}

func TestEveryNameForBareHandsHasAStockWord(t *testing.T) {
	for name, stock := range everyStockTheme() {
		for _, unarmed := range unarmedNames {
			if stock.WeaponName(unarmed) == unarmed {
				t.Errorf("%s has no word for %q", name, unarmed)
			}
		}
	}
}

func TestTwelveFightersHaveTwelveSchools(t *testing.T) {
	fighters := strings.Fields("Ayla Brann Cass Dara Eli Fen Gus Hana Ivo Jun Kit Lio")
	for name, stock := range everyStockTheme() {
		schools := stock.SchoolsOf(fighters)
		if different := slices.Compact(slices.Sorted(slices.Values(schools))); len(different) != len(fighters) {
			t.Errorf("%s gives them %q", name, schools)
		}
		if alone := stock.SchoolsOf(fighters[:1]); alone[0] != schools[0] {
			t.Errorf("in %s, the first fighter's school depends on who else fights", name)
		}
	}
}
