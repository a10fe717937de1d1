package command

import (
	"context"
	"regexp"
	"strings"

	"duelbot/bot/render"
)

// Discord's client sometimes sends the label of a suggestion that was picked, in place of its value.

// labelDetails finds what a label has after the name that it begins with, such as ": Six-guns" or " [3] · health 4".
// A label without any is its own value, or a name that its command finds anyway.
var labelDetails = regexp.MustCompile(`( \[\d+\])? · .*|:.*`)

// readingLabels returns the route's handler, with each such label turned into its value first.
func (r route) readingLabels() handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		for _, o := range r.options {
			if given := in.options[o.Name]; given != nil && o.suggest != nil {
				given.Value = o.valueFor(ctx, in)
			}
		}
		return r.run(ctx, in)
	}
}

// valueFor returns the option's text or, if that is the label of one of its suggestions, that suggestion's value.
// It asks for the suggestions again, so that nothing rests on what the bot remembers.
func (o option) valueFor(ctx context.Context, in interaction) string {
	sent := text[string](in, o.Name)
	name := strings.TrimSpace(labelDetails.ReplaceAllString(sent, ""))
	if name == sent {
		return sent
	}
	// The error is ignored, since the command will hit the same one and report it.
	suggestions, _ := o.suggest(ctx, in, name)
	meant := sent
	for _, s := range suggestions {
		if s.value == sent {
			return sent
		}
		if choice := render.Choice(s.name, s.value); choice != nil && choice.Name == sent {
			meant = s.value
		}
	}
	return meant
}
