package pressure

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// Weapon is base damage and up to two effects. Its name has no bearing on the rules.
type Weapon struct {
	Name    string  `json:"name"`
	Light   int     `json:"light"`
	Heavy   int     `json:"heavy"`
	Counter int     `json:"counter"`
	Effects Effects `json:"effects"`
}

// BaseDamage returns what a hit with an action deals, without its dice. It is 0 for one that cannot hit.
func (w *Weapon) BaseDamage(action Action) int {
	switch action {
	case Light:
		return w.Light
	case Heavy:
		return w.Heavy
	case Counter:
		return w.Counter
	}
	return 0
}

// Effects holds a weapon's effect for each action from Light to Evade, or "".
type Effects [Evade + 1]Effect

// maxEffects is how many effects a weapon can have.
const maxEffects = 2

// On returns the effect of any action, or "".
func (e *Effects) On(action Action) Effect {
	if action > Evade {
		return ""
	}
	return e[action]
}

// Add gives an action its effect, both as people type them. It does not count the effects: see Check.
func (e *Effects) Add(typedAction, typedEffect string) error {
	action, effect, err := ParseEffect(typedAction, typedEffect)
	if err != nil {
		return lang.Error("invalid.in_effects", lang.Cause("Cause", err))
	}
	if e[action] != "" {
		return lang.Error("invalid.two_effects_on_action", lang.Part("Action", actionName(action.Verb())))
	}
	e[action] = effect
	return nil
}

// Check returns an error if a weapon cannot have these effects.
func (e Effects) Check() error {
	count := 0
	for action, effect := range e {
		if effect == "" {
			continue
		}
		if err := checkEffect(Action(action), effect); err != nil {
			return lang.Error("invalid.in_effects", lang.Cause("Cause", err))
		}
		count++
	}
	if count > maxEffects {
		return lang.Error("invalid.too_many_effects")
	}
	return nil
}

// String spells the effects as a sheet does: "heavy: daze, evade: steady", or "none".
func (e Effects) String() string {
	var parts []string
	for _, action := range Actions() {
		if e[action] != "" {
			parts = append(parts, fmt.Sprintf("%s: %s", action, e[action]))
		}
	}
	if parts == nil {
		return "none"
	}
	return strings.Join(parts, ", ")
}

// MarshalJSON writes an object from action to effect.
func (e Effects) MarshalJSON() ([]byte, error) {
	byVerb := map[rules.Verb]Effect{}
	for _, action := range Actions() {
		if e[action] != "" {
			byVerb[action.Verb()] = e[action]
		}
	}
	return json.Marshal(byVerb)
}

// UnmarshalJSON replaces the effects by those of an object from action to effect.
func (e *Effects) UnmarshalJSON(data []byte) error {
	var byVerb map[string]string
	if json.Unmarshal(data, &byVerb) != nil {
		return errors.New(`effects must be an object such as {"heavy": "daze"}`)
	}
	*e = Effects{}
	for _, verb := range slices.Sorted(maps.Keys(byVerb)) {
		if err := e.Add(verb, byVerb[verb]); err != nil {
			return err
		}
	}
	return nil
}
