package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/settings"
)

// withWelcome adds the note for a first evening to the first answer that a manager's command gets in a server.
// The command has done its work by now, so a failure here only leaves the note to the next one.
func (r *Router) withWelcome(ctx context.Context, in interaction, answer render.Message) render.Message {
	if !r.config.Welcomes || in.path == "" || !in.actor.ManagesServer {
		return answer
	}
	welcoming, fits := settings.WithWelcome(in.language, answer, in.path == "duel menu")
	if !fits {
		return answer
	}
	isFirst, err := r.config.Handlers.Guilds.ClaimWelcome(ctx, in.actor.Guild)
	if err != nil {
		r.config.Log.Warn("welcome not noted", "cause", err)
	}
	if !isFirst || err != nil {
		return answer
	}
	return welcoming
}
