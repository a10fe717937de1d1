package command

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/text/markdown"
)

// sizeOf returns how many of a command's 8,000 characters a part of it takes, and checks each text's own limit.
// Discord counts the longest version of each text.
func sizeOf(t *testing.T, part *discordgo.ApplicationCommandOption) int {
	t.Helper()
	size := 0
	count := func(english string, translated map[discordgo.Locale]string) {
		longest := 0
		for _, text := range append(slices.Collect(maps.Values(translated)), english) {
			if longest = max(longest, markdown.Length(text)); markdown.Length(text) > 100 {
				t.Errorf("%s has a text of %d characters: %s", part.Name, markdown.Length(text), text)
			}
		}
		size += longest
	}
	count(part.Name, nil)
	count(part.Description, part.DescriptionLocalizations)
	for _, choice := range part.Choices {
		count(choice.Name, choice.NameLocalizations)
		count(fmt.Sprint(choice.Value), nil)
	}
	for _, option := range part.Options {
		size += sizeOf(t, option)
	}
	return size
}

func TestTheCommandsFitDiscordsLimitsInEveryLanguage(t *testing.T) {
	for _, command := range new(Handlers).Definitions() {
		whole := discordgo.ApplicationCommandOption{Name: command.Name, Description: command.Description, Options: command.Options}
		if command.DescriptionLocalizations != nil {
			whole.DescriptionLocalizations = *command.DescriptionLocalizations
		}
		size := sizeOf(t, &whole)
		if t.Logf("/%s takes %d characters", command.Name, size); size > 8000 {
			t.Errorf("/%s is over the limit", command.Name)
		}
	}
}
