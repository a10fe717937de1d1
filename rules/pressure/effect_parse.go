package pressure

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// ParseEffect reads an action and its effect as people type them.
func ParseEffect(typedAction, typedEffect string) (Action, Effect, error) {
	verb, effect := rules.Verb(tidyWord(typedAction)), EffectNamed(typedEffect)
	if allowed := actionVerbs[Light : Evade+1]; !slices.Contains(allowed, verb) {
		return NoAction, "", lang.Error("invalid.effect_action",
			lang.Text("Allowed", rules.JoinWords(allowed)), lang.Text("Typed", fmt.Sprintf("%.40q", verb)))
	}
	return ActionOf(verb), effect, checkEffect(ActionOf(verb), effect)
}

// EffectNamed reads an effect's name as people type it. It does not check that there is such an effect.
func EffectNamed(typed string) Effect {
	if effect := Effect(tidyWord(typed)); effect != "armor" {
		return effect
	}
	return Armour
}

func tidyWord(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// checkEffect returns an error if the effect is unknown, or cannot be on the action.
func checkEffect(action Action, effect Effect) error {
	if !slices.Contains(AllEffects(), effect) {
		return lang.Error("invalid.unknown_effect",
			lang.Text("Allowed", rules.JoinWords(AllEffects())), lang.Text("Typed", fmt.Sprintf("%.40q", effect)))
	}
	if !effect.Rule().suits(action) {
		suited := slices.DeleteFunc(AllEffects(), func(e Effect) bool { return !e.Rule().suits(action) })
		return lang.Error("invalid.effect_on_wrong_action", lang.Text("Action", string(action.Verb())),
			lang.Text("Allowed", rules.JoinWords(suited)), lang.Text("Typed", fmt.Sprintf("%q", effect)))
	}
	return nil
}
