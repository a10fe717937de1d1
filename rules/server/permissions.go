package server

// This file says who may do what in a server, outside any one duel.

import (
	"slices"

	"duelbot/rules/refusal"
)

// HasGMStanding reports whether the actor has Manage Server, or the GM role.
func (h HouseRules) HasGMStanding(actor Actor) bool { return actor.Manages(h.GMRole) }

// UsesCoGMsNPCs reports whether the actor may use the NPCs of the others who have a GM's standing.
func (h HouseRules) UsesCoGMsNPCs(actor Actor) bool { return h.SharedRoster && h.HasGMStanding(actor) }

// ReadsEveryDuel reports whether the actor may read every duel of the server, so that a search need not leave any out.
// A manager may: in each duel they either have a GM's powers, or took part.
func (h HouseRules) ReadsEveryDuel(actor Actor) bool { return h.HasGMStanding(actor) }

// AllowChange says whether the actor may change the house rules. The GM role does not count for this.
func (HouseRules) AllowChange(actor Actor) error {
	if !actor.ManagesServer {
		return refusal.NeedsManageServer
	}
	return nil
}

// SeesEveryCharacter reports whether the actor may look at the characters of all players.
func (h HouseRules) SeesEveryCharacter(actor Actor) bool { return h.HasGMStanding(actor) }

// AllowCharacters says whether the actor may see a player's characters, and pick one to use.
func (h HouseRules) AllowCharacters(actor Actor, player MemberID) error {
	if player != actor.ID && !h.SeesEveryCharacter(actor) {
		return refusal.OthersCharacters
	}
	return nil
}

// AllowEditingCharacters says whether the actor may save and delete a player's characters.
func (h HouseRules) AllowEditingCharacters(actor Actor, player MemberID) error {
	if err := h.AllowCharacters(actor, player); err != nil {
		return err
	}
	if !h.editsCharacters(actor) {
		return refusal.SheetsAreForGMs
	}
	return nil
}

// AllowEditingArmoury says whether the actor may save and delete the server's gear.
func (h HouseRules) AllowEditingArmoury(actor Actor) error {
	if !h.HasGMStanding(actor) {
		return refusal.ArmouryIsForGMs
	}
	return nil
}

// AllowEditingThemes says whether the actor may import and delete the server's themes.
func (h HouseRules) AllowEditingThemes(actor Actor) error {
	if !h.HasGMStanding(actor) {
		return refusal.ThemesAreForGMs
	}
	return nil
}

// AllowRest says whether the actor may heal the party of the channel that they are in.
func (h HouseRules) AllowRest(actor Actor) error {
	if !h.editsCharacters(actor) {
		return refusal.RestIsForGMs
	}
	return nil
}

// editsCharacters reports whether the actor may change any character at all, even their own.
func (h HouseRules) editsCharacters(actor Actor) bool { return h.PlayersEdit || h.HasGMStanding(actor) }

// Manages reports whether the actor has Manage Server, or the role that counts as it.
func (a Actor) Manages(gmRole RoleID) bool {
	return a.ManagesServer || gmRole != "" && slices.Contains(a.Roles, gmRole)
}

// AllowOpening says whether the actor may have a new card or board posted here.
// It would show the names and the stakes that they give.
func (a Actor) AllowOpening() error {
	if a.CannotWrite {
		return refusal.CannotWrite
	}
	return nil
}
