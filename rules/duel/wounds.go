package duel

// Wounds outlast a duel, and so are kept outside it. This file says which a fight starts from, and which it leaves.

import (
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// WoundOwner is whoever can keep wounds between fights: a saved sheet or, if Sheet is 0, a member without a character.
type WoundOwner struct {
	Sheet  sheet.ID
	Member server.Member
}

// asksToCarry reports whether the command, or else the house rules, said carry:true.
func (t Terms) asksToCarry() bool { return t.Carry != nil && *t.Carry }

// carries reports whether the fight starts from its fighters' wounds.
func (d *Duel) carries() bool { return d.data.Terms.asksToCarry() && d.theme.doesBodilyHarm() }

// wounded returns the sheet with which a fighter who has these wounds starts.
func (d *Duel) wounded(numbers match.Sheet, wounds int) match.Sheet {
	if !d.carries() {
		wounds = 0
	}
	return sheet.WithWounds(numbers, wounds)
}

// woundOwnerOf returns who keeps a fighter's wounds, if anyone does.
func (d *Duel) woundOwnerOf(s Seat) (owner WoundOwner, exists bool) {
	if s.fightsAsThemselves() && s.Author != "" {
		return WoundOwner{Member: server.Member{Guild: d.data.Guild, ID: s.Author}}, true
	}
	return WoundOwner{Sheet: s.SheetID}, s.SheetID != 0
}

// WoundsToRead lists whose wounds SetWounds must be given. A duel follows them until its fight starts.
func (d *Duel) WoundsToRead() []WoundOwner {
	if d.data.Phase != Pending || !d.data.Terms.asksToCarry() || d.data.Terms.WoundsInHealth {
		return nil
	}
	var owners []WoundOwner
	for _, s := range d.data.Seats {
		if owner, exists := d.woundOwnerOf(s); exists {
			owners = append(owners, owner)
		}
	}
	return owners
}

// SetWounds supplies each fighter's current wounds. A lobby shows them at once, and a challenge once it is accepted.
func (d *Duel) SetWounds(now map[WoundOwner]sheet.Toughness) {
	d.currentWounds = now
	if d.inLobby() {
		d.takeCurrentWounds()
	}
}

// takeCurrentWounds reports whether it has changed a sheet. It leaves alone one that was fitted to a difficulty.
func (d *Duel) takeCurrentWounds() (changed bool) {
	for at, before := range d.data.Seats {
		owner, _ := d.woundOwnerOf(before)
		now, known := d.currentWounds[owner]
		if !known || !d.carries() || d.data.Terms.Fitting.changed(rules.Seat(at)) {
			continue
		}
		s := &d.data.Seats[at]
		s.setWounds(now)
		changed = changed || s.Sheet != before.Sheet
	}
	return changed
}

// setWounds takes its owner's wounds, whose sheet may have changed its unit since the fighter was seated.
func (s *Seat) setWounds(now sheet.Toughness) {
	seated := s.toughness()
	wounds := min(now.WoundsIn(seated.Unit, seated.Full), seated.Full-1)
	if s.hasHitPoints() {
		s.HitPoints.Wounds = wounds
		wounds, _ = s.HitPoints.WoundsAndFleesAt(s.Sheet.Health)
	}
	s.Sheet.Wounds = wounds
}

// toughness returns what the fighter entered the fight with, in the unit of their sheet.
func (s Seat) toughness() sheet.Toughness {
	if s.hasHitPoints() {
		return s.HitPoints.Toughness()
	}
	return sheet.Toughness{Full: s.Sheet.Health, Wounds: s.Sheet.Wounds}
}

// restartFromCurrentWounds begins a challenge's match again if someone has rested, or been hurt, while it awaited
// its answer. If a GM has stepped in meanwhile, the fight has started already.
func (d *Duel) restartFromCurrentWounds(call Call) error {
	if !d.isUntouched() || !d.takeCurrentWounds() {
		return nil
	}
	d.dropMatch()
	if err := d.beginMatch(call); err != nil {
		return err
	}
	return d.sealChoicesAgain(call, rules.NoSeat)
}

// Injury is what a finished fight did to someone who keeps wounds.
type Injury struct {
	Owner WoundOwner
	// atStart and atEnd have the wounds with which they entered the fight, and left it.
	atStart, atEnd sheet.Toughness
	// isUnbounded is set if they fought with a health that is not their own. Whoever reads the wounds cuts them to fit.
	isUnbounded bool
	carried     bool
}

// WoundsAfter returns the wounds that the owner is left with, given those that they have now, and in that unit.
func (i Injury) WoundsAfter(now sheet.Toughness) int {
	atStart, atEnd := i.atStart.WoundsIn(now.Unit, now.Full), i.atEnd.WoundsIn(now.Unit, now.Full)
	if !i.carried {
		return max(now.Wounds, atEnd)
	}
	most := i.atEnd.Full - 1
	if i.isUnbounded || now.Unit != i.atEnd.Unit {
		most = math.MaxInt32
	}
	// The fight adds only its own change, so that a rest or another fight meanwhile still counts.
	after := min(now.Wounds, most) + atEnd - atStart
	return min(max(after, 0), most)
}

// Injuries returns what a finished fight has done, given every member's roles in it.
func (d *Duel) Injuries(roles map[server.MemberID][]Participation) []Injury {
	if !d.leavesWounds() {
		return nil
	}
	var injuries []Injury
	for at, s := range d.data.Seats {
		keeps := !slices.Contains(roles[s.Author], notAccepted)
		if s.NPC {
			keeps = d.npcKeepsWounds(rules.Seat(at))
		}
		if owner, exists := d.woundOwnerOf(s); exists && keeps {
			injuries = append(injuries, d.injuryOf(s, owner))
		}
	}
	return injuries
}

func (d *Duel) injuryOf(s Seat, owner WoundOwner) Injury {
	left := s.HealthLeft
	if s.hasHitPoints() {
		left = s.HitPoints.LeftAfter(s.Sheet, s.HealthLeft)
	}
	injury := Injury{Owner: owner, atStart: s.toughness(), atEnd: s.toughness(), carried: d.carries()}
	injury.atEnd.Wounds = max(injury.atEnd.Full-max(left, 1), 0)
	injury.isUnbounded = !s.NPC && !s.hasHitPoints() && (d.data.Terms.Players.Health != nil || d.data.Terms.WoundsInHealth)
	return injury
}

func (d *Duel) leavesWounds() bool {
	switch {
	case !d.ruleSet().hasHealth || d.match.Ending() == match.Abandoned || !d.theme.doesBodilyHarm():
		return false
	case d.data.Terms.Carry != nil:
		return *d.data.Terms.Carry
	}
	return !d.isPractice() && d.data.Terms.Players.Health == nil
}

// npcKeepsWounds holds for an NPC that fought as the individual on its sheet: alone of its name, and untuned.
func (d *Duel) npcKeepsWounds(at rules.Seat) bool {
	return d.carries() && d.npcsNamed(d.data.Seats[at].SheetKey).Len() == 1 && !d.data.Terms.Fitting.changed(at)
}
