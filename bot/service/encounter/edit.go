package encounter

import (
	"cmp"
	"strings"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
	"duelbot/store"
)

// None is what a GM gives an option to take away what an encounter has there.
const None = "none"

// Edit is what /encounter save was given. A zero field was not, and so stays as it is saved.
type Edit struct {
	Name, Opening, Stakes, Theme string
	// Foes and Allies are lists, such as "Goblin x4, Boss".
	Foes, Allies string

	Goal       duel.Goal
	Difficulty sim.Difficulty
	Surprise   duel.Ambush
	Control    duel.Control
	Until      *pressure.Until
	Carry      *bool
}

// applyTo changes an encounter as the edit says. It checks the names of NPCs and of a theme that are given.
func (edit Edit) applyTo(e *duel.Encounter, tx *store.Tx, actor server.Actor) error {
	change(&e.Opening, edit.Opening)
	change(&e.Stakes, edit.Stakes)
	change(&e.Given.Theme, edit.Theme)
	change(&e.Goal, edit.Goal)
	change(&e.Difficulty, edit.Difficulty)
	change(&e.Surprise, edit.Surprise)
	change(&e.Control, edit.Control)
	e.Given.Until = cmp.Or(edit.Until, e.Given.Until)
	e.Given.Carry = cmp.Or(edit.Carry, e.Given.Carry)

	if edit.Theme != "" {
		if _, err := ledger.ThemeNamed(tx, actor.Guild, e.Given.Theme); err != nil {
			return err
		}
	}
	known, err := sheets.FoesOf(tx, actor)
	if err != nil {
		return err
	}
	return cmp.Or(changeNPCs(&e.Foes, edit.Foes, known), changeNPCs(&e.Allies, edit.Allies, known))
}

func change[Text ~string](saved *Text, given Text) {
	switch {
	case strings.EqualFold(string(given), None):
		*saved = ""
	case names.IsVisible(string(given)):
		*saved = given
	}
}

// changeNPCs refuses a name that looks like a known one, mistyped. Any other unknown name gets the default sheet.
func changeNPCs(saved *[]duel.PreparedNPC, list string, known sheets.Foes) error {
	switch {
	case list == "":
		return nil
	case strings.EqualFold(list, None):
		*saved = nil
		return nil
	}
	npcs, err := known.Listed(list)
	if err != nil {
		return err
	}
	for _, unknown := range duel.UnknownAmong(npcs) {
		meant, err := known.MeantByTypo(unknown.Name)
		if err != nil {
			return err
		}
		if meant != "" {
			return refusal.MistypedNPC.With(lang.Text("Typed", unknown.Name), lang.Text("Nearest", meant))
		}
	}
	*saved = duel.PreparedNPCsOf(npcs, known.Language())
	return nil
}
