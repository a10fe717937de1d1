package command

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/render/encounters"
	"duelbot/bot/service/encounter"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// encounterRoutes prepare a fight, and start it later with the channel's party.
func (h *Handlers) encounterRoutes() []route {
	name := func(description lang.Key, offered func(encounter.Listed) bool) option {
		return textOption("name", description, names.MaxLength).suggesting(h.suggestEncounters(offered)).required()
	}
	own := func(e encounter.Listed) bool { return e.IsOwn }
	all := func(encounter.Listed) bool { return true }
	without := textOption("without", "encounter.option.without", 500).suggesting(h.suggestAbsent)
	return []route{
		{
			path:    "encounter save",
			options: append([]option{name("encounter.option.name", own)}, h.encounterOptions()...),
			cost:    solving,
			run:     h.saveEncounter,
		},
		{
			path:    "encounter run",
			options: []option{name("encounter.option.name_to_run", all), without},
			cost:    ordinary,
			run:     h.ifBotCanPost(h.runEncounter),
		},
		{
			path: "encounter list",
			cost: ordinary,
			run:  h.listEncounters,
		},
		{
			path:    "encounter delete",
			options: []option{name("encounter.option.name_to_delete", own)},
			cost:    ordinary,
			run:     h.deleteEncounter,
		},
		{action: control.EncounterPage, cost: ordinary, run: h.listEncounters},
		{action: control.AskToSaveLobby, cost: press, run: h.askToSaveLobby},
		{action: control.SaveLobby, cost: solving, run: h.saveLobby},
		{action: control.LeaveOut, cost: ordinary, run: h.leaveOut},
	}
}

func (h *Handlers) encounterOptions() []option {
	return slices.Concat([]option{
		h.npcListOption(),
		textOption("opening", "encounter.option.opening", duel.MaxOpeningLength),
		goalOption().orNone(),
		difficultyOption().orNone(),
		stakesOption(),
		textOption("allies", "encounter.option.allies", 500).suggesting(h.suggestNPCList),
		h.themeOption(),
		choiceOption("surprise", "option.surprise", duel.AmbushPlayers, duel.AmbushNPCs).orNone(),
	}, endingOptions(), []option{carryOption(), controlOption()})
}

// orNone adds the choice that takes an option's saved value away.
func (o option) orNone() option {
	none := discordgo.ApplicationCommandOptionChoice{Name: encounter.None, Value: encounter.None}
	o.Choices = append(o.Choices, &none)
	label := o.choiceLabel
	o.choiceLabel = func(l lang.Language, value string) string {
		if value == encounter.None {
			return l.Say("choice.none")
		}
		return label(l, value)
	}
	return o
}

func (h *Handlers) saveEncounter(ctx context.Context, in interaction) (render.Message, error) {
	edit := encounter.Edit{
		Name:     text[string](in, "name"),
		Opening:  in.textOrNone("opening"),
		Stakes:   in.textOrNone("stakes"),
		Theme:    in.textOrNone("theme"),
		Foes:     text[string](in, "npcs"),
		Allies:   in.textOrNone("allies"),
		Goal:     text[duel.Goal](in, "goal"),
		Surprise: text[duel.Ambush](in, "surprise"),
		Control:  text[duel.Control](in, "control"),
		Until:    in.ruleChoices().Until,
		Carry:    given[bool](in, "carry"),
	}
	edit.Difficulty = text[sim.Difficulty](in, "difficulty")
	if edit.Difficulty != encounter.None {
		var err error
		if edit.Difficulty, err = in.difficulty(); err != nil {
			return render.Message{}, err
		}
	}
	return in.savedEncounter(h.Encounters.Save(ctx, in.actor, edit))
}

func (in interaction) savedEncounter(saved encounter.Saved, err error) (render.Message, error) {
	if err != nil {
		return render.Message{}, err
	}
	return encounters.Saved(in.language, saved), nil
}

func (h *Handlers) askToSaveLobby(ctx context.Context, in interaction) (render.Message, error) {
	submits := in.control
	submits.Action = control.SaveLobby
	return encounters.NameForm(in.language, submits), h.Encounters.CheckLobbyCanBeSaved(ctx, in.actor, in.duel())
}

func (h *Handlers) saveLobby(ctx context.Context, in interaction) (render.Message, error) {
	return in.savedEncounter(h.Encounters.SaveLobby(ctx, in.actor, in.duel(), in.written))
}

func (h *Handlers) runEncounter(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Encounters.Run(ctx, in.actor, text[string](in, "name"), text[string](in, "without"))
}

func (h *Handlers) leaveOut(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.LeaveOut(ctx, in.actor, in.duel(), server.MemberID(in.control.Arg))
	if err != nil {
		return render.Message{}, err
	}
	return card.PowerUsed(in.language, panel), nil
}

func (h *Handlers) listEncounters(ctx context.Context, in interaction) (render.Message, error) {
	list, err := h.Encounters.List(ctx, in.actor, in.control.Number())
	if err != nil {
		return render.Message{}, err
	}
	return encounters.List(in.language, list), nil
}

func (h *Handlers) deleteEncounter(ctx context.Context, in interaction) (render.Message, error) {
	deleted, err := h.Encounters.Delete(ctx, in.actor, text[string](in, "name"))
	if err != nil {
		return render.Message{}, err
	}
	return encounters.Deleted(in.language, deleted), nil
}

func (h *Handlers) suggestEncounters(offered func(encounter.Listed) bool) suggester {
	return func(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
		usable, err := h.Encounters.Usable(ctx, in.actor)
		var all []suggestion
		for _, each := range usable {
			if offered(each) {
				all = append(all, suggestion{name: each.Label, value: each.Label})
			}
		}
		return matching(typed, all), err
	}
}

// suggestAbsent completes the last name of a list of players, and keeps what comes before it.
func (h *Handlers) suggestAbsent(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	party, err := h.Encounters.Party(ctx, in.actor)
	before, last := "", typed
	if comma := strings.LastIndex(typed, ","); comma >= 0 {
		before, last = typed[:comma+1]+" ", typed[comma+1:]
	}
	var all []suggestion
	for _, player := range party {
		if name := player.FighterName(); names.Holds(name, last) || names.Holds(player.Name, last) {
			all = append(all, suggestion{name: before + name, value: before + name})
		}
	}
	return all, err
}
