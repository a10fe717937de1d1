package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
)

// stuntRoutes let a GM give or cure a lasting effect from their panel.
func (h *Handlers) stuntRoutes() []route {
	return []route{
		{action: control.AskStunt, cost: press, run: h.askWhichStunt},
		{action: control.PickStunt, cost: press, run: h.openStuntForm},
		{action: control.RuleStunt, cost: press, run: h.ruleStunt},
	}
}

// stuntOption does the same in /gm set.
func stuntOption() option {
	var values []string
	for _, stunt := range pressure.AllStunts() {
		values = append(values, stunt.String())
	}
	o := choiceOption("effect", "stunt.option.effect", values...)
	o.choiceLabel = func(l lang.Language, value string) string {
		stunt, _ := pressure.ParseStunt(value)
		effect := lang.Text("Effect", l.Say(lang.KeyOf("effect.name", stunt.Effect)))
		if stunt.Cure {
			return l.Say("choice.cure", effect)
		}
		return l.Say(lang.KeyOf("stunt.does", stunt.Effect), effect)
	}
	return o
}

// stunt returns the value of the stuntOption, or nil if it was left out.
func (in interaction) stunt() (*pressure.Stunt, error) {
	typed := text[string](in, "effect")
	if typed == "" {
		return nil, nil
	}
	stunt, err := pressure.ParseStunt(typed)
	return &stunt, refusal.IfInvalid(err)
}

func (h *Handlers) askWhichStunt(ctx context.Context, in interaction) (render.Message, error) {
	panel, choice, err := h.Play.StuntChoice(ctx, in.actor, in.control.Press, in.control.ChosenSeat())
	if err != nil {
		return render.Message{}, err
	}
	return card.AskWhichStunt(in.language, panel, choice), nil
}

func (h *Handlers) openStuntForm(ctx context.Context, in interaction) (render.Message, error) {
	stunt, err := in.control.Stunt()
	if err != nil {
		return render.Message{}, refusal.UnknownControl
	}
	panel, err := h.Play.ConsiderStunt(ctx, in.actor, in.control.Press, stunt)
	if err != nil {
		return render.Message{}, err
	}
	return card.StuntForm(in.language, panel, in.control.Seat, stunt), nil
}

func (h *Handlers) ruleStunt(ctx context.Context, in interaction) (render.Message, error) {
	stunt, err := in.control.Stunt()
	if err != nil {
		return render.Message{}, refusal.UnknownControl
	}
	panel, err := h.Play.RuleStunt(ctx, in.actor, in.control.Press, stunt, in.written)
	if err != nil {
		return render.Message{}, err
	}
	h.retryCard(panel)
	return card.PowerUsed(in.language, panel), nil
}
