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
			lang.Choices("Allowed", phrasesOf(allowed, actionName)...), lang.Text("Typed", fmt.Sprintf("%.40q", verb)))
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

// Name returns the effect's name, which can be typed in any language that shows it.
func (e Effect) Name() lang.Phrase { return lang.New(lang.KeyOf("effect.name", e)) }

func actionName(verb rules.Verb) lang.Phrase { return lang.New(lang.KeyOf("invalid.action", verb)) }

func phrasesOf[Word ~string](words []Word, phraseOf func(Word) lang.Phrase) (phrases []lang.Phrase) {
	for _, word := range words {
		phrases = append(phrases, phraseOf(word))
	}
	return phrases
}

func tidyWord(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// checkEffect returns an error if the effect is unknown, or cannot be on the action.
func checkEffect(action Action, effect Effect) error {
	if !slices.Contains(AllEffects(), effect) {
		return lang.Error("invalid.unknown_effect",
			lang.Choices("Allowed", phrasesOf(AllEffects(), Effect.Name)...),
			lang.Text("Typed", fmt.Sprintf("%.40q", effect)))
	}
	if !effect.Rule().suits(action) {
		suited := slices.DeleteFunc(AllEffects(), func(e Effect) bool { return !e.Rule().suits(action) })
		return lang.Error("invalid.effect_on_wrong_action", lang.Part("Action", actionName(action.Verb())),
			lang.Choices("Allowed", phrasesOf(suited, Effect.Name)...), lang.Part("Effect", effect.Name()))
	}
	return nil
}
