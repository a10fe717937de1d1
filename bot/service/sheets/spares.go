package sheets

import (
	"encoding/json"
	"slices"

	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// MaxSpares is how many weapons a character carries beside the one in hand.
const MaxSpares = 10

// sparesOf returns the spare weapons of a saved sheet, the longest unused first.
func sparesOf(tx *store.Tx, collection store.Collection, name string) ([]pressure.Weapon, error) {
	body, err := tx.Spares(collection, names.Key(name))
	if err != nil || body == "" {
		return nil, err
	}
	var spares []pressure.Weapon
	err = json.Unmarshal([]byte(body), &spares)
	return spares, err
}

func putSpares(tx *store.Tx, collection store.Collection, name string, spares []pressure.Weapon) error {
	body, err := json.Marshal(spares)
	if err != nil {
		return err
	}
	return tx.PutSpares(collection, names.Key(name), string(body))
}

// Carried is what a character has beside the weapon in hand.
type Carried struct {
	Spares []pressure.Weapon
	// LeftBehind is the spare that has just had to make room, if any.
	LeftBehind *pressure.Weapon
}

// swap notes that a character has put one weapon away, and taken up another. No two of their weapons share a name.
func (c *Carried) swap(putAway, takenUp pressure.Weapon) {
	c.Spares = append(c.Spares, putAway)
	if at := indexOfWeapon(c.Spares, takenUp.Name); at >= 0 {
		c.Spares = slices.Delete(c.Spares, at, at+1)
	}
	if len(c.Spares) > MaxSpares {
		c.LeftBehind, c.Spares = &c.Spares[0], c.Spares[1:]
	}
}
