package sim

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// highest returns the greatest value that a sheet may have for a stat.
func highest(stat rules.Stat) int {
	numbers := new(pressure.Sheet).Numbers()
	at := slices.IndexFunc(numbers, func(number pressure.Number) bool { return number.Stat == stat })
	return numbers[at].Max
}

var (
	maxHealth    = highest(rules.HealthStat)
	maxDamage    = highest("heavy")
	maxComposure = highest("composure")
	maxDice      = highest("reflexes")
)

// pressureStages first mends what is out of proportion to the party, so that a monster with the
// hit points of another game keeps its other numbers. Then come large adjustments, and then small ones.
func pressureStages(fight matchup) []stage {
	partyHealth, hardiest := 0, 0
	for _, sheet := range fight.party {
		partyHealth += sheet.StartingHealth()
		hardiest = max(hardiest, sheet.StartingHealth())
	}
	foesHealth := 0
	for _, sheet := range fight.foes {
		foesHealth += sheet.StartingHealth()
	}
	evenHealth := max(partyHealth/len(fight.foes), 1)
	evenFaces := min((len(fight.party)+len(fight.foes)-1)/len(fight.foes), pressure.FacesRange().Max)
	if fight.options.Melee == pressure.Open {
		evenFaces = 1
	}
	evenOut, anyHealth := healthInProportion(partyHealth, foesHealth), health(1, maxHealth)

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
func health(least, most int) adjustment {
	return func(s foe, d direction) {
		s.Health = min(d.step(s.StartingHealth(), least, most)+s.Wounds, maxHealth)
	}
}

// healthInProportion moves the foes' health towards the party's. Each keeps their share
// of it, so that a leader stays tougher than the followers.
func healthInProportion(partyHealth, foesHealth int) adjustment {
	return func(s foe, d direction) {
		share := max(s.untuned.StartingHealth()*partyHealth/foesHealth, 1)
		health(share, share)(s, d)
	}
}

// facesUpTo also raises the faces of a foe who is being weakened, if their health is bloated.
// They can then do with less of it, which makes for a shorter fight.
func facesUpTo(most, bloated int) adjustment {
	return func(s foe, d direction) {
		if (d == stronger || s.Health > bloated) && s.FacesAtOnce() < most {
			s.Faces = s.FacesAtOnce() + 1
		}
	}
}

func damageDownTo(least int) adjustment {
	return func(s foe, d direction) {
		for _, damage := range []*int{&s.Weapon.Light, &s.Weapon.Heavy, &s.Weapon.Counter} {
			*damage = d.step(*damage, least, *damage)
		}
	}
}

func composure(s foe, d direction) { s.Composure = d.step(s.Composure, 1, maxComposure) }
func reflexes(s foe, d direction)  { s.Reflexes = d.step(s.Reflexes, 0, maxDice) }
func agility(s foe, d direction)   { s.Agility = d.step(s.Agility, 0, maxDice) }
func light(s foe, d direction)     { s.Weapon.Light = d.step(s.Weapon.Light, 1, maxDamage) }
func heavy(s foe, d direction)     { s.Weapon.Heavy = d.step(s.Weapon.Heavy, 1, maxDamage) }
func counter(s foe, d direction)   { s.Weapon.Counter = d.step(s.Weapon.Counter, 1, maxDamage) }
