package pressure

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"duelbot/rules/lang"
)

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
		return lang.Error("invalid.skill_action")
	}
	return checkEffect(s.On, s.Effect)
}
