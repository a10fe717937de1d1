package command

import (
	"cmp"
	"context"

	"duelbot/bot/service/encounter"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// languageOption is that of /duel config. Each language is listed under its own name for itself.
func languageOption() option {
	o := choiceOption("language", "option.language", server.LanguageChoices()...)
	o.choiceLabel = func(_ lang.Language, value string) string {
		if code := lang.Code(value); code != server.AutoLanguage {
			return value + ": " + code.Vocabulary().Name
		}
		return value
	}
	return o
}

// languageInDiscord is the one that the server has in Discord's settings or, if the bot does not speak it, English.
func (in interaction) languageInDiscord() lang.Code {
	return lang.ForLocale(in.guildLocale, lang.EnglishCode)
}

// underLanguageRule returns the interaction in the language of a house rule. That is "" for auto.
func (in interaction) underLanguageRule(rule lang.Code) interaction {
	in.actor.Language = cmp.Or(rule, in.languageInDiscord())
	in.language = in.language.SwitchTo(in.actor.Language)
	return in
}

// inServersLanguage looks up the house rule. If that fails, the member is told of the failure in Discord's language.
func (r *Router) inServersLanguage(ctx context.Context, in interaction) (interaction, error) {
	if in.actor.Guild == "" {
		return in, nil
	}
	house, err := r.config.Handlers.Guilds.HouseRules(ctx, in.actor)
	return in.underLanguageRule(house.Language), err
}

// clientLanguage is that of the member's own Discord or, if the bot does not speak it, the server's.
func (in interaction) clientLanguage() lang.Language {
	return in.language.SwitchTo(lang.ForLocale(in.locale, in.actor.Language))
}

// textOrNone returns an option's text. The word for "none" in the server's language comes as the English one.
func (in interaction) textOrNone(option string) string {
	typed := text[string](in, option)
	if names.Keywords(in.actor.Language).InEnglish(typed) == encounter.None {
		return encounter.None
	}
	return typed
}
