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
}

var stockWeapons = []Weapon{
	{"sword", 1, 2, 2, Effects{}},
	{"maul", 1, 3, 1, Effects{Heavy: Daze}},
	{"rapier", 2, 1, 3, Effects{Heavy: Steady}},
	{"dagger", 2, 1, 1, Effects{Heavy: Brutal}},
	{"spear", 1, 1, 3, Effects{Heavy: Daze, Defend: Rattle}},
	{"shield", 1, 2, 1, Effects{Defend: Daze}},
	{"flail", 0, 3, 2, Effects{Light: Brutal}},
}

// StockWeapons lists the stock weapons, the default first.
func StockWeapons() []Weapon { return slices.Clone(stockWeapons) }

// WeaponNamed returns the stock weapon of that name, or else a sword by that name.
func WeaponNamed(name string) Weapon {
	for _, stock := range stockWeapons {
		if strings.EqualFold(stock.Name, name) {
			return stock
		}
	}
	sword := stockWeapons[0]
	sword.Name = name
	return sword
}

func (w *Weapon) baseDamage(action Action) int {
	switch action {
	case Light:
		return w.Light
	case Heavy:
		return w.Heavy
	default:
		return w.Counter
	}
}

// Effect is what a weapon does when an action wins.
type Effect string

// The effects.
const (
	Brutal Effect = "brutal"
	Rattle Effect = "rattle"
	Steady Effect = "steady"
	Daze   Effect = "daze"
)

// Effects holds a weapon's effect for each action from Light to Counter, or "".
type Effects [Counter + 1]Effect

// Put gives an action its effect.
func (e *Effects) Put(verb rules.Verb, effect Effect) error {
	if err := rules.CheckOneOf("an action in effects", verb, actionVerbs[Light:Counter+1]); err != nil {
		return err
	}
	action := ActionOf(verb)
	if e[action] != "" {
		return fmt.Errorf("effects has two for %s, and an action takes only one", action)
	}
	e[action] = effect
	return checkEffect(action, effect)
}

// Check returns an error if a weapon cannot have these effects.
func (e *Effects) Check() error {
	count := 0
	for action, effect := range e {
		if effect == "" {
			continue
		}
		if err := checkEffect(Action(action), effect); err != nil {
			return err
		}
		count++
	}
	if count > 2 {
		return errors.New("effects may name two actions at most")
	}
	return nil
}

func checkEffect(action Action, effect Effect) error {
	allowed := []Effect{Brutal, Rattle, Steady, Daze}
	if action == Defend {
		allowed = allowed[1:]
	}
	return rules.CheckOneOf("effects: "+action.String(), effect, allowed)
}

// String spells the effects as a sheet does: "heavy: daze, defend: rattle", or "none".
func (e Effects) String() string {
	var parts []string
	for action, effect := range e {
		if effect != "" {
			parts = append(parts, fmt.Sprintf("%s: %s", Action(action), effect))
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
	for action, effect := range e {
		if effect != "" {
			byVerb[Action(action).Verb()] = effect
		}
	}
	return json.Marshal(byVerb)
}

// UnmarshalJSON reads an object from action to effect.
func (e *Effects) UnmarshalJSON(data []byte) error {
	var byVerb map[rules.Verb]Effect
	if json.Unmarshal(data, &byVerb) != nil {
		return errors.New(`effects must be an object such as {"heavy": "daze"}`)
	}
	*e = Effects{}
	for _, verb := range slices.Sorted(maps.Keys(byVerb)) {
		if err := e.Put(verb, byVerb[verb]); err != nil {
			return err
		}
	}
	return nil
}
