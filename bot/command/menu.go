package command

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/render/menu"
	"duelbot/bot/service/history"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// menuRoutes do the common things with buttons. They call the same use cases as the commands.
func (h *Handlers) menuRoutes() []route {
	return []route{
		{path: "duel menu", cost: ordinary, run: h.openMenu},
		{action: control.ShowMenu, cost: press, run: inMenu(showMenu)},
		{action: control.Practise, cost: ordinary, run: inMenu(h.practise)},
		{action: control.ShowChallenge, cost: press, run: inMenu(showChallenge)},
		{action: control.ChallengeMember, cost: ordinary, run: inMenu(h.challenge)},
		{action: control.ChallengeAnyone, cost: ordinary, run: inMenu(h.challenge)},
		{action: control.ShowDuels, cost: costly, run: inMenu(h.showOwnDuels)},
		{action: control.ShowOpenDuel, cost: press, run: h.withPanel(h.openListedPanel)},
		{action: control.ShowPastDuel, cost: costly, run: inMenu(h.showPastDuel)},
	}
}

// menuHandler is a handler that is also given the rule set which the member has chosen in the menu.
type menuHandler func(context.Context, interaction, game.RuleSet) (render.Message, error)

func inMenu(run menuHandler) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		set, err := rulesets.Named(in.control.ChosenRules())
		if err != nil {
			return render.Message{}, refusal.UnknownControl
		}
		return run(ctx, in, set)
	}
}

func (h *Handlers) openMenu(ctx context.Context, in interaction) (render.Message, error) {
	house, err := h.Guilds.HouseRules(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return menu.Home(in.language, house.Rules), nil
}

func showMenu(_ context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	return menu.Home(in.language, set.Name()), nil
}

func showChallenge(_ context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	return menu.Challenge(in.language, set.Name()), nil
}

// practiceFoe is the ready-made foe that a newcomer can beat.
const practiceFoe = "Mook"

func (h *Handlers) practise(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	request := duel.Request{RuleChoices: server.RuleChoices{Rules: set.Name()}, NPCs: duel.NPCChoices{Names: practiceFoe}}
	return h.openByPress(ctx, in, request, nil)
}

// challenge is for the member who was picked or, without one, for whoever accepts.
func (h *Handlers) challenge(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	request := duel.Request{RuleChoices: server.RuleChoices{Rules: set.Name()}, Opponent: in.personWithID(in.pickedUser)}
	return h.openByPress(ctx, in, request, nil)
}

func (h *Handlers) openByPress(
	ctx context.Context, in interaction, request duel.Request, foes []sheets.FoePick,
) (render.Message, error) {
	if err := in.checkBotCanPost(request.Thread); err != nil {
		return render.Message{}, err
	}
	panel, err := h.Play.OpenByPress(ctx, in.actor, request, foes, in.tapID())
	if err != nil {
		return render.Message{}, err
	}
	return card.Panel(in.language, panel), nil
}

// tapID is the same for every press of one control on one message. It is stored, and so must name no member.
func (in interaction) tapID() server.InteractionID {
	hash := sha256.Sum256(fmt.Appendln(nil, in.pressedMessage, in.control, in.pickedUser))
	return server.InteractionID(hex.EncodeToString(hash[:16]))
}

func (h *Handlers) showOwnDuels(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	open, err := h.Play.List(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	finished, err := h.History.List(ctx, in.actor, history.Query{Player: in.actor.ID})
	if err != nil {
		return render.Message{}, err
	}
	return menu.Duels(in.language, set.Name(), open, finished.Duels), nil
}

func (h *Handlers) openListedPanel(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Panel(ctx, in.actor, duel.Press{Duel: in.control.ListedDuel(), Seat: rules.NoSeat})
}

func (h *Handlers) showPastDuel(ctx context.Context, in interaction, set game.RuleSet) (render.Message, error) {
	account, err := h.readDuel(ctx, in.actor, in.control.ListedDuel())
	if err != nil {
		return render.Message{}, err
	}
	return menu.PastDuel(in.language, set.Name(), account)
}
