package duel

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Preset is a kind of fight from which a GM can start. It only fills in a request's options.
type Preset string

// The presets.
const (
	FormalDuelPreset   Preset = "formal"
	SingleStrikePreset Preset = "strike"
	ArgumentPreset     Preset = "argument"
	SkirmishPreset     Preset = "skirmish"
	BrawlPreset        Preset = "brawl"
	AmbushPreset       Preset = "ambush"
	GetawayPreset      Preset = "getaway"
	LastStandPreset    Preset = "stand"
	ChasePreset        Preset = "chase"
)

// Presets lists those for one player, and then those for a group.
func Presets() []Preset {
	return []Preset{
		FormalDuelPreset, SingleStrikePreset, ArgumentPreset,
		SkirmishPreset, BrawlPreset, AmbushPreset, GetawayPreset, LastStandPreset, ChasePreset,
	}
}

// IsForGroup reports whether the preset opens a lobby. Any other sets one foe on one player.
func (p Preset) IsForGroup() bool { return p.Request("").Skirmish }

// Request returns the preset's options. The preferred rule set is used only if they leave a choice.
func (p Preset) Request(preferred rules.Name) Request {
	var request Request
	switch p {
	case FormalDuelPreset:
		request.Until = new(pressure.UntilBloodied)
	case SingleStrikePreset:
		request = singleStrikeIn(preferred)
	case ArgumentPreset:
		request.Rules, request.Theme = preferred, "wits"
	case SkirmishPreset:
		request.Skirmish = true
	case BrawlPreset:
		request.Skirmish, request.Theme = true, "brawl"
	case AmbushPreset:
		request.Skirmish, request.Surprise = true, AmbushPlayers
	case GetawayPreset:
		request.Skirmish, request.Goal = true, Escape
	case LastStandPreset:
		request.Skirmish, request.Goal = true, Hold
	case ChasePreset:
		request.Skirmish, request.Goal = true, Catch
	}
	return request
}

// singleStrikeIn returns a fight that the first blow decides. Where that takes health, one round would be a draw.
func singleStrikeIn(preferred rules.Name) (request Request) {
	if set, err := ruleSetNamed(preferred); err == nil && !set.hasHealth {
		request.Rules, request.MaxRounds = preferred, new(1)
	} else {
		request.Until = new(pressure.UntilFirstBlood)
	}
	return request
}
