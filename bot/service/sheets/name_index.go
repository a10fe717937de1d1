package sheets

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// nameIndex holds the names of the sheets that a member can refer to. It is read once, and then searched
// in memory. An earlier collection hides a later collection's sheet of the same name.
type nameIndex struct {
	entries []entry
	// looseNames has the loose name of each entry, and byLooseName leads back from it.
	looseNames  []string
	byLooseName map[string][]entry
	collections int
	// language is set once the index has the ready-made foes, which are found by their English names too.
	language lang.Code
	// letters is the total length of the loose names. compared counts the pairs of letters that nearest has compared.
	letters, compared int
}

// maxComparisons is a tenth of a second's work: enough for 32 ordinary names against a full roster.
const maxComparisons = 40_000_000

type entry struct {
	// SheetRef has no ID for a ready-made foe.
	store.SheetRef
	// rank counts the collections that come before this entry's.
	rank int
	// readyMade is nil for a saved sheet.
	readyMade *readyMadeFoe
}

// readyMadeFoe is one of sheet.ReadyMade, in the index's language.
type readyMadeFoe struct {
	sheet.Fighter
	englishName string
	isModern    bool
}

// add puts one collection, or several that rank the same, behind what the index has.
func (c *nameIndex) add(labels []store.SheetRef) {
	for _, label := range labels {
		c.addEntry(entry{SheetRef: label, rank: c.collections})
	}
	c.collections++
}

func (c *nameIndex) addEntry(e entry) {
	if c.byLooseName == nil {
		c.byLooseName = map[string][]entry{}
	}
	loose := names.Loose(e.Key)
	c.entries = append(c.entries, e)
	c.letters += utf8.RuneCountInString(loose)
	c.looseNames = append(c.looseNames, loose)
	c.byLooseName[loose] = append(c.byLooseName[loose], e)
}

func (c *nameIndex) addCollection(tx *store.Tx, collection store.Collection) error {
	labels, err := tx.SheetRefs(collection)
	c.add(labels)
	return err
}

// addRosters adds the actor's NPCs, and then any that their co-GMs share.
func (c *nameIndex) addRosters(tx *store.Tx, actor server.Actor, house server.HouseRules) error {
	if err := c.addCollection(tx, rosterOf(actor)); err != nil || !house.UsesCoGMsNPCs(actor) {
		return err
	}
	labels, err := tx.CoGMRefs(actor.Member())
	c.add(labels)
	return err
}

func (c *nameIndex) addReadyMade(language lang.Code) {
	c.language = language
	inEnglish, basicCount := sheet.ReadyMade(lang.EnglishCode), len(sheet.BasicFoes(language))
	for at, fighter := range sheet.ReadyMade(language) {
		foe := &readyMadeFoe{Fighter: fighter, englishName: inEnglish[at].Name, isModern: at >= basicCount}
		c.addEntry(entry{SheetRef: store.SheetRef{Key: names.Key(foe.Name)}, rank: c.collections, readyMade: foe})
	}
	c.collections++
}

// englishNameHas holds only for a ready-made foe.
func (e entry) englishNameHas(loose string) bool {
	return e.readyMade != nil && strings.Contains(names.Loose(e.readyMade.englishName), loose)
}

func collectionIndex(tx *store.Tx, collection store.Collection) (*nameIndex, error) {
	c := new(nameIndex)
	return c, c.addCollection(tx, collection)
}

// foeIndex has the NPCs that the actor can seat.
func foeIndex(tx *store.Tx, actor server.Actor, house server.HouseRules) (*nameIndex, error) {
	c := new(nameIndex)
	err := c.addRosters(tx, actor, house)
	c.addReadyMade(actor.Language)
	return c, err
}

// tag follows a name where two sheets have it, and says which is meant.
func (e entry) tag() string { return fmt.Sprintf(" [%d]", e.ID) }

// matches returns the entries that a name can mean: those spelled so, or else those that are loosely the same.
func (c *nameIndex) matches(name string) []entry {
	key := names.Key(name)
	found := c.byLooseName[names.Loose(key)]
	if found == nil {
		found = c.byLooseName[names.Loose(sheet.ReadyMadeName(c.language, key))]
	}
	if found == nil {
		return c.tagged(key)
	}
	if exact := filter(found, func(e entry) bool { return e.Key == key }); exact != nil {
		found = exact
	}
	return filter(found, func(e entry) bool { return e.rank == found[0].rank })
}

func (c *nameIndex) tagged(key string) []entry {
	at := strings.LastIndex(key, " [")
	if at < 0 {
		return nil
	}
	return filter(c.byLooseName[names.Loose(key[:at])], func(e entry) bool { return e.tag() == key[at:] })
}

func filter(entries []entry, fits func(entry) bool) []entry {
	var found []entry
	for _, e := range entries {
		if fits(e) {
			found = append(found, e)
		}
	}
	return found
}

func (c *nameIndex) hasSaved(name string) bool {
	return slices.ContainsFunc(c.byLooseName[names.Loose(name)], func(e entry) bool { return e.ID != 0 })
}

func (c *nameIndex) knows(name string) bool { return c.matches(name) != nil }

// find returns the one sheet that a name means, or nil if there is none.
func (c *nameIndex) find(tx *store.Tx, name string) (*sheet.Saved, error) {
	return loadOnlyMatch(tx, name, c.matches(name))
}

func loadOnlyMatch(tx *store.Tx, name string, found []entry) (*sheet.Saved, error) {
	switch len(found) {
	case 0:
		return nil, nil
	case 1:
		sheet, err := found[0].load(tx)
		return &sheet, err
	}
	return nil, refusal.SeveralSheets.With(lang.Count(len(found)), lang.Excerpt("Typed", name))
}

func (c *nameIndex) findOrRefuse(tx *store.Tx, name string) (sheet.Saved, error) {
	fighter, err := c.find(tx, name)
	switch {
	case err != nil:
		return sheet.Saved{}, err
	case fighter == nil:
		return sheet.Saved{}, refusal.NoSuchSheet.With(lang.Excerpt("Typed", name))
	}
	return *fighter, nil
}

func (e entry) load(tx *store.Tx) (sheet.Saved, error) {
	if e.ID == 0 {
		return sheet.Saved{Fighter: e.readyMade.Fighter}, nil
	}
	row, err := tx.SheetByID(e.ID)
	if err != nil {
		return sheet.Saved{}, err
	}
	return decode(row)
}

// nearest returns the name that is the fewest edits from this one, or "" if each takes more than so many.
// It is only a hint, so it is also "" once maxComparisons is used up.
func (c *nameIndex) nearest(tx *store.Tx, name string, mostEdits int) (string, error) {
	pairs := names.Length(name) * c.letters
	if c.compared+pairs > maxComparisons {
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

// meantByTypo is nearest for a name that is so close to another that it is taken for a slip.
func (c *nameIndex) meantByTypo(tx *store.Tx, name string) (string, error) {
	return c.nearest(tx, name, names.Length(name)/3)
}

// search returns up to so many entries whose name holds the text. Within a rank, those that begin with it come first.
func (c *nameIndex) search(typed string, limit int) []entry {
	loose := names.Loose(typed)
	var beginning, others []entry
	for i, name := range c.looseNames {
		if strings.HasPrefix(name, loose) {
			beginning = append(beginning, c.entries[i])
		} else if strings.Contains(name, loose) || c.entries[i].englishNameHas(loose) {
			others = append(others, c.entries[i])
		}
	}
	found := slices.Concat(beginning, others)
	slices.SortStableFunc(found, func(a, b entry) int { return a.rank - b.rank })
	return found[:min(len(found), limit)]
}
