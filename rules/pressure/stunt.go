package pressure

import (
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// Stunt is a GM's ruling that gives a fighter a lasting effect, or cures them of it.
type Stunt struct {
	Effect Effect `json:"effect"`
	Cure   bool   `json:"cure,omitempty"`
}

// EffectSet is a stunt that a GM has ruled on a fighter. It is public, like the effects themselves.
type EffectSet struct {
	Seat rules.Seat `json:"seat"`
	Stunt
}

// Kind implements rules.Event.
func (EffectSet) Kind() rules.EventKind { return "effect_set" }

// LastingEffects lists the effects that stay on a fighter, and so can be given and cured.
func LastingEffects() []Effect {
	return slices.DeleteFunc(AllEffects(), func(effect Effect) bool {
		rule := effect.Rule()
		return !rule.Dazes && !rule.Stuns && !rule.LeavesMarks()
	})
}

// AllStunts lists the stunts that give an effect, and then the cures.
func AllStunts() []Stunt {
	var stunts []Stunt
	for _, cure := range []bool{false, true} {
		for _, effect := range LastingEffects() {
			stunts = append(stunts, Stunt{Effect: effect, Cure: cure})
		}
	}
	return stunts
}

const curePrefix = "cure "

// String spells the stunt as a GM picks it, such as "daze" or "cure daze".
func (s Stunt) String() string {
	if s.Cure {
		return curePrefix + string(s.Effect)
	}
	return string(s.Effect)
}

// ParseStunt reads what String writes.
func ParseStunt(typed string) (Stunt, error) {
	effect, cure := strings.CutPrefix(tidyWord(typed), curePrefix)
	stunt := Stunt{Effect: EffectNamed(effect), Cure: cure}
	return stunt, stunt.check()
}

func (s Stunt) check() error { return rules.CheckOneOf("effect", s.Effect, LastingEffects()) }

// ApplyStunt gives or cures an effect in a pressure match, and reopens the round's choice.
// Unlike a weapon's effect, it holds from the round that is being chosen.
func ApplyStunt(match rules.State, seat rules.Seat, stunt Stunt) (rules.State, rules.Event, error) {
	if err := stunt.check(); err != nil {
		return match, nil, err
	}
	next := match.(*state).reopened()
	f := &next.Fighters[seat]
	if !f.Status.InFight() {
		return match, nil, lang.Error("stunt.invalid.fighter_is_out")
	}
	switch rule := stunt.Effect.Rule(); {
	case rule.Dazes:
		f.Dazed = !stunt.Cure
	case rule.Stuns && stunt.Cure:
		f.Status = rules.Fighting
	case rule.Stuns:
		// Whoever is staggered aims at nobody, so at distance they would be out of everyone's reach.
		f.Status, f.Distant = rules.Staggered, false
	case stunt.Cure:
		f.Marks = f.Marks.without(rule.Marks)
	default:
		f.Marks = f.Marks.With(rule.Marks)
	}
	return next, EffectSet{Seat: seat, Stunt: stunt}, nil
}

// Has reports whether a lasting effect is on the fighter. Any stagger counts as a stun.
func (f *FighterView) Has(effect Effect) bool {
	switch rule := effect.Rule(); {
	case rule.Dazes:
		return f.Dazed
	case rule.Stuns:
		return f.Status == rules.Staggered
	default:
		return f.Marks.Overlap(rule.Marks)
	}
}

// IsChangedBy reports whether a stunt would make a difference to the fighter. A poison that is wearing off starts anew.
func (f *FighterView) IsChangedBy(stunt Stunt) bool {
	if stunt.Cure {
		return f.Has(stunt.Effect)
	}
	return !f.Has(stunt.Effect) || f.Marks.With(stunt.Effect.Rule().Marks) != f.Marks
}
