package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/sheet"
	"duelbot/bot/service/sheets"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// partyRoutes show and heal the wounds of a channel's campaign.
func (h *Handlers) partyRoutes() []route {
	return []route{
		{
			path: "party show",
			cost: costly,
			run:  h.showParty,
		},
		{
			path: "party rest",
			options: []option{
				userOption("player", "option.rest_player"),
				textOption("npc", "option.rest_npc", names.MaxLength).suggesting(h.suggestFoes),
			},
			cost: ordinary,
			run:  h.rest,
		},
	}
}

func (h *Handlers) showParty(ctx context.Context, in interaction) (render.Message, error) {
	party, err := h.Sheets.Party(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Party(in.language, party), nil
}

func (h *Handlers) rest(ctx context.Context, in interaction) (render.Message, error) {
	who := sheets.RestRequest{Player: text[server.MemberID](in, "player"), NPC: text[string](in, "npc")}
	healed, err := h.Sheets.Rest(ctx, in.actor, who)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Rested(in.language, healed, who), nil
}
