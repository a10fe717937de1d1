package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/sheet"
)

// A fight is always played in health. This file scales the fighters who come with hit points, and tells of them.

func (s Seat) hasHitPoints() bool { return s.HitPoints.Full > 0 }

// startingHitPoints returns those with which a fighter enters the duel, if they have any and it has a use for them.
func (d *Duel) startingHitPoints(fighter sheet.Fighter) sheet.HitPoints {
	if !d.ruleSet().hasHealth {
		return sheet.HitPoints{}
	}
	fighter.Sheet = d.wounded(fighter.Sheet, fighter.Wounds)
	return fighter.HitPoints()
}

// scaleEveryone follows each change of the fighters before the fight starts, since the scale depends on them all.
func (d *Duel) scaleEveryone() {
	d.data.Terms.Scale = d.scaleOfSeats()
	d.scaleFrom(0)
}

// scaleLatecomers gives their health to the fighters from a seat on. They get the scale that the fight began with,
// unless it had none. Nor does a player get one that was made for NPCs, which could give them ten times the usual.
func (d *Duel) scaleLatecomers(first int) {
	current, fresh := d.data.Terms.Scale, d.scaleOfSeats()
	if current == (sheet.Scale{}) || fresh.FromPlayers && !current.FromPlayers {
		d.data.Terms.Scale = fresh
	}
	d.scaleFrom(first)
}

func (d *Duel) scaleOfSeats() sheet.Scale {
	var players, npcs []int
	var counted []sheet.ID
	for _, s := range d.data.Seats {
		switch {
		case !s.hasHitPoints():
		case !s.NPC:
			players = append(players, s.HitPoints.Full)
		case s.Overrides.Of == 0 || !slices.Contains(counted, s.Overrides.Of):
			npcs, counted = append(npcs, s.HitPoints.Full), append(counted, s.Overrides.Of)
		}
	}
	return sheet.ScaleFor(players, npcs, d.data.Terms.Sheet.Health)
}

func (d *Duel) scaleFrom(first int) {
	for at := first; at < len(d.data.Seats); at++ {
		if s := &d.data.Seats[at]; s.hasHitPoints() {
			s.Sheet.Health = rules.GivenOr(d.healthGivenTo(*s), d.data.Terms.Scale.HealthOf(s.HitPoints.Full, s.NPC))
			s.Sheet.Wounds, s.FleesAt = s.HitPoints.WoundsAndFleesAt(s.Sheet.Health)
		}
	}
}

// healthGivenTo returns the health that a command has given a fighter in place of their own, or nil.
func (d *Duel) healthGivenTo(s Seat) *int {
	switch {
	case !s.NPC:
		return d.data.Terms.Players.Health
	case s.Overrides.AsHitPoints:
		return nil
	}
	return s.Overrides.Health
}

// ScaledHitPoints is a fighter's part in a duel, in their own game's terms.
type ScaledHitPoints struct {
	// AtStart is what they came with, and AsHealth what that was scaled to, before any difficulty.
	AtStart, AsHealth sheet.Toughness
	// Left is set once the duel is finished, unless its theme does no bodily harm.
	Left *int
}

// hitPointsOf returns nil for a fighter whose sheet has health.
func (d *Duel) hitPointsOf(at rules.Seat) *ScaledHitPoints {
	s := &d.data.Seats[at]
	if !s.hasHitPoints() {
		return nil
	}
	scaled := sheet.Fighter{Sheet: d.sheetBeforeFitting(at)}
	seen := ScaledHitPoints{AtStart: s.HitPoints.Toughness(), AsHealth: scaled.Toughness()}
	if d.data.Phase == Finished && d.theme.doesBodilyHarm() {
		seen.Left = new(s.HitPoints.LeftAfter(s.Sheet, s.HealthLeft))
	}
	return &seen
}

// hitPointsResults lists what a finished duel has cost each fighter, for its record.
func (d *Duel) hitPointsResults() (results []match.HitPointsResult) {
	for at := range rules.Seat(len(d.data.Seats)) {
		if seen := d.hitPointsOf(at); seen != nil && seen.Left != nil {
			change := rules.Change{From: seen.AtStart.Left(), To: *seen.Left}
			results = append(results, match.HitPointsResult{Seat: at, Full: seen.AtStart.Full, Change: change})
		}
	}
	return results
}

// scaleKnownTo returns the zero scale to an audience from whom it would tell of the NPCs' hit points.
func (d *Duel) scaleKnownTo(audience rules.Audience) sheet.Scale {
	if scale := d.data.Terms.Scale; scale.FromPlayers || audience.GM {
		return scale
	}
	return sheet.Scale{}
}
