package duel

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
)

// A saved sheet can have hit points typed in as its health. Its fight would drag on, so whoever starts that
// is offered to take them as hit points, until something has happened in it.

// MistakenSheet is a saved sheet whose health is now taken as hit points.
type MistakenSheet struct {
	ID   sheet.ID
	Name string
	// Health is as the fighter was seated. The sheet may have been changed since.
	Health int
}

// likelyHitPoints returns the fighters whose health a member is offered to take as hit points.
func (d *Duel) likelyHitPoints(who participant) rules.Seats {
	if !d.mayRescale(who) {
		return 0
	}
	known := d.players() | d.npcs()&^d.veiled()
	if d.seesVeiledSheets(who) {
		known |= d.veiled()
	}
	if !d.wouldDragOn(known) {
		return 0
	}
	// An ogre of 59 came from the same book as a goblin of 7. But each player has typed in their own number.
	house := d.data.Terms.Sheet.Health
	return d.mistakenAmong(known&d.players(), 2*house) | d.mistakenAmong(known&d.npcs(), house) |
		known&d.improvisedWithHitPoints()
}

// improvisedWithHitPoints returns the NPCs whose npc_health looks like hit points, if the players have those.
func (d *Duel) improvisedWithHitPoints() rules.Seats {
	return d.seatsWhere(func(s *Seat) bool {
		isHigh := s.Overrides.Health != nil && sheet.LooksLikeHitPoints(*s.Overrides.Health, d.data.Terms.Sheet.Health)
		return isHigh && !s.hasHitPoints() && d.data.Terms.Scale.FromPlayers
	})
}

// mayRescale keeps a player from changing the numbers to which another has agreed.
func (d *Duel) mayRescale(who participant) bool {
	if !who.starter || !d.ruleSet().hasHealth || d.Ended() || d.begun() && !d.isUntouched() {
		return false
	}
	return who.gm || d.data.Phase == Pending || d.played() == who.seats
}

// wouldDragOn reports whether every side has a fighter of very high health, or one of them meets scaled hit points.
func (d *Duel) wouldDragOn(known rules.Seats) bool {
	terms := d.data.Terms
	if terms.Options.IsSingleStrike() || terms.Options.Until == pressure.UntilFirstBlood {
		return false
	}
	tough := known & d.seatsWhere(func(s *Seat) bool {
		return !s.hasHitPoints() && sheet.LooksLikeHitPoints(s.Sheet.Health, terms.Sheet.Health)
	})
	if terms.Difficulty != "" {
		return tough&d.players() != 0 // The NPCs are made a match for the players, whatever they came with.
	}
	if tough != 0 && known&d.seatsWhere(func(s *Seat) bool { return s.hasHitPoints() }) != 0 {
		return true
	}
	return !slices.ContainsFunc(d.data.Seats, func(s Seat) bool { return d.onSide(s.Side)&tough == 0 })
}

// mistakenAmong returns those of a group whose saved sheet is above some health, if one of them looks like hit points.
func (d *Duel) mistakenAmong(group rules.Seats, above int) (mistaken rules.Seats) {
	highest := 0
	for at := range group.All() {
		s, health := d.data.Seats[at], d.sheetBeforeFitting(at).Health
		if s.savedSheet() != 0 && !s.hasHitPoints() && d.healthGivenTo(s) == nil && health > above {
			mistaken, highest = mistaken.With(at), max(highest, health)
		}
	}
	if !sheet.LooksLikeHitPoints(highest, d.data.Terms.Sheet.Health) {
		return 0
	}
	return mistaken
}

// savedSheet returns the sheet that the fighter was made from, even as one of several copies, or 0.
func (s Seat) savedSheet() sheet.ID { return cmp.Or(s.SheetID, s.Overrides.Of) }

// TuningInHitPoints returns what must be tuned before TakeAsHitPoints, or nil if nothing must.
// It changes the duel, which must then be dropped.
func (d *Duel) TuningInHitPoints(actor server.Actor) (*sim.Tuning, error) {
	hasFitting := d.data.Terms.Fitting != nil
	if _, err := d.rescale(actor); err != nil || !hasFitting {
		return nil, err
	}
	tuning, err := d.Simulation()
	return &tuning, err
}

// TakeAsHitPoints scales the fight as if the sheets that were offered had hit points, and returns those sheets.
// A fight that was fitted to a difficulty needs its TuningInHitPoints tuned.
func (d *Duel) TakeAsHitPoints(call Call, tuned sim.Tuned) ([]MistakenSheet, error) {
	hadBegun := d.begun()
	mistaken, err := d.rescale(call.Actor)
	switch {
	case err != nil:
		return nil, err
	case !hadBegun:
		d.editCard(call)
		return mistaken, nil
	}
	if err := d.beginAgain(call, tuned); err != nil {
		return nil, err
	}
	return mistaken, d.sealChoicesAgain(call, rules.NoSeat)
}

// rescale takes back the match and any fitting, and gives the fighters their hit points.
func (d *Duel) rescale(actor server.Actor) (mistaken []MistakenSheet, err error) {
	if err := d.Allow(actor, ToTakeAsHitPoints); err != nil {
		return nil, err
	}
	seats := d.likelyHitPoints(d.participantOf(actor))
	if d.begun() {
		d.dropMatch()
	}
	d.dropFitting()
	for at := range seats.All() {
		s := &d.data.Seats[at]
		s.HitPoints = sheet.HitPoints{Full: s.Sheet.Health, Wounds: s.Sheet.Wounds, FleesAt: s.FleesAt}
		s.Overrides.AsHitPoints = s.Overrides.Health != nil
		isListed := slices.ContainsFunc(mistaken, func(m MistakenSheet) bool { return m.ID == s.savedSheet() })
		if !isListed && !s.Overrides.AsHitPoints {
			name := WithoutNumber(s.Name, s.SheetKey)
			mistaken = append(mistaken, MistakenSheet{ID: s.savedSheet(), Name: name, Health: s.Sheet.Health})
		}
	}
	d.scaleEveryone()
	return mistaken, nil
}

func (d *Duel) allowTakingAsHitPoints(who participant) error {
	if d.likelyHitPoints(who) == 0 {
		return refusal.TooLateToScale
	}
	return nil
}

// refuseHitPointsAsHealth catches a GM who sets a scaled fighter's health to what they have left in their own game.
func (d *Duel) refuseHitPointsAsHealth(actor server.Actor, at rules.Seat, amount Amount) error {
	s := &d.data.Seats[at]
	isKnown := !s.Veiled || d.data.GM == actor.ID
	isHigh := amount.Value > s.Sheet.Health && sheet.LooksLikeHitPoints(amount.Value, d.data.Terms.Sheet.Health)
	if amount.Stat != rules.HealthStat || !s.hasHitPoints() || !isKnown || !isHigh {
		return nil
	}
	own := sheet.Scale{HitPoints: s.HitPoints.Full, Health: s.Sheet.Health}
	return refusal.HitPointsAsHealth.With(lang.Text("Fighter", s.Name), lang.Number("Full", own.HitPoints),
		lang.Number("Health", own.Health), lang.Number("Typed", amount.Value),
		lang.Number("Meant", own.HealthOf(amount.Value, true)))
}
