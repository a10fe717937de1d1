package duel

import (
	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// AsEncounter returns what a lobby's GM has set up, with no name yet, given the lobby's words.
func (d *Duel) AsEncounter(actor server.Actor, archive Archive) (Encounter, error) {
	if err := d.Allow(actor, ToSaveAsEncounter); err != nil {
		return Encounter{}, err
	}
	t := d.data.Terms
	e := Encounter{
		Stakes: archive.Stakes().Text, Goal: t.Goal, Difficulty: t.Difficulty, Players: t.Players, Given: t.Given,
	}
	if t.GMPlays {
		e.Control = ByMe
	}
	if t.Ambushed != nil {
		e.Surprise = map[rules.Side]Ambush{firstSide: AmbushPlayers, secondSide: AmbushNPCs}[*t.Ambushed]
	}
	var npcs []NPCToSeat
	for at := range d.npcs().All() {
		npcs = d.appendNPC(npcs, d.data.Seats[at])
	}
	for _, npc := range npcs {
		prepared := PreparedNPC{Name: npc.Name, Count: npc.Count, Overrides: npc.overrides, ReadyMadeIn: npc.readyMadeIn}
		if npc.side == firstSide {
			e.Allies = append(e.Allies, prepared)
		} else {
			e.Foes = append(e.Foes, prepared)
		}
	}
	return e, nil
}

func (d *Duel) allowSavingAsEncounter(who participant) error {
	switch {
	case !who.gm:
		return refusal.EncounterIsForGM
	case d.foes() == 0:
		return refusal.LobbyWithoutFoes
	}
	return d.needLobby()
}
