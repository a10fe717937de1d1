package pressure

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"duelbot/rules"
)

// Weapon is base damage and up to two effects. Its name is only a name.
type Weapon struct {
	Name    string  `json:"name"`
	Light   int     `json:"light"`
	Heavy   int     `json:"heavy"`
	Counter int     `json:"counter"`
	Effects Effects `json:"effects"`
	// OnEvade is the effect for which Effects has no room. In JSON it is among the others.
	OnEvade Effect `json:"-"`
}

// mostEffects is how many a weapon can have.
const mostEffects = 2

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

// EffectOn returns the weapon's effect for an action, or "".
func (w Weapon) EffectOn(action Action) Effect {
	switch {
	case action == Evade:
		return w.OnEvade
	case int(action) < len(w.Effects):
		return w.Effects[action]
	}
	return ""
}

// AddEffect gives an action its effect, both as people type them. It does not count the effects: see CheckEffects.
func (w *Weapon) AddEffect(typedAction, typedEffect string) error {
	action, effect, err := ParseEffect(typedAction, typedEffect)
	if err != nil {
		return fmt.Errorf("effects: %w", err)
	}
	return w.put(action, effect)
}

func (w *Weapon) put(action Action, effect Effect) error {
	switch {
	case w.EffectOn(action) != "":
		return fmt.Errorf("effects has two for %s, and an action takes only one", action)
	case action == Evade:
		w.OnEvade = effect
	default:
		w.Effects[action] = effect
	}
	return checkEffect(action, effect)
}

// CheckEffects returns an error if a weapon cannot have the effects that this one has.
func (w Weapon) CheckEffects() error {
	count := 0
	for action := range Evade + 1 {
		effect := w.EffectOn(action)
		if effect == "" {
			continue
		}
		if err := checkEffect(action, effect); err != nil {
			return fmt.Errorf("effects: %w", err)
		}
		count++
	}
	if count > mostEffects {
		return errors.New("effects may name two actions at most")
	}
	return nil
}

// SpellEffects spells the effects as a sheet does: "heavy: daze, evade: steady", or "none".
func (w Weapon) SpellEffects() string {
	var parts []string
	for _, action := range Actions() {
		if effect := w.EffectOn(action); effect != "" {
			parts = append(parts, fmt.Sprintf("%s: %s", action, effect))
		}
	}
	if parts == nil {
		return "none"
	}
	return strings.Join(parts, ", ")
}

func (w Weapon) effectsByVerb() map[rules.Verb]Effect {
	byVerb := map[rules.Verb]Effect{}
	for _, action := range Actions() {
		if effect := w.EffectOn(action); effect != "" {
			byVerb[action.Verb()] = effect
		}
	}
	return byVerb
}

// weaponKeys is a Weapon without its methods, so that they can have encoding/json do all but the effects.
type weaponKeys Weapon

// MarshalJSON writes all of the effects under one key.
func (w Weapon) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		weaponKeys
		Effects map[rules.Verb]Effect `json:"effects"`
	}{weaponKeys(w), w.effectsByVerb()})
}

// UnmarshalJSON reads what MarshalJSON writes. A key that is left out keeps its value.
func (w *Weapon) UnmarshalJSON(data []byte) error {
	in := struct {
		weaponKeys
		Effects json.RawMessage `json:"effects"`
	}{weaponKeys: weaponKeys(*w)}
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	*w = Weapon(in.weaponKeys)
	if in.Effects == nil {
		return nil
	}
	byVerb, err := decodeEffects(in.Effects)
	if err != nil {
		return err
	}
	w.Effects, w.OnEvade = Effects{}, ""
	for _, verb := range slices.Sorted(maps.Keys(byVerb)) {
		if err := w.AddEffect(verb, byVerb[verb]); err != nil {
			return err
		}
	}
	return nil
}
