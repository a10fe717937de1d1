package menu

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/encounters"
	"duelbot/bot/service/encounter"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Presets renders a GM's choice of a kind of fight, or of one that they have prepared.
func Presets(l lang.Language, chosen rules.Name, prepared []encounter.Listed) render.Message {
	var options []discordgo.SelectMenuOption
	for _, preset := range duel.Presets() {
		draft := control.FightDraft{Rules: chosen, Preset: preset}
		options = append(options, option(presetName(l, preset), aboutPreset(l, preset), draft.Spell(), false))
	}
	message := render.Notice(l.Say("menu.which_preset"))
	message.AddSelect(control.Standalone(control.ShowFight, ""), l.Say("menu.pick_preset"), options)
	addEncounterSelect(l, &message, prepared)
	message.AddButtons(backButton(l, control.ShowMenu, chosen))
	return message
}

// addEncounterSelect adds nothing for a GM who has prepared nothing. With more than a select takes, it has the first.
func addEncounterSelect(l lang.Language, m *render.Message, prepared []encounter.Listed) {
	var options []discordgo.SelectMenuOption
	for _, each := range prepared[:min(len(prepared), PageLength)] {
		options = append(options, option(each.Label, encounters.PlainFoes(l, each.Encounter), fmt.Sprint(each.ID), false))
	}
	placeholder := l.Say("encounter.pick")
	if len(prepared) > PageLength {
		placeholder = l.Say("encounter.pick_among_first", lang.Number("Number", PageLength))
	}
	if options != nil {
		m.AddSelect(control.Standalone(control.RunEncounter, ""), placeholder, options)
	}
}

func presetName(l lang.Language, preset duel.Preset) string {
	return l.Say(lang.KeyOf("menu.preset", preset))
}

func aboutPreset(l lang.Language, preset duel.Preset) string {
	return l.Say(lang.KeyOf("menu.about_preset", preset))
}

// fightScreen renders a fight that is being set up.
type fightScreen struct {
	lang.Language
	draft control.FightDraft
	foes  sheets.FoeChoices
}

// Fight renders the choice of a fight's foes and difficulty. It can be started once it has a foe.
func Fight(l lang.Language, draft control.FightDraft, foes sheets.FoeChoices) render.Message {
	s := fightScreen{l, draft, foes}
	heading := "**" + presetName(l, draft.Preset) + "** · " + aboutPreset(l, draft.Preset)
	message := render.Notice(markdown.JoinLines(heading, s.otherRulesLine(), s.foesLine()))
	s.addFoeSelect(&message)
	start, back := control.Standalone(control.StartFight, draft.Spell()), backButton(l, control.ShowFight, draft.Rules)
	switch {
	case len(draft.Foes) == 0:
		message.AddButtons(back)
	case draft.Preset.IsForGroup():
		s.addCountSelect(&message)
		s.addDifficultySelect(&message)
		askName := control.Standalone(control.AskToSaveFight, draft.Spell())
		save := render.Button(l.Say("encounter.save_button"), render.Grey, askName)
		message.AddButtons(render.Button(l.Say("menu.open_lobby"), render.Green, start), save, back)
	default:
		s.addDifficultySelect(&message)
		addUserSelect(&message, start, l.Say("menu.pick_player"))
		message.AddButtons(back)
	}
	return message
}

// otherRulesLine says so if the fight cannot be played by the rule set that the member has chosen.
func (s fightScreen) otherRulesLine() string {
	used, err := s.draft.Preset.Request(s.draft.Rules).RuleSet(server.HouseRules{Rules: s.draft.Rules})
	if err != nil || used == s.draft.Rules {
		return ""
	}
	return markdown.Subtext(s.Say("menu.other_rules", lang.Text("Rules", string(used))))
}

// foesLine is empty for a fight of two, whose select shows the foe.
func (s fightScreen) foesLine() string {
	if len(s.foes.Picked) == 0 || !s.draft.Preset.IsForGroup() {
		return ""
	}
	var foes []string
	for _, foe := range s.foes.Picked {
		foes = append(foes, s.countedFoe(markdown.BoldName(foe.Name), foe.Count))
	}
	line := s.Say("menu.foes", lang.Text("Foes", s.List(foes)))
	const smallParty = 4
	if seats := s.freeSeats() + rules.MaxSeats - sheets.MaxFoes; seats <= smallParty {
		line += "\n" + markdown.Subtext(s.Say("menu.room_for_players", lang.Count(seats)))
	}
	return line
}

