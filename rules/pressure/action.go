package pressure

import (
	"fmt"
	"slices"

	"duelbot/rules"
)

// Action is what a fighter does in a round.
type Action uint8

// The actions. A fighter who does not act has NoAction, the zero value.
const (
	NoAction Action = iota
	Light
	Heavy
	Defend
	Counter
	Evade
	Escape
	// Protect takes the attacks meant for an ally. It is open only in a Flank melee.
	Protect
)

// Keep is a reader's answer that leaves their action as it is.
const Keep rules.Verb = "keep"

var actionVerbs = [...]rules.Verb{"", "light", "heavy", "defend", "counter", "evade", "escape", "protect"}

// Actions lists the five actions that are always open. Escape and Protect are not among them.
func Actions() [5]Action { return [5]Action{Light, Heavy, Defend, Counter, Evade} }

// ActionOf returns the action that a verb spells, or NoAction.
func ActionOf(verb rules.Verb) Action {
	index := slices.Index(actionVerbs[:], verb)
	if index < 0 {
		return NoAction
	}
	return Action(index)
}

// Verb spells the action as a move.
func (a Action) Verb() rules.Verb { return actionVerbs[a] }

func (a Action) String() string { return string(a.Verb()) }

// MarshalText spells the action.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.Verb()), nil }

// UnmarshalText reads an action's name.
func (a *Action) UnmarshalText(text []byte) error {
	*a = ActionOf(rules.Verb(text))
	if *a == NoAction && len(text) > 0 {
		return fmt.Errorf("%.40q is not an action", text)
	}
	return nil
}

func (a Action) attacks() bool { return a == Light || a == Heavy }
func (a Action) watches() bool { return a == Defend || a == Counter }
func (a Action) blocks() bool  { return a == Defend || a == Protect }
func (a Action) evades() bool  { return a == Evade || a == Escape }

// Act is an action and the foe at whom it is aimed, or for Protect the ally.
type Act struct {
	Action Action     `json:"action"`
	Target rules.Seat `json:"target"`
}

func (a Act) aimedAt(seat rules.Seat) bool { return a.Action != NoAction && a.Target == seat }
