package sheet

import (
	"slices"

	"duelbot/rules/match"
)

// Scale says how many hit points stand for how much health in one fight. The zero one is that of a fight without any.
type Scale struct {
	HitPoints int `json:"hit_points"`
	Health    int `json:"health"`
	// FromPlayers is set if it comes from the players' hit points. Otherwise it comes from the NPCs', which are a secret.
	FromPlayers bool `json:"from_players,omitempty"`
}

const (
	// NPCs with no more than fewHitPoints are weak in their own game too, and so are not scaled to an even match.
	fewHitPoints = 12
	// No player falls to the first blow, however frail they are beside the others.
	leastPlayersHealth = 3
)

// ScaleFor takes the hit points of those who have them, with the copies of an NPC counted once.
// It gives the average player the house health or, if no player has hit points, the average NPC.
func ScaleFor(players, npcs []int, houseHealth int) Scale {
	counted := players
	if len(players) == 0 {
		counted = npcs
	}
	if len(counted) == 0 {
		return Scale{}
	}
	scale := Scale{Health: len(counted) * houseHealth, FromPlayers: len(players) > 0}
	for _, hitPoints := range counted {
		scale.HitPoints += hitPoints
	}
	if scale.HitPoints < scale.Health || !scale.FromPlayers && slices.Max(npcs) <= fewHitPoints {
		scale.HitPoints, scale.Health = 1, 1
	}
	return scale
}

// HealthOf returns the health with which a fighter of so many hit points fights.
func (s Scale) HealthOf(hitPoints int, isNPC bool) int {
	least := leastPlayersHealth
	if isNPC {
		least = 1
	}
	return max(inProportion(hitPoints, s.HitPoints, s.Health), least)
}

// HitPoints is what a fighter brings to a fight, in their own game's terms. It is zero for a sheet with health.
type HitPoints struct {
	Full    int `json:"full"`
	Wounds  int `json:"wounds,omitempty"`
	FleesAt int `json:"flees_at,omitempty"`
}

// HitPoints returns the fighter's, or the zero value if the sheet has health.
func (f Fighter) HitPoints() HitPoints {
	if f.Unit != InHitPoints {
		return HitPoints{}
	}
	return HitPoints{Full: f.Health, Wounds: f.Wounds, FleesAt: f.FleesAt}
}

// Toughness returns them with their unit.
func (h HitPoints) Toughness() Toughness {
	return Toughness{Unit: InHitPoints, Full: h.Full, Wounds: h.Wounds}
}

// WoundsAndFleesAt returns those, in health, of a fighter whose hit points have become this much health.
func (h HitPoints) WoundsAndFleesAt(health int) (wounds, fleesAt int) {
	return h.Toughness().WoundsIn(InHealth, health), fleesAtOf(h.FleesAt, h.Full, health)
}

// LeftAfter returns the hit points of a fighter who fought with these numbers, and has this much health left.
// Whoever was not hurt loses none, and whoever is still standing keeps at least 1.
func (h HitPoints) LeftAfter(foughtWith match.Sheet, healthLeft int) int {
	before := h.Full - h.Wounds
	inLine := h.Full - inProportion(max(foughtWith.Health-healthLeft, 0), foughtWith.Health, h.Full)
	switch {
	case healthLeft == 0:
		return 0
	case healthLeft < foughtWith.StartingHealth():
		return max(min(inLine, before), 1)
	case healthLeft > foughtWith.StartingHealth():
		return max(inLine, before)
	}
	return before
}
