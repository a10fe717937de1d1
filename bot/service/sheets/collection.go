package sheets

import (
	"encoding/json"
	"errors"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// MaxCharacters is how many a player may have in one server.
const MaxCharacters = 25

func rosterOf(actor server.Actor) store.Collection {
	return store.Collection{Owner: actor.Member(), Kind: store.NPCs}
}

func charactersOf(player server.Member) store.Collection {
	return store.Collection{Owner: player, Kind: store.Characters}
}

// sheetByKey returns the sheet with exactly that key, or nil.
func sheetByKey(tx *store.Tx, collection store.Collection, key string) (*sheet.Saved, error) {
	row, err := tx.SheetByKey(collection, key)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	sheet, err := decode(row)
	return &sheet, err
}

// page returns some of a collection's sheets, in the order of their names.
func page(tx *store.Tx, collection store.Collection, offset, limit int) ([]sheet.Fighter, error) {
	rows, err := tx.SheetsPage(collection, offset, limit)
	if err != nil {
		return nil, err
	}
	sheets := make([]sheet.Fighter, len(rows))
	for i, row := range rows {
		sheet, err := decode(row)
		if err != nil {
			return nil, err
		}
		sheets[i] = sheet.Fighter
	}
	return sheets, nil
}

func decode(row store.SavedSheet) (sheet.Saved, error) {
	fighter := sheet.Saved{ID: row.ID, Owner: row.Owner, IsCharacter: row.Kind == store.Characters}
	err := json.Unmarshal([]byte(row.Body), &fighter.Fighter)
	fighter.Sheet = sheet.WithWounds(fighter.Sheet, row.Wounds)
	fighter.Portrait = roster.WithoutSignature(fighter.Portrait) // Earlier releases saved the signature.
	return fighter, err
}

// blank returns a sheet with the server's defaults.
func blank(house server.HouseRules, name string) sheet.Fighter {
	sheet := sheet.Named(name)
	sheet.Sheet = house.Sheet()
	return sheet
}

// woundsPolicy says what saving a sheet does to the wounds that are kept under its name.
type woundsPolicy bool

const (
	keepWounds    woundsPolicy = false
	replaceWounds woundsPolicy = true
)

// checkSizeAfterSave follows a write that may have added sheets, and refuses it if the collection is now too full.
func checkSizeAfterSave(tx *store.Tx, collection store.Collection) error {
	count, err := tx.CountSheets(collection)
	if err != nil {
		return err
	}
	if err := checkSize(collection.Kind, count); err != nil {
		return err
	}
	return tx.MarkPresent(collection.Owner.Guild)
}

func encode(sheet sheet.Fighter) (store.SheetRow, error) {
	// The wounds are kept beside the JSON, where a fight can change them.
	wounds := sheet.Wounds
	sheet.Wounds = 0
	body, err := json.Marshal(sheet)
	return store.SheetRow{Key: names.Key(sheet.Name), Body: string(body), Wounds: wounds}, err
}

func putOne(tx *store.Tx, collection store.Collection, sheet sheet.Fighter, policy woundsPolicy) error {
	row, err := encode(sheet)
	if err != nil {
		return err
	}
	if policy == keepWounds {
		row.Wounds = 0
	}
	return tx.SaveSheets(collection, []store.SheetRow{row}, policy == replaceWounds)
}

func checkSize(kind store.SheetKind, count int) error {
	most := roster.MaxNPCs
	if kind == store.Characters {
		most = MaxCharacters
	}
	if count > most {
		return refusal.TooManySheets.With(lang.Number("Total", count), lang.Number("Limit", most))
	}
	return nil
}

// characterInUse returns the character that a player uses where the actor is, or nil.
func characterInUse(tx *store.Tx, actor server.Actor, player server.Member) (*sheet.Saved, error) {
	key, err := tx.CharacterInUse(player, actor.Channel, actor.Parent)
	if err != nil || key == "" {
		return nil, err
	}
	return sheetByKey(tx, charactersOf(player), key)
}
