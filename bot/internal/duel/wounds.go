package duel

// Wounds outlast a duel, and so are kept outside it. This file says which a fight starts from, and which it leaves.

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// carries reports whether the fight starts from its fighters' wounds.
func (t terms) carries() bool { return t.Carry != nil && *t.Carry }

// wounded returns the sheet with which a fighter who has these wounds starts.
func (t terms) wounded(sheet match.Sheet, wounds int) match.Sheet {
	if !t.carries() {
		wounds = 0
	}
	return WithWounds(sheet, wounds)
}

// WithWounds returns a sheet with as many of the wounds as leave it 1 health.
func WithWounds(sheet match.Sheet, wounds int) match.Sheet {
	sheet.Wounds = min(wounds, sheet.Health-1)
	return sheet
}

// bearerOf returns who keeps a fighter's wounds, if anyone does.
func (d *Duel) bearerOf(s seat) (bearer store.Bearer, exists bool) {
	asThemselves := !s.NPC && s.SheetKey == 0 && s.Author != ""
	if asThemselves {
		return store.Bearer{Member: store.Member{Guild: d.row.Guild, ID: s.Author}}, true
	}
	return store.Bearer{Sheet: s.SheetID}, s.SheetID != 0
}

// WoundsToRead lists whose wounds must be handed to ReadWounds. A lobby follows them until its fight starts.
func (d *Duel) WoundsToRead() []store.Bearer {
	// A lobby of format 2 or older has taken the wounds off its sheets' health already.
	if !d.inLobby() || !d.terms.carries() || d.terms.Given == nil {
		return nil
	}
	var bearers []store.Bearer
	for _, s := range d.seats {
		if bearer, exists := d.bearerOf(s); exists {
			bearers = append(bearers, bearer)
		}
	}
	return bearers
}

// ReadWounds gives a bearer's fighter the wounds of now.
func (d *Duel) ReadWounds(of store.Bearer, wounds int) {
	for i, s := range d.seats {
		if bearer, exists := d.bearerOf(s); exists && bearer == of {
			d.seats[i].setSheet(d.terms.wounded(s.sheet, wounds))
		}
	}
}

// Injury is what a finished fight did to someone who keeps wounds.
type Injury struct {
	Bearer store.Bearer
	// atStart and atEnd are the wounds with which they entered the fight, and left it.
	atStart, atEnd int
	carried        bool
}

// Over returns the wounds that the bearer is left with, given those that they have now.
func (i Injury) Over(now int) int {
	if !i.carried {
		return max(now, i.atEnd)
	}
	// Wounds that the fight did not start from, such as those of another fight meanwhile, are not healed by it.
	return i.atEnd + max(now-i.atStart, 0)
}

// Injuries returns what a finished fight has done, given every member's parts in it.
func (d *Duel) Injuries(parts map[store.MemberID][]store.Part) []Injury {
	if !d.leavesWounds() {
		return nil
	}
	var injuries []Injury
	for at, s := range d.seats {
		keeps := !slices.Contains(parts[s.Author], notAccepted)
		if s.NPC {
			keeps = d.npcKeepsWounds(rules.Seat(at))
		}
		if bearer, exists := d.bearerOf(s); exists && keeps {
			damage := max(s.sheet.Health-max(s.HealthLeft, 1), 0)
			injuries = append(injuries, Injury{bearer, s.sheet.Wounds, damage, d.terms.carries()})
		}
	}
	return injuries
}

func (d *Duel) leavesWounds() bool {
	switch {
	case !d.ruleSet().hasHealth || d.match.Ending() == match.Abandoned:
		return false
	case d.terms.Carry != nil:
		return *d.terms.Carry
	}
	// Only in solo practice is an NPC not veiled.
	isPractice := d.npcs()&^d.veiled() != 0
	return !isPractice && d.terms.Players.Health == nil
}

// npcKeepsWounds holds for an NPC that fought as the individual on its sheet: alone of its name, and untuned.
func (d *Duel) npcKeepsWounds(at rules.Seat) bool {
	return d.terms.carries() && d.npcsNamed(d.seats[at].SheetKey).Len() == 1 && !d.terms.Fitting.changed(at)
}
