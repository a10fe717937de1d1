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
func (d *Duel) SetWounds(now map[WoundOwner]int) {
	d.currentWounds = now
	if d.inLobby() {
		d.takeCurrentWounds()
	}
}

// takeCurrentWounds reports whether it has changed a sheet. It leaves alone one that was fitted to a difficulty.
func (d *Duel) takeCurrentWounds() (changed bool) {
	for at, s := range d.data.Seats {
		owner, _ := d.woundOwnerOf(s)
		wounds, known := d.currentWounds[owner]
		sheet := d.wounded(s.Sheet, wounds)
		if known && sheet != s.Sheet && !d.data.Terms.Fitting.changed(rules.Seat(at)) {
			d.data.Seats[at].Sheet = sheet
			changed = true
		}
	}
	return changed
}

// restartFromCurrentWounds begins a challenge's match again if someone has rested, or been hurt, while it awaited
// its answer. The choices that were sealed stand. If a GM has stepped in meanwhile, the fight has started already.
func (d *Duel) restartFromCurrentWounds(call Call) error {
	untouched := d.data.Step == 1 && d.data.StateSeq == d.data.StepSeq
	if !untouched || !d.takeCurrentWounds() {
		return nil
	}
	for _, row := range d.loaded.stepLog {
		d.changes.Undone = append(d.changes.Undone, row.Seq)
	}
	d.data.Step = 0
	if err := d.beginMatch(call); err != nil {
		return err
	}
	for _, row := range d.loaded.stepLog[1:] {
		choice, err := d.entryOf(row)
		if err != nil {
			return err
		}
		if err := d.apply(Call{Actor: server.Actor{Interaction: row.Interaction}, Now: call.Now}, choice); err != nil {
			return err
		}
	}
	return nil
}

// Injury is what a finished fight did to someone who keeps wounds.
type Injury struct {
	Owner WoundOwner
	// atStart and atEnd are the wounds with which they entered the fight, and left it.
	atStart, atEnd int
	// most is the wounds that leave them 1 health.
	most    int
	carried bool
}

// WoundsAfter returns the wounds that the owner is left with, given those that they have now.
func (i Injury) WoundsAfter(now int) int {
	if !i.carried {
		return max(now, i.atEnd)
	}
	// The fight adds only its own change, so that a rest or another fight meanwhile still counts.
	after := min(now, i.most) + i.atEnd - i.atStart
	return min(max(after, 0), i.most)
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
	injury := Injury{
		Owner:   owner,
		atStart: s.Sheet.Wounds,
		atEnd:   max(s.Sheet.Health-max(s.HealthLeft, 1), 0),
		most:    s.Sheet.Health - 1,
		carried: d.carries(),
	}
	if !s.NPC && (d.data.Terms.Players.Health != nil || d.data.Terms.WoundsInHealth) {
		// The seat does not have their own health. Whoever reads the wounds cuts them to fit that.
		injury.most = math.MaxInt32
	}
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
