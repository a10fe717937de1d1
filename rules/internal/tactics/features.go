package tactics

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Features describes a choice of target, each number from about 0 to 1.
type Features [FeatureCount]float64

// The features. Whoever changes them runs go generate.
const (
	// These describe the fighter and the fight.
	constant = iota
	ownPressureShare
	ownNearStagger
	ownFrailty
	ownDistance
	ownAgility
	ownFaces
	ownWeakest
	ownAttackers
	outnumbered
	alone
	loneFoe
	FirstRound // Training sets this one by hand.
	goalNearness
	goalInReach

	// These describe the target: a foe, or the ally to protect.
	targetPressureShare
	targetPressure
	targetNearStagger
	targetStaggered
	targetDistant
	targetFrailty
	targetFaces
	targetWeakest
	targetAttackers
	targetAimedAtMe
	targetWasMine
	targetIsMyShare
	targetRuns
	targetIsMyRunner
	targetOutOfReach
	targetThreat
	lightBlow
	heavyBlow
	counterBlow

	// These are for a reader.
	targetAlsoRead
	alliesAttackTarget
	protectedByAlly

	// Each of these starts a run, with a feature for each of Actions.
	foesRepeat
	targetRepeats = foesRepeat + len(Actions)
	readAtMe      = targetRepeats + len(Actions)
	readElsewhere = readAtMe + len(Actions)

	// FeatureCount is how many features there are.
	FeatureCount = readElsewhere + len(Actions)
)

func (s *Situation) noteCommonFeatures() {
	self, x := s.Self(), &s.commonFeatures
	foes, own := float64(s.foes.Len()), float64(s.allies.Len()+1)
	x[constant] = 1
	x[ownPressureShare] = pressureShare(self)
	x[ownNearStagger] = flag(isNearStagger(self))
	x[ownFrailty] = s.frailty(s.seat)
	x[ownDistance] = flag(self.Distant)
	x[ownAgility] = float64(self.Sheet.Agility-pressure.DefaultSheet().Agility) / 3
	x[ownFaces] = s.extraFaces(self, s.foes.Len())
	x[ownWeakest] = flag(s.allies != 0 && s.weakestOwn == s.seat)
	x[ownAttackers] = s.attackers(s.seat)
	x[outnumbered] = (foes - own) / (foes + own)
	x[alone] = flag(s.allies == 0)
	x[loneFoe] = flag(foes == 1)
	x[FirstRound] = flag(s.view.Rounds == 0)
	if s.view.Options.Goal.IsSet() {
		x[goalNearness] = min(float64(s.mostTicks())/float64(s.view.BoxesLeft()), 1)
		x[goalInReach] = flag(s.mostTicks() >= s.view.BoxesLeft())
	}
	for foe := range s.foes.All() {
		if tells := &s.Fighter(foe).Tells; tells.Repeats > 0 {
			x[foesRepeat+columnOf(tells.Last)] += habit(tells) / foes
		}
	}
}

// Features describes aiming at a target.
func (s *Situation) Features(target rules.Seat) Features {
	self, other, x := s.Self(), s.Fighter(target), s.commonFeatures
	x[targetPressureShare] = pressureShare(other)
	x[targetPressure] = float64(other.Pressure) / 5
	x[targetNearStagger] = flag(isNearStagger(other))
	x[targetStaggered] = flag(other.Status == rules.Staggered)
	x[targetDistant] = flag(other.Distant)
	x[targetFrailty] = s.frailty(target)
	x[targetFaces] = s.extraFaces(other, rules.MaxSeats)
	x[targetWeakest] = flag(target == s.weakestFoe || target == s.weakestOwn)
	x[targetAttackers] = s.attackers(target)
	x[targetAimedAtMe] = flag(other.Tells.LastTarget.Has(s.seat))
	x[targetWasMine] = flag(self.Tells.LastTarget.Has(target))
	x[targetIsMyShare] = flag(target == s.assignedFoe)
	x[targetRuns] = flag(s.ChoseGoalAction(target))
	x[targetIsMyRunner] = flag(target == s.assignedRunner)
	x[targetOutOfReach] = flag(other.Distant && !other.Tells.LastTarget.Has(s.seat))
	x[targetThreat] = s.blow(DamageOf(other, pressure.Heavy), s.seat)
	x[lightBlow] = s.blow(DamageOf(self, pressure.Light), target)
	x[heavyBlow] = s.blow(DamageOf(self, pressure.Heavy), target)
	x[counterBlow] = s.blow(DamageOf(self, pressure.Counter), target)
	if other.Tells.Repeats > 0 {
		x[targetRepeats+columnOf(other.Tells.Last)] = habit(&other.Tells)
	}
	if s.Reading() {
		s.noteRead(target, &x)
	}
	return x
}

