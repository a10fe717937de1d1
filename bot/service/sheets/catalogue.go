package sheets

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// catalogue is the names that a member can mean. It is read once, and then searched in memory.
// An earlier shelf hides a later shelf's sheet of the same name.
type catalogue struct {
	entries []entry
	// looseNames has the loose name of each entry, and byLooseName leads back from it.
	looseNames  []string
	byLooseName map[string][]entry
	shelves     int
	// letters counts those of the loose names, and compared the pairs of letters that nearest has gone through.
	letters, compared int
}

// mostCompared is a tenth of a second's work: enough for 32 ordinary names against a full roster.
const mostCompared = 40_000_000

type entry struct {
	// SheetLabel has no ID for a ready-made foe.
	store.SheetLabel
	// rank counts the shelves that come before this entry's.
	rank int
}

// add puts one shelf, or several that rank the same, behind what the catalogue has.
func (c *catalogue) add(labels []store.SheetLabel) {
	if c.byLooseName == nil {
		c.byLooseName = map[string][]entry{}
	}
	for _, label := range labels {
		e, loose := entry{label, c.shelves}, names.Loose(label.Key)
		c.entries = append(c.entries, e)
		c.letters += utf8.RuneCountInString(loose)
		c.looseNames = append(c.looseNames, loose)
		c.byLooseName[loose] = append(c.byLooseName[loose], e)
	}
	c.shelves++
}

func (c *catalogue) addShelf(tx *store.Tx, shelf store.Shelf) error {
	labels, err := tx.Labels(shelf)
	c.add(labels)
	return err
}

// addRosters adds the actor's NPCs, and then any that their co-GMs share.
func (c *catalogue) addRosters(tx *store.Tx, actor server.Actor, house server.HouseRules) error {
	if err := c.addShelf(tx, rosterOf(actor)); err != nil || !house.UsesCoGMsNPCs(actor) {
		return err
	}
	labels, err := tx.CoGMLabels(actor.Member())
	c.add(labels)
	return err
}

func (c *catalogue) addReadyMade() {
	var labels []store.SheetLabel
	for _, foe := range sheet.ReadyMade() {
		labels = append(labels, store.SheetLabel{Key: names.Key(foe.Name)})
	}
	c.add(labels)
}

func shelfCatalogue(tx *store.Tx, shelf store.Shelf) (*catalogue, error) {
	c := new(catalogue)
	return c, c.addShelf(tx, shelf)
}

// foeCatalogue has the NPCs that the actor can seat.
func foeCatalogue(tx *store.Tx, actor server.Actor, house server.HouseRules) (*catalogue, error) {
	c := new(catalogue)
	err := c.addRosters(tx, actor, house)
	c.addReadyMade()
	return c, err
}

// tag follows a name where two sheets have it, and says which is meant.
func (e entry) tag() string { return fmt.Sprintf(" [%d]", e.ID) }

// matches returns the entries that a name can mean: those spelled so, or else those that are loosely the same.
func (c *catalogue) matches(name string) []entry {
	key := names.Key(name)
	found := c.byLooseName[names.Loose(key)]
	if found == nil {
		return c.tagged(key)
	}
	if exact := where(found, func(e entry) bool { return e.Key == key }); exact != nil {
		found = exact
	}
	return where(found, func(e entry) bool { return e.rank == found[0].rank })
}

func (c *catalogue) tagged(key string) []entry {
	at := strings.LastIndex(key, " [")
	if at < 0 {
		return nil
	}
	return where(c.byLooseName[names.Loose(key[:at])], func(e entry) bool { return e.tag() == key[at:] })
}

func where(entries []entry, fits func(entry) bool) []entry {
	var found []entry
	for _, e := range entries {
		if fits(e) {
			found = append(found, e)
		}
	}
	return found
}

func (c *catalogue) knows(name string) bool { return c.matches(name) != nil }

// find returns the one sheet that a name means, or nil if there is none.
func (c *catalogue) find(tx *store.Tx, name string) (*sheet.Saved, error) {
	return theOne(tx, name, c.matches(name))
}

func theOne(tx *store.Tx, name string, found []entry) (*sheet.Saved, error) {
	switch len(found) {
	case 0:
		return nil, nil
	case 1:
		sheet, err := found[0].load(tx)
		return &sheet, err
	}
	return nil, refusal.SeveralSheets.With(len(found), name)
}

func (c *catalogue) findOrRefuse(tx *store.Tx, name string) (sheet.Saved, error) {
	fighter, err := c.find(tx, name)
	switch {
	case err != nil:
		return sheet.Saved{}, err
	case fighter == nil:
		return sheet.Saved{}, refusal.NoSuchSheet.With(name)
	}
	return *fighter, nil
}

func (e entry) load(tx *store.Tx) (sheet.Saved, error) {
	if e.ID == 0 {
		foes := sheet.ReadyMade()
		at := slices.IndexFunc(foes, func(foe sheet.Fighter) bool { return names.Key(foe.Name) == e.Key })
		return sheet.Saved{Fighter: foes[at]}, nil
	}
	row, err := tx.SheetByID(e.ID)
	if err != nil {
		return sheet.Saved{}, err
	}
	return decode(row)
}

// nearest returns the name that is the fewest edits from this one, or "" if each takes more than so many.
// It is only a hint, and so also "" once the catalogue has done its share of this work.
func (c *catalogue) nearest(tx *store.Tx, name string, mostEdits int) (string, error) {
	pairs := names.Length(name) * c.letters
	if c.compared+pairs > mostCompared {
		return "", nil
	}
	c.compared += pairs
	at := names.Nearest(name, c.looseNames, mostEdits)
	if at < 0 {
		return "", nil
	}
	sheet, err := c.entries[at].load(tx)
	return sheet.Name, err
}

// search returns up to so many entries whose name holds the text. Within a rank, those that begin with it come first.
func (c *catalogue) search(typed string, limit int) []entry {
	loose := names.Loose(typed)
	var beginning, others []entry
	for i, name := range c.looseNames {
		if strings.HasPrefix(name, loose) {
			beginning = append(beginning, c.entries[i])
		} else if strings.Contains(name, loose) {
			others = append(others, c.entries[i])
		}
	}
	found := slices.Concat(beginning, others)
	slices.SortStableFunc(found, func(a, b entry) int { return a.rank - b.rank })
	return found[:min(len(found), limit)]
}
