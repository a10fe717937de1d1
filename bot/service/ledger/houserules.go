package ledger

import (
	"encoding/json"

	"duelbot/rules/server"
	"duelbot/store"
)

// HouseRules returns a server's house rules.
func HouseRules(tx *store.Tx, guild server.GuildID) (server.HouseRules, error) {
	stored, err := tx.Settings(guild)
	if err != nil {
		return server.HouseRules{}, err
	}
	return decodeHouseRules(stored)
}

func decodeHouseRules(stored string) (server.HouseRules, error) {
	house := server.DefaultHouseRules()
	if stored == "" {
		return house, nil
	}
	err := json.Unmarshal([]byte(stored), &house)
	return house, err
}

// SaveHouseRules stores a server's house rules.
func SaveHouseRules(tx *store.Tx, guild server.GuildID, house server.HouseRules) error {
	stored, err := json.Marshal(house)
	if err != nil {
		return err
	}
	return tx.PutSettings(guild, string(stored))
}

// NoteStanding notes whether the actor has a GM's standing, and so a roster that the server can share.
// Discord tells a member's roles only with their own interactions.
func NoteStanding(tx *store.Tx, actor server.Actor) error {
	house, err := HouseRules(tx, actor.Guild)
	if err != nil {
		return err
	}
	return tx.MarkGM(actor.Member(), house.HasGMStanding(actor))
}
