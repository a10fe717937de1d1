package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/help"
)

// helpRoutes explain the games and the commands.
func (h *Handlers) helpRoutes() []route {
	return []route{
		{
			path:    "duel rules",
			options: []option{rulesOption()},
			cost:    ordinary,
			run:     h.rules,
		},
		{
			path: "duel help",
			cost: ordinary,
			run:  showHelp,
		},
	}
}

func (h *Handlers) rules(ctx context.Context, in interaction) (render.Message, error) {
	house, err := h.Guilds.HouseRules(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	set, err := in.ruleSetOr(house.Rules)
	if err != nil {
		return render.Message{}, err
	}
	return help.Rules(in.language, set, house), nil
}

func showHelp(_ context.Context, in interaction) (render.Message, error) {
	return help.Commands(in.clientLanguage()), nil
}
