package pressure

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
)

// Effect is what a weapon or a skill does when an action wins. docs/pressure.md has the ruling for each.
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

// AllEffects lists the effects.
func AllEffects() []Effect {
	return []Effect{Brutal, Rattle, Steady, Daze, Stun, Poison, Disarm, Drain, Armour, Focus, Riposte}
}

// suits reports whether the effect can be on one of the five Actions.
func (e Effect) suits(action Action) bool {
	hits := action.attacks() || action == Counter
	switch e {
	case Brutal:
		return hits
	case Riposte:
		return !hits
	}
	return true
}

func checkEffect(action Action, effect Effect) error {
	if err := rules.CheckOneOf("an effect", effect, AllEffects()); err != nil {
		return err
	}
	if !effect.suits(action) {
		suited := slices.DeleteFunc(AllEffects(), func(e Effect) bool { return !e.suits(action) })
		return rules.CheckOneOf("an effect on "+action.String(), effect, suited)
	}
	return nil
}

// ParseEffect reads an action and its effect as people type them.
func ParseEffect(typedAction, typedEffect string) (Action, Effect, error) {
	tidy := func(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
	verb, effect := rules.Verb(tidy(typedAction)), Effect(tidy(typedEffect))
	if effect == "armor" {
		effect = Armour
	}
	if err := rules.CheckOneOf("an effect's action", verb, actionVerbs[Light:Evade+1]); err != nil {
		return NoAction, "", err
	}
	return ActionOf(verb), effect, checkEffect(ActionOf(verb), effect)
}

// Skill is an effect of the fighter's own, which stays when the weapon changes. The zero one is none.
type Skill struct {
	Name   string `json:"name"`
	On     Action `json:"on"`
	Effect Effect `json:"effect"`
}

// UnmarshalJSON reads a skill, and checks its action and its effect.
// One that is plainly another game's, such as "Stealth +4", is none: a record may have keys of its own.
func (s *Skill) UnmarshalJSON(data []byte) error {
	var in struct{ Name, On, Effect string }
	err := json.Unmarshal(data, &in)
	if in.On == "" && in.Effect == "" && !namesAnEffect(string(data)) {
		*s = Skill{}
		return nil
	}
	if err != nil {
		return errors.New(`skill must be an object such as {"name": "Crane's Beak", "on": "counter", "effect": "daze"}`)
	}
	action, effect, err := ParseEffect(in.On, in.Effect)
	if err != nil {
		return fmt.Errorf("skill: %w", err)
	}
	*s = Skill{Name: in.Name, On: action, Effect: effect}
	return nil
}

// namesAnEffect finds a skill that is written as on a sheet: "Crane's Beak, counter: daze".
func namesAnEffect(text string) bool {
	return slices.ContainsFunc(AllEffects(), func(e Effect) bool { return strings.HasSuffix(text, ": "+string(e)+`"`) })
}

func (s Skill) check() error {
	if s == (Skill{}) {
		return nil
	}
	if s.On < Light || s.On > Evade {
		return errors.New("a skill must be on light, heavy, defend, counter or evade")
	}
	return checkEffect(s.On, s.Effect)
}
