package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
)

// speechRoutes let a fighter speak, describe a move, or write a finishing line.
func (h *Handlers) speechRoutes() []route {
	return []route{
		{
			path: "duel say",
			options: []option{
				textOption("text", "option.say_text", duel.MaxSpeechLength).required(),
				textOption("as", "option.say_as", 100).suggesting(h.suggestSpeakers),
				matchOption(),
			},
			cost: ordinary,
			run:  h.say,
		},
		{action: control.Describe, cost: press, run: h.openForm},
		{action: control.SealDescription, cost: press, run: h.sealDescription},
		{action: control.Finish, cost: press, run: h.finish},
	}
}

func (h *Handlers) say(ctx context.Context, in interaction) (render.Message, error) {
	spoken, err := h.Play.Speak(ctx, in.actor, in.target("as"), text[string](in, "text"))
	return h.confirmSpoken(in, spoken, err)
}

func (h *Handlers) finish(ctx context.Context, in interaction) (render.Message, error) {
	spoken, err := h.Play.Finish(ctx, in.actor, in.control.Press, in.written)
	return h.confirmSpoken(in, spoken, err)
}

func (h *Handlers) confirmSpoken(in interaction, spoken view.Spoken, err error) (render.Message, error) {
	if err != nil {
		return render.Message{}, err
	}
	if spoken.DeliveryError != "" {
		h.Cards.Retry(spoken.ID)
	}
	return card.Spoken(in.language, spoken), nil
}

func (h *Handlers) openForm(ctx context.Context, in interaction) (render.Message, error) {
	form, err := h.Play.Form(ctx, in.actor, in.control.Press)
	if err != nil {
		return render.Message{}, err
	}
	return card.Form(in.language, form), nil
}

// sealDescription does not retry a refused card, as a press would: its arrival would tell of the description.
func (h *Handlers) sealDescription(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Describe(ctx, in.actor, in.control.Press, in.control.MoveInRound(), in.written)
	if err != nil {
		return render.Message{}, err
	}
	return card.Described(in.language, panel), nil
}

func (h *Handlers) suggestSpeakers(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	heading, speakers, err := h.Play.Speakers(ctx, in.actor, in.duel())
	var all []suggestion
	for seat := range speakers.All() {
		all = append(all, suggestion{name: heading.Fighters[seat].Name, value: duel.SeatRef(seat)})
	}
	return matching(typed, all), err
}
