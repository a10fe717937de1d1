package duel

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"duelbot/bot/roster"
	"duelbot/store"
)

// Shelf names the actor's NPCs, or a player's characters. An empty Player is the actor.
type Shelf struct {
	Kind   store.SheetKind
	Player store.MemberID
}

// shelf checks that the actor may see a shelf, or with edit that they may change it.
func (c *call) shelf(asked Shelf, edit bool) (store.Shelf, error) {
	shelf := store.Shelf{Owner: c.actor.member(), Kind: asked.Kind}
	if asked.Kind == store.NPCs {
		return shelf, nil
	}
	shelf.Owner.ID = cmp.Or(asked.Player, c.actor.ID)
	settings, settingsErr := c.settings()
	manages, err := c.manages()
	switch err = cmp.Or(settingsErr, err); {
	case err != nil || manages:
	case shelf.Owner.ID != c.actor.ID:
		err = Refuse("Another player's characters take Manage Server, or the GM role. Leave out `player` for your own.")
	case edit && !settings.PlayersEdit:
		err = Refuse("In this server, sheets are edited by GMs. Ask one to do it with the `player` option.")
	}
	return shelf, err
}

func (c *call) sheet(shelf store.Shelf, name string) (sheet roster.NPC, found bool, err error) {
	body, err := c.Sheet(shelf, roster.Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return sheet, false, nil
	}
	if err == nil {
		sheet, err = decode[roster.NPC](body)
	}
	return sheet, err == nil, err
}

func (c *call) existingSheet(shelf store.Shelf, name string) (roster.NPC, error) {
	sheet, found, err := c.sheet(shelf, name)
	if err == nil && !found {
		err = Refuse("No saved sheet is called “%.64s”. Pick one from the list that opens as you type.", name)
	}
	return sheet, err
}

func (c *call) sheets(shelf store.Shelf, text string, offset, limit int) ([]roster.NPC, error) {
	bodies, err := c.Sheets(shelf, roster.Key(text), offset, limit)
	sheets := make([]roster.NPC, len(bodies))
	for i := 0; err == nil && i < len(bodies); i++ {
		sheets[i], err = decode[roster.NPC](bodies[i])
	}
	return sheets, err
}

func (c *call) putSheets(shelf store.Shelf, sheets ...roster.NPC) error {
	for _, sheet := range sheets {
		if err := c.PutSheet(shelf, roster.Key(sheet.Name), encode(sheet)); err != nil {
			return err
		}
	}
	count, err := c.CountSheets(shelf)
	if err != nil {
		return err
	}
	return cmp.Or(checkShelfSize(shelf.Kind, count), c.MarkPresent(shelf.Owner.Guild))
}

func checkShelfSize(kind store.SheetKind, count int) error {
	most := map[store.SheetKind]int{store.NPCs: roster.MaxNPCs, store.Characters: MaxCharacters}[kind]
	if count > most {
		return Refuse("That would make %d sheets, and the limit is %d. Delete some first.", count, most)
	}
	return nil
}

func (c *call) characterInUse(player store.Member) (roster.NPC, bool, error) {
	key, err := c.CharacterInUse(player, c.actor.Channel, c.actor.Parent)
	if err != nil || key == "" {
		return roster.NPC{}, false, err
	}
	return c.sheet(store.Shelf{Owner: player, Kind: store.Characters}, key)
}

// Saved is a sheet that has just been written.
type Saved struct {
	roster.NPC
	New bool
	// InUse is set if the sheet is a character, and the one in use in this channel.
	InUse bool
}

// SaveSheet creates a sheet, or changes what the cells say of an existing one.
// A character is put to use in a channel that has none.
func (s *Service) SaveSheet(ctx context.Context, actor Actor, asked Shelf, cells roster.Cells) (Saved, error) {
	return fetch(ctx, s.writeOnce, actor, func(c *call) (Saved, error) {
		shelf, err := c.shelf(asked, true)
		if err != nil {
			return Saved{}, err
		}
		saved, err := c.sheetToEdit(shelf, cells[roster.NameColumn])
		if err != nil {
			return saved, err
		}
		delete(cells, roster.NameColumn)
		if problems := saved.Apply(cells); problems != nil {
			return saved, Invalid(problems[0].Err)
		}
		if err := c.putSheets(shelf, saved.NPC); err != nil || shelf.Kind == store.NPCs {
			return saved, err
		}
		inUse, found, err := c.characterInUse(shelf.Owner)
		if saved.InUse = !found || roster.Key(inUse.Name) == roster.Key(saved.Name); err != nil || found {
			return saved, err
		}
		return saved, c.UseCharacter(shelf.Owner, actor.Channel, roster.Key(saved.Name))
	})
}