// noteRead adds what a reader knows: the target's choice, and those of the allies.
func (s *Situation) noteRead(target rules.Seat, x *Features) {
	switch read := s.Fighter(target).Act; {
	case read.Action == pressure.NoAction:
	case read.Target == s.seat:
		x[readAtMe+columnOf(read.Action)] = 1
	default:
		x[readElsewhere+columnOf(read.Action)] = 1
	}
	x[targetAlsoRead] = flag(s.view.Readers.Has(target))
	for ally := range s.allies.All() {
		switch s.Fighter(ally).Act {
		case pressure.Act{Action: pressure.Light, Target: target}, pressure.Act{Action: pressure.Heavy, Target: target}:
			x[alliesAttackTarget] = 1
		case pressure.Act{Action: pressure.Protect, Target: s.seat}:
			x[protectedByAlly] = 1
		}
	}
}

// DamageOf returns the base damage that a fighter's action has in this round.
func DamageOf(f *pressure.FighterView, action pressure.Action) int {
	if f.Marks.Disarmed {
		return 0
	}
	return f.Sheet.Weapon.BaseDamage(action)
}

// blow returns the share of a fighter's health that a hit takes. Each point of Pressure adds about half a point.
func (s *Situation) blow(damage int, on rules.Seat) float64 {
	return min((float64(damage)+float64(s.Fighter(on).Pressure)/2)/float64(s.damageToFell[on]), 1)
}

// frailty is 1 for a fighter whom any damage would put out, and nears 0 with more health.
func (s *Situation) frailty(seat rules.Seat) float64 { return 1 / float64(s.damageToFell[seat]) }

// attackers measures how many enemies aimed at a fighter in the last round, the situation's own fighter left out.
func (s *Situation) attackers(of rules.Seat) float64 {
	count := 0
	for seat := range (s.foes | s.allies).All() {
		if f := s.Fighter(seat); f.Side != s.Fighter(of).Side && f.Tells.LastTarget.Has(of) {
			count++
		}
	}
	return float64(min(count, 3)) / 3
}

// extraFaces measures how many foes beyond the first a fighter can take on, given the number of foes.
func (s *Situation) extraFaces(f *pressure.FighterView, foes int) float64 {
	if s.view.Options.Melee == pressure.Open {
		return 0
	}
	return float64(min(f.Sheet.FacesAtOnce(), foes, 3)-1) / 2
}

func pressureShare(f *pressure.FighterView) float64 {
	return float64(f.Pressure) / float64(f.Sheet.Composure)
}

// isNearStagger reports whether one more point of Pressure would stagger the fighter.
func isNearStagger(f *pressure.FighterView) bool { return f.Pressure >= f.Sheet.Composure-1 }

// habit is how sure it looks that a fighter will do the same again.
func habit(tells *pressure.Tells) float64 { return float64(tells.Repeats) / float64(tells.Repeats+2) }

// columnOf returns an action's place in Actions. An Escape takes the place of an Evade.
func columnOf(action pressure.Action) int {
	if action == pressure.Escape {
		action = pressure.Evade
	}
	return slices.Index(Actions[:], action)
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
