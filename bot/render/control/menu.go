package control

// The menu stores nothing. Whatever a member has picked so far is in the custom ids and the selects' values.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/service/sheets"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
)

// InMenu returns a control of the menu whose argument is a rule set alone.
func InMenu(action Action, chosen rules.Name) Control { return Standalone(action, string(chosen)) }

// ChosenRules reads the first part of the argument of any control of the menu.
func (c Control) ChosenRules() rules.Name { return rules.Name(c.argPart(0)) }

// SpellListedDuel returns the argument of a ShowOpenDuel or a ShowPastDuel.
func SpellListedDuel(chosen rules.Name, id duel.ID) string { return fmt.Sprintf("%s:%d", chosen, id) }

// ListedDuel reads the duel of such an argument.
func (c Control) ListedDuel() duel.ID { return duel.ID(c.numberAt(1)) }

// CharacterEdit names a character, and what was picked for them. A field that is 0 was not picked.
type CharacterEdit struct {
	Rules             rules.Name
	Character, Weapon sheet.NameHash
	Health            int
	// WeaponPage is the page of weapons that is shown, from 0.
	WeaponPage int
	// ListsArchetypes shows the archetypes in place of the weapons.
	ListsArchetypes bool
	Archetype       sheet.Archetype
}

// Spell returns the edit as an argument.
func (e CharacterEdit) Spell() string {
	return fmt.Sprintf("%s:%d:%d:%d:%d:%t:%s",
		e.Rules, e.Character, e.Weapon, e.Health, e.WeaponPage, e.ListsArchetypes, e.Archetype)
}

// CharacterEdit reads such an argument.
func (c Control) CharacterEdit() CharacterEdit {
	return CharacterEdit{
		Rules:      c.ChosenRules(),
		Character:  c.hashAt(1),
		Weapon:     c.hashAt(2),
		Health:     max(c.numberAt(3), 0),
		WeaponPage: max(c.numberAt(4), 0),

		ListsArchetypes: c.argPart(5) == "true",
		Archetype:       sheet.Archetype(c.argPart(6)),
	}
}

func (c Control) hashAt(index int) sheet.NameHash {
	hash, _ := strconv.ParseInt(c.argPart(index), 10, 64) // What is no number names nothing.
	return sheet.NameHash(hash)
}

// FightDraft is a fight that a GM is setting up.
type FightDraft struct {
	Rules rules.Name
	// Preset is empty until one is picked.
	Preset     duel.Preset
	Difficulty sim.Difficulty
	// FoePage is the page of foes that is shown, from 0.
	FoePage int
	// Foes ends with the one that was picked last.
	Foes []sheets.FoePick
}

// MaxKindsOfFoe is how many different foes fit in a custom id.
const MaxKindsOfFoe = 4

// Spell returns the draft as an argument.
func (d FightDraft) Spell() string {
	var foes []string
	for _, foe := range d.Foes {
		foes = append(foes, fmt.Sprintf("%s*%d", foe.ID, foe.Count))
	}
	return fmt.Sprintf("%s:%s:%s:%d:%s", d.Rules, d.Preset, d.Difficulty, d.FoePage, strings.Join(foes, ","))
}

// CountOf returns how many of a foe the draft has.
func (d FightDraft) CountOf(id sheets.FoeID) int {
	for _, foe := range d.Foes {
		if foe.ID == id {
			return foe.Count
		}
	}
	return 0
}

// With returns the draft with so many of a foe, as the one that was picked last. A count of 0 takes it out.
func (d FightDraft) With(id sheets.FoeID, count int) FightDraft {
	d.Foes = slices.DeleteFunc(slices.Clone(d.Foes), func(foe sheets.FoePick) bool { return foe.ID == id })
	if count > 0 {
		d.Foes = append(d.Foes, sheets.FoePick{ID: id, Count: count})
	}
	return d
}

// FightDraft reads the argument of a ShowFight or a StartFight.
func (c Control) FightDraft() (FightDraft, error) {
	draft := FightDraft{
		Rules:      c.ChosenRules(),
		Preset:     duel.Preset(c.argPart(1)),
		Difficulty: sim.Difficulty(c.argPart(2)),
		FoePage:    max(c.numberAt(3), 0),
	}
	for _, foe := range strings.FieldsFunc(c.argPart(4), func(r rune) bool { return r == ',' }) {
		id, digits, _ := strings.Cut(foe, "*")
		count, err := strconv.Atoi(digits)
		if err != nil || count < 1 || count > sheets.MaxFoes {
			return FightDraft{}, ErrUnknown
		}
		draft = draft.With(sheets.FoeID(id), count)
	}
	knownPreset := draft.Preset == "" || slices.Contains(duel.Presets(), draft.Preset)
	knownDifficulty := draft.Difficulty == "" || slices.Contains(sim.Difficulties(), draft.Difficulty)
	if !knownPreset || !knownDifficulty || len(draft.Foes) > MaxKindsOfFoe {
		return FightDraft{}, ErrUnknown
	}
	return draft, nil
}
