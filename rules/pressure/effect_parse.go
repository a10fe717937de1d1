package pressure

import (
	"slices"
	"strings"

	"duelbot/rules"
)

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

// checkEffect returns an error if the effect is unknown, or cannot be on the action.
func checkEffect(action Action, effect Effect) error {
	if err := rules.CheckOneOf("an effect", effect, AllEffects()); err != nil {
		return err
	}
	if !effect.Rule().suits(action) {
		suited := slices.DeleteFunc(AllEffects(), func(e Effect) bool { return !e.Rule().suits(action) })
		return rules.CheckOneOf("an effect on "+action.String(), effect, suited)
	}
	return nil
}
