package sheets

import (
	"encoding/json"
	"errors"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/store"
)

// MaxCharacters is how many a player may have in one server.
const MaxCharacters = 25

func rosterOf(actor duel.Actor) store.Shelf {
	return store.Shelf{Owner: actor.Member(), Kind: store.NPCs}
}

func charactersOf(player store.Member) store.Shelf {
	return store.Shelf{Owner: player, Kind: store.Characters}
}

// find returns the sheet of that name, or nil.
func find(tx *store.Tx, shelf store.Shelf, name string) (*roster.NPC, error) {
	body, err := tx.Sheet(shelf, roster.Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	sheet := new(roster.NPC)
	return sheet, json.Unmarshal([]byte(body), sheet)
}

func findOrRefuse(tx *store.Tx, shelf store.Shelf, name string) (roster.NPC, error) {
	sheet, err := find(tx, shelf, name)
	if err != nil {
		return roster.NPC{}, err
	}
	if sheet == nil {
		return roster.NPC{}, refusal.NoSuchSheet.With(name)
	}
	return *sheet, nil
}

// search returns some of the sheets whose name holds the text.
func search(tx *store.Tx, shelf store.Shelf, text string, offset, limit int) ([]roster.NPC, error) {
	bodies, err := tx.Sheets(shelf, roster.Key(text), offset, limit)
	if err != nil {
		return nil, err
	}
	return decodeAll(bodies)
}

func decodeAll(bodies []string) ([]roster.NPC, error) {
	sheets := make([]roster.NPC, len(bodies))
	for i, body := range bodies {
		if err := json.Unmarshal([]byte(body), &sheets[i]); err != nil {
			return nil, err
		}
	}
	return sheets, nil
}

func namesOf(sheets []roster.NPC) []string {
	var names []string
	for _, sheet := range sheets {
		names = append(names, sheet.Name)
	}
	return names
}

// blank returns a sheet with the server's defaults.
func blank(tx *store.Tx, guild store.GuildID, name string) (roster.NPC, error) {
	house, err := ledger.HouseRules(tx, guild)
	sheet := roster.Named(name)
	sheet.Sheet = house.Sheet()
	return sheet, err
}

func put(tx *store.Tx, shelf store.Shelf, sheets ...roster.NPC) error {
	for _, sheet := range sheets {
		body, err := json.Marshal(sheet)
		if err != nil {
			return err
		}
		if err := tx.PutSheet(shelf, roster.Key(sheet.Name), string(body)); err != nil {
			return err
		}
	}
	count, err := tx.CountSheets(shelf)
	if err != nil {
		return err
	}
	if err := checkSize(shelf.Kind, count); err != nil {
		return err
	}
	return tx.MarkPresent(shelf.Owner.Guild)
}

func checkSize(kind store.SheetKind, count int) error {
	most := roster.MaxNPCs
	if kind == store.Characters {
		most = MaxCharacters
	}
	if count > most {
		return refusal.TooManySheets.With(count, most)
	}
	return nil
}

// characterInUse returns the character that a player uses where the actor is, or nil.
func characterInUse(tx *store.Tx, actor duel.Actor, player store.Member) (*roster.NPC, error) {
	key, err := tx.CharacterInUse(player, actor.Channel, actor.Parent)
	if err != nil || key == "" {
		return nil, err
	}
	return find(tx, charactersOf(player), key)
}
