package command

import (
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

// sizeOf returns how many of a command's 8,000 characters a part of it takes, and checks each text's own limit.
func sizeOf(t *testing.T, part *discordgo.ApplicationCommandOption) int {
	t.Helper()
	texts := []string{part.Name, part.Description}
	for _, choice := range part.Choices {
		texts = append(texts, choice.Name, fmt.Sprint(choice.Value))
	}
	size := 0
	for _, text := range texts {
		if markdown.Length(text) > 100 {
			t.Errorf("%s has a text of %d characters: %s", part.Name, markdown.Length(text), lang.FromPseudo(text))
		}
		size += markdown.Length(text)
	}
	for _, option := range part.Options {
		size += sizeOf(t, option)
	}
	return size
}

func TestTheCommandsFitDiscordsLimitsInALongerLanguage(t *testing.T) {
	const limit, forLaterOptions = 8000, 200
	for _, command := range new(Handlers).Definitions(lang.Pseudo()) {
		whole := discordgo.ApplicationCommandOption{Name: command.Name, Description: command.Description, Options: command.Options}
		if size := sizeOf(t, &whole); size > limit-forLaterOptions {
			t.Errorf("/%s takes %d characters", command.Name, size)
		}
	}
}
