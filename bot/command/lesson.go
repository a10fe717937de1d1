package command

import (
	"context"
	"errors"

	"duelbot/bot/game/lesson"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/rules/refusal"
)

// lessonRoutes play a coached duel, in the language of the member's client.
// Nothing is stored: each button holds the moves so far.
func (h *Handlers) lessonRoutes() []route {
	return []route{
		{
			path:    "duel learn",
			options: []option{rulesOption()},
			cost:    ordinary,
			run:     h.beginLesson,
		},
		{action: control.Learn, cost: press, run: h.followLesson},
	}
}

// beginLesson shows the first page. Without the option, it teaches the server's usual rule set.
func (h *Handlers) beginLesson(ctx context.Context, in interaction) (render.Message, error) {
	house, ownTheme, err := h.Guilds.HouseRulesAndTheme(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	set, err := in.ruleSetOr(house.Rules)
	if err != nil {
		return render.Message{}, err
	}
	l := in.clientLanguage()
	page, err := set.Lesson().Open(l, lesson.Path{Rules: set.Name()}, ownTheme.Over(set.DefaultTheme(l.Code())))
	if err != nil {
		return render.Message{}, err
	}
	return card.Lesson(l, page, in.actor.Name, house), nil
}

func (h *Handlers) followLesson(ctx context.Context, in interaction) (render.Message, error) {
	house, ownTheme, err := h.Guilds.HouseRulesAndTheme(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	path := in.control.LessonPath()
	set, err := rulesets.Named(path.Rules)
	if err != nil {
		return render.Message{}, refusal.UnknownControl
	}
	l := in.clientLanguage()
	page, err := set.Lesson().Open(l, path, ownTheme.Over(set.DefaultTheme(l.Code())))
	if errors.Is(err, lesson.ErrNoSuchPage) {
		return render.Message{}, refusal.UnknownControl
	}
	if err != nil {
		return render.Message{}, err
	}
	return card.Lesson(l, page, in.actor.Name, house), nil
}