func (s fightScreen) countedFoe(name string, count int) string {
	return s.Say("menu.counted_foe", lang.Text("Name", name), lang.Number("Number", count))
}

// addDraftSelect adds a select whose values are changed drafts. Its name only keeps the custom ids apart.
func addDraftSelect(m *render.Message, name, placeholder string, options []discordgo.SelectMenuOption) {
	m.AddSelect(control.Standalone(control.ShowFight, name), markdown.Clip(placeholder, render.MaxOptionText), options)
}

func (s fightScreen) addFoeSelect(m *render.Message) {
	var options []discordgo.SelectMenuOption
	for _, foe := range s.foes.Offered {
		if draft, fits := s.picking(foe.ID); fits {
			numbers := render.SheetInBrief(s.Language, foe.Sheet)
			options = append(options, option(foe.Sheet.Name, numbers, draft.Spell(), false))
		}
	}
	if s.foes.Pages > 1 {
		next := s.draft
		next.FoePage = (s.foes.Page + 1) % s.foes.Pages
		options = append(options, moreOption(s.Language, s.foes.Page, s.foes.Pages, next.Spell()))
	}
	if options != nil {
		addDraftSelect(m, "foe", s.foePlaceholder(), options)
	}
}

func (s fightScreen) foePlaceholder() string {
	switch {
	case len(s.foes.Picked) == 0:
		return s.Say("menu.pick_foe")
	case !s.draft.Preset.IsForGroup():
		return s.Say("menu.foe", lang.Text("Name", markdown.PlainText(s.foes.Picked[0].Name)))
	case s.isFull():
		return s.Say("menu.change_foe")
	}
	return s.Say("menu.add_foe")
}

// picking returns the draft after a foe is picked, and whether there is room for it.
// Picking one that a group already has leads to its number.
func (s fightScreen) picking(id sheets.FoeID) (draft control.FightDraft, fits bool) {
	draft = s.draft
	if !draft.Preset.IsForGroup() {
		draft.Foes = nil
		return draft.With(id, 1), true
	}
	count := draft.CountOf(id)
	return draft.With(id, max(count, 1)), count > 0 || !s.isFull()
}

func (s fightScreen) isFull() bool {
	return s.freeSeats() == 0 || len(s.draft.Foes) == control.MaxKindsOfFoe
}

func (s fightScreen) freeSeats() int {
	free := sheets.MaxFoes
	for _, foe := range s.draft.Foes {
		free -= foe.Count
	}
	return free
}

// addCountSelect adds the choice of how many there are of the foe that was picked last.
func (s fightScreen) addCountSelect(m *render.Message) {
	last := len(s.draft.Foes) - 1
	foe, name := s.draft.Foes[last], s.foes.Picked[last].Name
	var options []discordgo.SelectMenuOption
	for count := 1; count <= foe.Count+s.freeSeats(); count++ {
		value := s.draft.With(foe.ID, count).Spell()
		options = append(options, option(s.countedFoe(name, count), "", value, count == foe.Count))
	}
	remove := s.Say("menu.remove_foe", lang.Text("Name", name))
	addDraftSelect(m, "count", "", append(options, option(remove, "", s.draft.With(foe.ID, 0).Spell(), false)))
}

func (s fightScreen) addDifficultySelect(m *render.Message) {
	choice := func(difficulty sim.Difficulty, label, description string) discordgo.SelectMenuOption {
		draft := s.draft
		draft.Difficulty = difficulty
		return option(label, description, draft.Spell(), difficulty == s.draft.Difficulty)
	}
	options := []discordgo.SelectMenuOption{choice("", s.Say("menu.no_difficulty"), s.Say("menu.about_no_difficulty"))}
	for _, difficulty := range sim.Difficulties() {
		about := s.Say("menu.about_difficulty", lang.Text("Chance", s.Percent(difficulty.Chance())))
		options = append(options, choice(difficulty, s.Say(lang.KeyOf("menu.difficulty", difficulty)), about))
	}
	addDraftSelect(m, "difficulty", "", options)
}
