package pressure

import "duelbot/rules"

// View is what one audience knows of a match.
type View struct {
	Options Options
	Rounds  int
	// Ticked counts the boxes of the goal in Options.
	Ticked int
	// Readers is empty in step 1, and else holds those who made a read.
	Readers  rules.Seats
	Fighters []FighterView
}

// FighterView is what one audience knows of a fighter.
type FighterView struct {
	rules.Standing
	// Veiled is set, and Sheet and Health are not, if the audience may not know them.
	Veiled    bool
	Sheet     Sheet
	Health    int
	Condition Condition
	Pressure  int
	Distant   bool
	Dazed     bool
	Marks     Marks
	Tells     Tells
	// Vital is known even of a veiled fighter, since it is what the fight is about.
	Vital bool
	// Act is the choice of step 1, while readers answer: known to the fighter,
	// their allies, and whoever read them.
	Act Act
}

// Condition is health in words.
type Condition string

// The conditions. Badly hurt is half health or less.
const (
	Unhurt    Condition = "unhurt"
	Hurt      Condition = "hurt"
	BadlyHurt Condition = "badly hurt"
	Fallen    Condition = "down"
)

func (f *fighter) condition() Condition {
	switch {
	case f.Health == 0:
		return Fallen
	case f.Health >= f.Sheet.Health:
		return Unhurt
	case 2*f.Health > f.Sheet.Health:
		return Hurt
	}
	return BadlyHurt
}

// Tells is what everyone has seen of a fighter's final actions.
type Tells struct {
	// Counts is in the order of Actions. An Escape counts as an Evade.
	Counts   [5]int16 `json:"counts"`
	Protects int16    `json:"protects,omitzero"`
	Last     Action   `json:"last,omitzero"`
	// Repeats is how many times in a row Last has followed itself.
	Repeats int16 `json:"repeats,omitzero"`
	// LastTarget holds the one seat at which Last was aimed. It is empty before the first action.
	LastTarget rules.Seats `json:"last_target,omitzero"`
	// MostFaced is the most foes faced at once, or 0 if never more than one.
	MostFaced int8 `json:"most_faced,omitzero"`
	// Effects and Skill are the effects of a veiled fighter that everyone has seen. The skill has no name.
	Effects Effects `json:"effects,omitzero"`
	Skill   Skill   `json:"skill,omitzero"`
}

// AssumedSheet returns what a veiled fighter is taken to have: the default sheet, with the effects that have shown.
func (t *Tells) AssumedSheet() Sheet {
	sheet := DefaultSheet()
	sheet.Weapon.Effects, sheet.Skill = t.Effects, t.Skill
	return sheet
}

func (t *Tells) note(act Act) {
	action := act.Action
	if action == Escape {
		action = Evade
	}
	if action == Protect {
		t.Protects++
	} else {
		t.Counts[action-Light]++
	}
	if action == t.Last {
		t.Repeats++
	} else {
		t.Repeats = 0
	}
	t.Last, t.LastTarget = action, rules.SeatsOf(act.Target)
}

// BoxesLeft returns how many boxes of the goal are not ticked yet.
func (v View) BoxesLeft() int { return v.Options.Goal.Boxes - v.Ticked }

// Rules implements rules.View.
func (View) Rules() rules.Name { return rules.Pressure }

func (s *state) View(audience rules.Audience) rules.View {
	view := View{Options: s.Options, Rounds: s.Rounds, Ticked: s.Ticked, Readers: s.Readers}
	view.Fighters = make([]FighterView, len(s.Fighters))
	for i := range s.Fighters {
		seat, f := rules.Seat(i), &s.Fighters[i]
		seen := FighterView{
			Standing: f.Standing, Veiled: s.veiled(seat, audience), Condition: f.condition(),
			Pressure: f.Pressure, Distant: f.Distant, Dazed: f.Dazed, Marks: f.Marks,
			Tells: f.Tells, Vital: f.Sheet.Vital,
		}
		if !seen.Veiled {
			seen.Sheet, seen.Health = *f.Sheet, f.Health
		}
		if s.knowsAct(seat, audience) {
			seen.Act = f.Act
		}
		view.Fighters[seat] = seen
	}
	return view
}

func (s *state) veiled(seat rules.Seat, from rules.Audience) bool {
	return s.Fighters[seat].Veiled && !from.GM && !from.Seats.Has(seat)
}

func (s *state) knowsAct(of rules.Seat, audience rules.Audience) bool {
	for seat := range audience.Seats.All() {
		f := &s.Fighters[seat]
		confers := f.Side == s.Fighters[of].Side && !audience.ApartFrom.Has(of)
		hasRead := s.Readers.Has(seat) && f.Act.Target == of
		if seat == of || confers || hasRead {
			return true
		}
	}
	return false
}

// Tell leaves out a veiled fighter's health, and their dice, whose count would give a stat away.
func (s *state) Tell(event rules.Event, audience rules.Audience) rules.Event {
	switch e := event.(type) {
	case Predicted:
		if s.veiled(e.Seat, audience) {
			return Predicted{Seat: e.Seat, Read: e.Read}
		}
	case EvadeRolled:
		if s.veiled(e.Seat, audience) {
			return EvadeRolled{Seat: e.Seat, Action: e.Action, Evaded: e.Evaded, ExtraDice: e.ExtraDice}
		}
	case Hit:
		if s.veiled(e.On, audience) {
			return Hit{
				Blow: e.Blow, Cause: e.Cause, Pressure: e.Pressure, Brutal: e.Brutal, Dice: e.Dice,
				Disarmed: e.Disarmed, Absorbed: e.Absorbed,
				Bonus: e.Bonus, Damage: e.Damage, Condition: e.Condition, Beaten: e.Beaten, Veiled: true,
			}
		}
	case Harmed:
		if s.veiled(e.Seat, audience) {
			return Harmed{Seat: e.Seat, Cause: e.Cause, Condition: e.Condition, Beaten: e.Beaten, Veiled: true}
		}
	case Triggered:
		if e.Effect.Rule().Heals && s.veiled(e.By, audience) {
			return Triggered{Blow: e.Blow, Effect: e.Effect, BySkill: e.BySkill, Veiled: true}
		}
	case rules.StatSet:
		if e.Stat == rules.HealthStat && s.veiled(e.Seat, audience) {
			return rules.StatSet{Seat: e.Seat, Stat: e.Stat, Veiled: true}
		}
	}
	return event
}
