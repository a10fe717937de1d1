package tactics

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Situation is a fight as one fighter sees it. It is made from that fighter's view alone.
type Situation struct {
	view pressure.View
	seat rules.Seat
	// foes and allies hold those in the fight. A fighter is not their own ally.
	foes, allies rules.Seats
	// damageToFell is the damage that would put each fighter out.
	damageToFell [rules.MaxSeats]int
	// commonFeatures holds the features that are the same whoever the target is.
	commonFeatures         Features
	weakestFoe, weakestOwn rules.Seat
	// assignedFoe and assignedRunner fall to this fighter when the side shares out all its foes, or those who run.
	assignedFoe, assignedRunner rules.Seat
}

// NewSituation works from the view of a seat that is asked to choose. It fills in the sheets of
// veiled fighters with what may be assumed of them, and so changes the view.
func NewSituation(view pressure.View, seat rules.Seat) *Situation {
	s := &Situation{view: view, seat: seat}
	for i := range view.Fighters {
		other, f := rules.Seat(i), &view.Fighters[i]
		if f.Veiled {
			assume(f)
		}
		// A reader's target may have left the fight, with no health.
		s.damageToFell[other] = max(view.Options.Until.DamageToFell(f.Health, f.Sheet.Health), 1)
		switch {
		case other == seat || !f.Status.InFight():
		case f.Side == s.Self().Side:
			s.allies = s.allies.With(other)
		default:
			s.foes = s.foes.With(other)
		}
	}
	s.weakestFoe, s.weakestOwn = s.weakest(s.foes), s.weakest(s.allies.With(seat))
	s.shareOutFoes()
	s.noteCommonFeatures()
	return s
}

// assumedHealth is the health that a fighter with the default sheet would have in each condition.
var assumedHealth = map[pressure.Condition]int{pressure.Unhurt: 4, pressure.Hurt: 3, pressure.BadlyHurt: 2}

// assume gives a veiled fighter the default sheet, as far as what has shown allows.
func assume(f *pressure.FighterView) {
	f.Sheet, f.Health = f.Tells.AssumedSheet(), assumedHealth[f.Condition]
	f.Sheet.Composure = max(f.Sheet.Composure, f.Pressure)
	f.Sheet.Faces = int(f.Tells.MostFaced)
}

// weakest returns the fighter who is nearest to falling, and of equals the first.
func (s *Situation) weakest(among rules.Seats) rules.Seat {
	weakest := among.First()
	for seat := range among.All() {
		if s.damageToFell[seat] < s.damageToFell[weakest] {
			weakest = seat
		}
	}
	return weakest
}

// Seat returns whose situation this is.
func (s *Situation) Seat() rules.Seat { return s.seat }

// Self returns the fighter whose situation this is.
func (s *Situation) Self() *pressure.FighterView { return s.Fighter(s.seat) }

// Fighter returns what is known or assumed of a seat.
func (s *Situation) Fighter(seat rules.Seat) *pressure.FighterView { return &s.view.Fighters[seat] }

// Foes returns the enemies who are in the fight.
func (s *Situation) Foes() rules.Seats { return s.foes }

// Allies returns the others of the fighter's side who are in the fight.
func (s *Situation) Allies() rules.Seats { return s.allies }

// WeakestFoe returns the enemy who is nearest to falling.
func (s *Situation) WeakestFoe() rules.Seat { return s.weakestFoe }

// Reading reports whether the fighter has made a read, and is to answer it.
func (s *Situation) Reading() bool { return s.view.Readers != 0 }

// Targets returns the seats at which the fighter may aim: foes, and allies to protect.
func (s *Situation) Targets() rules.Seats {
	switch {
	case s.Reading():
		return rules.SeatsOf(s.Self().Act.Target)
	case s.view.Options.Melee == pressure.Flank:
		return s.foes | s.allies
	}
	return s.foes
}

// Move spells an act as the rules take it in this step.
func (s *Situation) Move(act pressure.Act) rules.Move {
	if s.Reading() {
		return rules.Untargeted(act.Action.Verb())
	}
	return rules.Move{Verb: act.Action.Verb(), Target: act.Target}
}

// Always returns the act of a plan that presses one button: at the weakest foe or, to
// Protect, for the weakest ally. Where Protect is not open, it Defends.
func (s *Situation) Always(action pressure.Action) pressure.Act {
	if action != pressure.Protect {
		return pressure.Act{Action: action, Target: s.weakestFoe}
	}
	if protectable := s.Targets() & s.allies; protectable != 0 {
		return pressure.Act{Action: action, Target: s.weakest(protectable)}
	}
	return pressure.Act{Action: pressure.Defend, Target: s.weakestFoe}
}
