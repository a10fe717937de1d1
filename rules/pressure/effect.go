package pressure

import (
	"slices"

	"duelbot/rules"
)

// Effect is what a weapon or a skill does when an action wins. docs/reference/pressure.md has the ruling for each.
type Effect string

// The effects.
const (
	Brutal  Effect = "brutal"
	Rattle  Effect = "rattle"
	Steady  Effect = "steady"
	Daze    Effect = "daze"
	Stun    Effect = "stun"
	Poison  Effect = "poison"
	Disarm  Effect = "disarm"
	Drain   Effect = "drain"
	Armour  Effect = "armour"
	Focus   Effect = "focus"
	Riposte Effect = "riposte"
)

// EffectRule is all that the rules, the solver and the NPCs know of an effect.
type EffectRule struct {
	Name Effect
	// OnlyOn lists the actions that can have the effect. It is nil if all five can.
	OnlyOn []Action

	// ExtraDice is added to the dice of the hit itself. An effect with extra dice does nothing after the hit.
	ExtraDice int

	// OnFoe is set if the fields below work on the foe. Otherwise they work on the effect's user.
	OnFoe bool
	// These change Pressure or health by 1, at once. Healing stops at the health with which the fighter began.
	AddsPressure, ShedsPressure, Heals, Harms bool
	// These last beyond the round. A dazed fighter cannot read in the next round, and a stunned one loses it.
	Dazes, Stuns bool
	Marks        Marks

	// Worth is about how many points of damage the effect is worth to an NPC, where the solver is not used.
	Worth float64
	// WastedOn reports whether the effect would do nothing to the fighter whom it works on. It may be nil.
	WastedOn func(*FighterView) bool
}

// effectRules is the table of effects, in the order in which they are listed to players.
var effectRules = []EffectRule{
	{Name: Brutal, OnlyOn: []Action{Light, Heavy, Counter}, ExtraDice: 2, Worth: 1},
	{Name: Rattle, OnFoe: true, AddsPressure: true, Worth: 0.4},
	{
		Name: Steady, ShedsPressure: true, Worth: 0.3,
		WastedOn: func(user *FighterView) bool { return user.Pressure == 0 },
	},
	{Name: Daze, OnFoe: true, Dazes: true, Worth: 0.3},
	{
		Name: Stun, OnFoe: true, Stuns: true, Worth: 2,
		WastedOn: func(foe *FighterView) bool { return foe.Status == rules.Staggered },
	},
	{
		Name: Poison, OnFoe: true, Marks: Marks{Poison: 2}, Worth: 1.6,
		WastedOn: func(foe *FighterView) bool { return foe.Marks.Poison > 1 },
	},
	{Name: Disarm, OnFoe: true, Marks: Marks{Disarmed: true}, Worth: 0.6},
	{
		Name: Drain, Heals: true, Worth: 0.8,
		WastedOn: func(user *FighterView) bool { return user.Health >= user.Sheet.StartingHealth() },
	},
	{
		Name: Armour, Marks: Marks{Armoured: true}, Worth: 0.8,
		WastedOn: func(user *FighterView) bool { return user.Marks.Armoured },
	},
	{Name: Focus, Marks: Marks{Focused: true}, Worth: 0.4},
	{Name: Riposte, OnlyOn: []Action{Defend, Evade}, OnFoe: true, Harms: true, Worth: 1},
}

// noEffect is the rule of the empty Effect, which does nothing.
var noEffect EffectRule

// Rule returns the effect's entry in the table. Callers must not change it.
func (e Effect) Rule() *EffectRule {
	if e == "" {
		return &noEffect
	}
	for i := range effectRules {
		if effectRules[i].Name == e {
			return &effectRules[i]
		}
	}
	return &noEffect
}

// AllEffects lists the effects.
func AllEffects() []Effect {
	effects := make([]Effect, len(effectRules))
	for i := range effectRules {
		effects[i] = effectRules[i].Name
	}
	return effects
}

func (r *EffectRule) suits(action Action) bool {
	return r.OnlyOn == nil || slices.Contains(r.OnlyOn, action)
}

// LeavesMarks reports whether the effect leaves any Marks on a fighter.
func (r *EffectRule) LeavesMarks() bool { return r.Marks != Marks{} }

// WorthBetween returns the effect's Worth as two fighters stand: 0 if it would be wasted.
func (r *EffectRule) WorthBetween(user, foe *FighterView) float64 {
	affected := user
	if r.OnFoe {
		affected = foe
	}
	if r.WastedOn != nil && r.WastedOn(affected) {
		return 0
	}
	return r.Worth
}
