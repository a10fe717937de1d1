package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/rules"
)

func (h *Handlers) lessonCommands() []command {
	return []command{{
		path:        "duel learn",
		description: "A short, private lesson",
		options:     []option{rulesOption()},
		run:         h.beginLesson,
	}}
}

func (h *Handlers) beginLesson(ctx context.Context, in interaction) (render.Message, error) {
	page, err := h.Guilds.BeginLesson(ctx, in.actor, text[rules.Name](in, "rules"))
	if err != nil {
		return render.Message{}, err
	}
	return render.Lesson(page), nil
}

func (h *Handlers) followLesson(ctx context.Context, in interaction) (render.Message, error) {
	page, err := h.Guilds.FollowLesson(ctx, in.actor, in.control.LessonPath())
	if err != nil {
		return render.Message{}, err
	}
	return render.Lesson(page), nil
}