func (c *call) sheetToEdit(shelf store.Shelf, name string) (Saved, error) {
	name, err := roster.CleanName(name)
	if err != nil {
		return Saved{}, Invalid(err)
	}
	sheet, found, sheetErr := c.sheet(shelf, name)
	settings, settingsErr := c.settings()
	if !found {
		sheet = roster.Named(name)
		sheet.Sheet = settings.sheet()
	}
	sheet.Name = name
	return Saved{NPC: sheet, New: !found}, cmp.Or(sheetErr, settingsErr)
}

// DeleteSheet deletes a sheet, and returns it so that a slip can be typed back in.
func (s *Service) DeleteSheet(ctx context.Context, actor Actor, asked Shelf, name string) (roster.NPC, error) {
	return fetch(ctx, s.writeOnce, actor, func(c *call) (roster.NPC, error) {
		shelf, err := c.shelf(asked, true)
		if err != nil {
			return roster.NPC{}, err
		}
		sheet, err := c.existingSheet(shelf, name)
		if err != nil {
			return sheet, err
		}
		return sheet, c.DeleteSheet(shelf, roster.Key(name))
	})
}

// UseCharacter picks the character with which a player fights in this channel. The empty name is themselves.
func (s *Service) UseCharacter(ctx context.Context, actor Actor, asked Shelf, name string) (roster.NPC, error) {
	return fetch(ctx, s.writeOnce, actor, func(c *call) (character roster.NPC, err error) {
		shelf, err := c.shelf(asked, false)
		if err == nil && name != "" {
			character, err = c.existingSheet(shelf, name)
		}
		if err != nil {
			return character, err
		}
		return character, cmp.Or(c.MarkPresent(actor.Guild), c.UseCharacter(shelf.Owner, actor.Channel, roster.Key(name)))
	})
}

// SheetPage is a page, from 0, of a shelf.
type SheetPage struct {
	Shelf
	Sheets             []roster.NPC
	Page, Pages, Total int
	// InUse names the character in use in this channel.
	InUse string
}

const sheetPageLength = 10

// Sheets returns a page of a shelf.
func (s *Service) Sheets(ctx context.Context, actor Actor, asked Shelf, page int) (SheetPage, error) {
	return fetch(ctx, s.read, actor, func(c *call) (SheetPage, error) {
		result := SheetPage{Shelf: asked}
		shelf, err := c.shelf(asked, false)
		if err == nil {
			result.Total, err = c.CountSheets(shelf)
		}
		if err != nil {
			return result, err
		}
		result.Page, result.Pages = pageOf(page, result.Total, sheetPageLength)
		if result.Sheets, err = c.sheets(shelf, "", result.Page*sheetPageLength, sheetPageLength); err != nil || shelf.Kind == store.NPCs {
			return result, err
		}
		inUse, _, err := c.characterInUse(shelf.Owner)
		result.InUse = inUse.Name
		return result, err
	})
}

// suggestions is the most that Discord shows.
const suggestions = 25

// SuggestSheets lists the names on a shelf that hold the text typed so far.
func (s *Service) SuggestSheets(ctx context.Context, actor Actor, asked Shelf, typed string) ([]string, error) {
	return fetch(ctx, s.read, actor, func(c *call) (names []string, err error) {
		shelf, err := c.shelf(asked, false)
		if err != nil {
			return nil, err
		}
		sheets, err := c.sheets(shelf, typed, 0, suggestions)
		for _, sheet := range sheets {
			names = append(names, sheet.Name)
		}
		return names, err
	})
}

// SuggestFoes is SuggestSheets for the actor's roster, followed by the ready-made foes.
func (s *Service) SuggestFoes(ctx context.Context, actor Actor, typed string) ([]string, error) {
	names, err := s.SuggestSheets(ctx, actor, Shelf{Kind: store.NPCs}, typed)
	for _, foe := range roster.ReadyMade() {
		key := roster.Key(foe.Name)
		if strings.Contains(key, roster.Key(typed)) && !slices.ContainsFunc(names, func(name string) bool { return roster.Key(name) == key }) {
			names = append(names, foe.Name)
		}
	}
	return names[:min(len(names), suggestions)], err
}
