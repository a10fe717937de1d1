package sim

import (
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// The limits of a sheet, as docs/pressure.md has them.
const (
	mostHealth    = 999
	mostDamage    = 99
	mostComposure = 10
	mostDice      = 5
)

// pressureStages first mends what is out of proportion to the party, so that a monster with the
// hit points of another game keeps its other numbers. Then come large notches, and then small ones.
func pressureStages(fight matchup) []stage {
	partyHealth, hardiest := 0, 0
	for _, sheet := range fight.party {
		partyHealth += sheet.Health - sheet.Wounds
		hardiest = max(hardiest, sheet.Health-sheet.Wounds)
	}
	evenHealth := max(partyHealth/len(fight.foes), 1)
	evenFaces := min((len(fight.party)+len(fight.foes)-1)/len(fight.foes), pressure.FacesRange().Max)
	if fight.options.Melee == pressure.Open {
		evenFaces = 1
	}
	evenOut, anyHealth := health(evenHealth, evenHealth), health(1, mostHealth)

	inProportion := stage{evenOut, facesUpTo(evenFaces, 2*evenHealth), evenOut, damageDownTo(max(hardiest/2, 3))}
	large := stage{anyHealth, anyHealth, composure, heavy, anyHealth, counter, reflexes, anyHealth, light}
	small := stage{composure, agility, reflexes}
	lastResort := stage{damageDownTo(0)}
	if fight.options.Until == pressure.UntilFirstBlood {
		// Any wound ends it, so that more health or more damage would change nothing.
		return []stage{small, lastResort, small}
	}
	return []stage{inProportion, large, small, lastResort, small}
}

// health moves what a fighter starts with. Their wounds stay on top of it.
func health(least, most int) notch {
	return func(s *match.Sheet, w way) {
		s.Health = min(w.step(s.Health-s.Wounds, least, most)+s.Wounds, mostHealth)
	}
}

// facesUpTo also raises the faces of a foe who is being weakened, if their health is bloated.
// They can then do with less of it, which makes for a shorter fight.
func facesUpTo(most, bloated int) notch {
	return func(s *match.Sheet, w way) {
		if (w == stronger || s.Health > bloated) && s.FacesAtOnce() < most {
			s.Faces = s.FacesAtOnce() + 1
		}
	}
}

func damageDownTo(least int) notch {
	return func(s *match.Sheet, w way) {
		for _, damage := range []*int{&s.Weapon.Light, &s.Weapon.Heavy, &s.Weapon.Counter} {
			*damage = w.step(*damage, least, *damage)
		}
	}
}

func composure(s *match.Sheet, w way) { s.Composure = w.step(s.Composure, 1, mostComposure) }
func reflexes(s *match.Sheet, w way)  { s.Reflexes = w.step(s.Reflexes, 0, mostDice) }
func agility(s *match.Sheet, w way)   { s.Agility = w.step(s.Agility, 0, mostDice) }
func light(s *match.Sheet, w way)     { s.Weapon.Light = w.step(s.Weapon.Light, 1, mostDamage) }
func heavy(s *match.Sheet, w way)     { s.Weapon.Heavy = w.step(s.Weapon.Heavy, 1, mostDamage) }
func counter(s *match.Sheet, w way)   { s.Weapon.Counter = w.step(s.Weapon.Counter, 1, mostDamage) }
