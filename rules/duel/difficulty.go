package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/sim"
)

// Fitting is what a duel stores of how its difficulty was met.
type Fitting struct {
	Wins    float64 `json:"wins"`
	Reached bool    `json:"reached"`
	// Boxes is set if a goal's boxes were changed.
	Boxes rules.Change `json:"boxes,omitzero"`
	// Before holds the sheets that were changed, by seat. It has no names, which may have to be forgotten.
	Before map[rules.Seat]match.Sheet `json:"before,omitempty"`
}

// Fit is what a difficulty does to a fight's goal and NPCs.
type Fit struct {
	// Wins estimates the share of such fights that the party wins. Reached is unset if that misses the difficulty.
	Wins    float64
	Reached bool
	// Boxes is set if a goal's boxes are changed.
	Boxes rules.Change
	// Adjustments has an entry for each NPC that is changed.
	Adjustments []Adjustment
}

// Adjustment is the changes to one NPC.
type Adjustment struct {
	Name    string
	Changes []StatChange
}

// StatChange is one number of a sheet, before and after.
type StatChange struct {
	Stat rules.Stat
	rules.Change
}

// Simulation returns the fight that would start now, ready to be simulated or tuned.
// Players are taken to play like veterans, and NPCs in their own styles.
func (d *Duel) Simulation() (sim.Tuning, error) {
	seats, err := d.lineUp()
	if err != nil {
		return sim.Tuning{}, err
	}
	tuning := sim.Tuning{Party: d.playersSide()}
	if d.NeedsTuning() {
		tuning.Difficulty = d.data.Terms.Difficulty
	}
	run := &tuning.Run
	run.Setup = d.setupWith(seats)
	for at, s := range seats {
		run.Styles = append(run.Styles, s.Style)
		run.FleesAt[at] = s.FleesAt
		if s.NPC && s.Side != tuning.Party {
			tuning.Foes = tuning.Foes.With(rules.Seat(at))
		}
	}
	return tuning, refusal.IfInvalid(run.Setup.Check())
}

// NeedsTuning reports whether the duel has a difficulty, and so can begin only with its Simulation tuned.
func (d *Duel) NeedsTuning() bool {
	return d.data.Terms.Difficulty != "" && !d.begun() && d.foes() != 0
}

// WaitsOnlyForTuning reports whether the duel NeedsTuning, and has no lobby.
func (d *Duel) WaitsOnlyForTuning() bool { return d.NeedsTuning() && !d.inLobby() }

// BeginTuned starts the fight of a duel that NeedsTuning.
func (d *Duel) BeginTuned(call Call, tuned sim.Tuned) error {
	if d.data.Terms.Kind == Skirmish {
		if err := d.closeLobby(call); err != nil {
			return err
		}
	}
	if !slices.EqualFunc(d.data.Seats, tuned.Setup.Fighters, isSameFighter) {
		return refusal.PartyChanged
	}
	fit := Fitting{Wins: tuned.Wins, Reached: tuned.Reached, Before: map[rules.Seat]match.Sheet{}}
	fit.Boxes = boxesChanged(d.goalAtStart(), tuned)
	for at, fighter := range tuned.Setup.Fighters {
		if before := d.data.Seats[at].Sheet; before != fighter.Sheet {
			before.Sheet = before.WithoutNames()
			fit.Before[rules.Seat(at)] = before
			d.data.Seats[at].Sheet = fighter.Sheet
		}
	}
	d.data.Terms.Fitting = &fit
	return d.beginMatch(call)
}

// isSameFighter reports whether a seat holds a fighter of a tuned setup. The tuning may have changed an NPC's sheet.
func isSameFighter(s Seat, tuned match.Fighter) bool {
	if s.NPC {
		return s.Name == tuned.Name && s.Side == tuned.Side && s.Sheet.Wounds == tuned.Sheet.Wounds
	}
	return s.fighter() == tuned
}

// changed reports whether the fitting changed a seat's sheet. A nil one changed none.
func (f *Fitting) changed(at rules.Seat) bool {
	if f == nil {
		return false
	}
	_, changed := f.Before[at]
	return changed
}

// sheetBeforeFitting returns a seat's sheet as the fighter came with it.
func (d *Duel) sheetBeforeFitting(at rules.Seat) match.Sheet {
	now := d.data.Seats[at].Sheet
	if !d.data.Terms.Fitting.changed(at) {
		return now
	}
	before := d.data.Terms.Fitting.Before[at]
	before.Weapon.Name, before.Skill.Name = now.Weapon.Name, now.Skill.Name
	return before
}

// dropFitting gives the NPCs back the sheets that they came with.
func (d *Duel) dropFitting() {
	for at := range d.npcs().All() {
		d.data.Seats[at].Sheet = d.sheetBeforeFitting(at)
	}
	d.data.Terms.Fitting = nil
}

// fit returns what the duel's difficulty did, or nil if it has done nothing yet.
func (d *Duel) fit() *Fit {
	kept := d.data.Terms.Fitting
	if kept == nil {
		return nil
	}
	fit := Fit{Wins: kept.Wins, Reached: kept.Reached, Boxes: kept.Boxes}
	for at, s := range d.data.Seats {
		if before, changed := kept.Before[rules.Seat(at)]; changed {
			fit.Adjustments = append(fit.Adjustments, Adjustment{s.Name, changesBetween(before, s.Sheet)})
		}
	}
	return &fit
}

// FitOf returns what a tuning would do.
func FitOf(tuning sim.Tuning, tuned sim.Tuned) Fit {
	fit := Fit{Wins: tuned.Wins, Reached: tuned.Reached, Boxes: boxesChanged(tuning.Run.Setup.Options.Goal, tuned)}
	for at, before := range tuning.Run.Setup.Fighters {
		if changes := changesBetween(before.Sheet, tuned.Setup.Fighters[at].Sheet); changes != nil {
			fit.Adjustments = append(fit.Adjustments, Adjustment{before.Name, changes})
		}
	}
	return fit
}

// boxesChanged returns the zero value if a tuning has left the boxes as they were.
func boxesChanged(before pressure.Goal, tuned sim.Tuned) rules.Change {
	if after := tuned.Setup.Options.Goal; after.Boxes != before.Boxes {
		return rules.Change{From: before.Boxes, To: after.Boxes}
	}
	return rules.Change{}
}

func changesBetween(before, after match.Sheet) []StatChange {
	var changes []StatChange
	note := func(stat rules.Stat, from, to int) {
		if from != to {
			changes = append(changes, StatChange{stat, rules.Change{From: from, To: to}})
		}
	}
	afterNumbers := after.Numbers()
	for i, number := range before.Numbers() {
		note(number.Stat, *number.Value, *afterNumbers[i].Value)
	}
	note(pressure.FacesRange().Stat, before.FacesAtOnce(), after.FacesAtOnce())
	return changes
}
