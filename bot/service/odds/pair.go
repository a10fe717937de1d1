package odds

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/roster"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
	"duelbot/store"
)

// Query asks about two fighters, each given by a name, by stats, or both.
type Query struct {
	server.RuleChoices
	Fighters [2]roster.Cells
	// ColumnsOf has the parts of a sheet that each rule set uses. Giving one of them chooses that rule set.
	ColumnsOf map[rules.Name][]roster.Column
	// Language is that in which a fighter without a name is given one.
	Language lang.Language
}

// Pair is the answer to a Query.
type Pair struct {
	Setup match.Setup
	Pace  server.Pace
	sim.Odds
	// Assumed lists the names that no sheet has. They got the default one, with the stats given.
	Assumed []string
	// HitPoints has, by seat, those of a fighter whose health in Setup comes from them by Scale.
	HitPoints [2]sheet.HitPoints
	Scale     sheet.Scale
}

const pairMatches = 400

// Pair works out two fighters' chances under best play.
func (o *Oddsmaker) Pair(ctx context.Context, actor server.Actor, query Query) (Pair, error) {
	pair, err := ledger.Read(ctx, o.db, func(tx *store.Tx) (Pair, error) { return pairOf(tx, actor, query) })
	if err != nil {
		return Pair{}, err
	}
	err = within(ctx, o.limits.Question, func(ctx context.Context) (err error) {
		pair.Odds, err = sim.Question{Setup: pair.Setup, Matches: pairMatches, Workers: workers, Mind: o.mind}.Odds(ctx)
		return err
	})
	return pair, err
}

// The names of fighters who are given none, and the words that their options begin with.
var (
	defaultNames   = [2]lang.Key{"odds.first", "odds.second"}
	optionPrefixes = [2]string{"first_", "second_"}
)

// pairOf returns the match that a query describes. As in a duel, the options given can choose the rule set.
func pairOf(tx *store.Tx, actor server.Actor, query Query) (Pair, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return Pair{}, err
	}
	known, err := sheets.ContendersOf(tx, actor, house)
	if err != nil {
		return Pair{}, err
	}
	armoury, err := sheets.ArmouryOf(tx, actor)
	if err != nil {
		return Pair{}, err
	}
	pair := Pair{Setup: match.Setup{Options: query.Over(house)}, Pace: house.Pace}
	var given []duel.OwnOption
	var found [2]sheet.Saved
	for seat, cells := range query.Fighters {
		stats := query.statsGiven(optionPrefixes[seat], cells)
		given = append(given, stats...)

		saved, assumed, err := sheetOf(actor.Language, known, house, cells[roster.NameColumn])
		if err != nil {
			return Pair{}, err
		}
		// A name that comes with stats is a label, however much it looks like another.
		if assumed && len(stats) == 0 {
			if err := refuseTypo(known, saved.Name); err != nil {
				return Pair{}, err
			}
		}
		if assumed {
			pair.Assumed = append(pair.Assumed, saved.Name)
		}
		// The odds are those of a fight at the server's pace, and at full health.
		saved.Sheet = sheet.WithWounds(house.Pace.Sheet(saved.Sheet), 0)
		if err := fill(actor.Language, &saved.Fighter, armoury, cells); err != nil {
			return Pair{}, err
		}
		name := cmp.Or(saved.Name, query.Language.Say(defaultNames[seat]))
		fighter := match.Fighter{Name: name, Side: rules.Side(seat), Sheet: saved.Sheet}
		pair.Setup.Fighters, found[seat] = append(pair.Setup.Fighters, fighter), saved
	}
	pair.Setup.Rules, err = duel.Request{RuleChoices: query.RuleChoices}.RuleSet(house, given...)
	if err != nil {
		return Pair{}, err
	}
	if slices.Contains(query.ColumnsOf[pair.Setup.Rules], roster.HealthColumn) {
		pair.scaleHitPoints(found, house.Health)
	}
	return pair, refusal.IfInvalid(pair.Setup.Check())
}

// scaleHitPoints gives the fighters who have hit points the health that a duel of these two would.
func (p *Pair) scaleHitPoints(fighters [2]sheet.Saved, houseHealth int) {
	var players, npcs []int
	for seat, fighter := range fighters {
		p.HitPoints[seat] = fighter.HitPoints()
		switch {
		case fighter.Unit != sheet.InHitPoints:
		case fighter.IsCharacter:
			players = append(players, fighter.Health)
		default:
			npcs = append(npcs, fighter.Health)
		}
	}
	p.Scale = sheet.ScaleFor(players, npcs, houseHealth)
	for seat, fighter := range fighters {
		if fighter.Unit == sheet.InHitPoints {
			p.Setup.Fighters[seat].Sheet.Health = p.Scale.HealthOf(fighter.Health, !fighter.IsCharacter)
		}
	}
}

// sheetOf returns the sheet or the archetype of that name, or else the default sheet.
// Only for a name is that an assumption.
func sheetOf(
	language lang.Code, known sheets.Contenders, house server.HouseRules, typed string,
) (fighter sheet.Saved, assumed bool, err error) {
	fighter.Sheet = house.Sheet()
	if typed == "" {
		return fighter, false, nil
	}
	fighter.Name, err = names.Clean(typed)
	if err != nil {
		return fighter, false, refusal.IfInvalid(err)
	}
	found, err := known.Named(fighter.Name)
	if found != nil {
		return *found, false, err
	}
	if class, unknown := sheet.ParseClass(language, typed); unknown == nil && class.IsArchetype {
		fighter.Become(class.Nearest)
		return fighter, false, err
	}
	return fighter, true, err
}

// refuseTypo refuses a name that looks like a sheet's, mistyped.
func refuseTypo(known sheets.Contenders, name string) error {
	near, err := known.Nearest(name)
	if err != nil || near == "" {
		return err
	}
	return refusal.NearlyAContender.With(lang.Text("Typed", name), lang.Text("Nearest", near))
}

func (q Query) statsGiven(prefix string, cells roster.Cells) []duel.OwnOption {
	var given []duel.OwnOption
	for _, name := range match.RuleSets() {
		for _, column := range q.ColumnsOf[name] {
			if _, has := cells[column]; has {
				given = append(given, duel.OwnOption{Name: prefix + string(column), Of: name})
			}
		}
	}
	return given
}

// fill lays the stats given over a sheet. A saved sheet may call a sword anything, but here that would hide a typo.
func fill(language lang.Code, sheet *sheet.Fighter, armoury roster.Armoury, cells roster.Cells) error {
	if typed, given := cells[roster.WeaponColumn]; given {
		// Fill refuses a name that could mean several weapons.
		if _, known, err := armoury.FindTyped(typed); !known && err == nil {
			return refusal.NoSuchWeapon.With(lang.Excerpt("Typed", typed))
		}
	}
	return sheets.Fill(language, sheet, armoury, cells)
}
