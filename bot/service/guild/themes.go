package guild

import (
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/quota"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// MaxThemes is how many of its own a server may have. With the stock ones, they all fit one list of suggestions.
const MaxThemes = 15

// Themes is what a server's duels can be told in.
type Themes struct {
	// Stock leaves out those whose place one of Own has taken.
	Own, Stock []*theme.Theme
	// Default names the one in the house rules, if any.
	Default string
}

// Themes lists those of the actor's server.
func (s *Service) Themes(ctx context.Context, actor server.Actor) (Themes, error) {
	var list Themes
	var unread []theme.Lazy
	err := s.DB.Read(ctx, func(tx *store.Tx) error {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return err
		}
		list.Default = house.Theme
		unread, err = ownThemes(tx, actor.Guild)
		return err
	})
	for _, read := range unread {
		if own := read(); own != nil {
			list.Own = append(list.Own, own)
		}
	}
	for _, name := range theme.StockNames() {
		if !slices.ContainsFunc(list.Own, func(own *theme.Theme) bool { return names.Loose(own.Name) == name }) {
			list.Stock = append(list.Stock, theme.Stock(actor.Language, name))
		}
	}
	return list, err
}

func ownThemes(tx *store.Tx, guild server.GuildID) ([]theme.Lazy, error) {
	stored, err := tx.Themes(guild)
	if err != nil {
		return nil, err
	}
	own := make([]theme.Lazy, len(stored))
	for i, each := range stored {
		found, err := ledger.Theme(tx, guild, each.ID)
		if err != nil {
			return nil, err
		}
		own[i] = found.Read
	}
	return own, nil
}

// ThemeFile is a theme as it can be imported again. The zero one is none.
type ThemeFile struct {
	Name string
	Data []byte
}

// ExportTheme returns the file of one of the server's themes, or of a stock one in the language.
func (s *Service) ExportTheme(
	ctx context.Context, actor server.Actor, l lang.Language, name string,
) (ThemeFile, error) {
	own, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (ThemeFile, error) { return ownFile(tx, actor.Guild, name) })
	if err != nil || own.Data != nil {
		return own, err
	}
	stock := theme.Stock(l.Code(), name)
	if stock == nil {
		return ThemeFile{}, refusal.NoSuchTheme.With(lang.Excerpt("Typed", name))
	}
	return ThemeFile{Name: stock.Name, Data: theme.Export(l, name)}, nil
}

func ownFile(tx *store.Tx, guild server.GuildID, name string) (ThemeFile, error) {
	own, err := ledger.OwnTheme(tx, guild, name)
	if own == nil {
		return ThemeFile{}, err
	}
	data, err := tx.ThemeFile(guild, own.ID)
	return ThemeFile{Name: own.Name, Data: data}, err
}

// AllowEditingThemes refuses a member before their file is fetched.
func (s *Service) AllowEditingThemes(ctx context.Context, actor server.Actor) error {
	house, err := s.HouseRules(ctx, actor)
	if err != nil {
		return err
	}
	return house.AllowEditingThemes(actor)
}

// ImportedTheme is a theme that has just been saved, and the one whose place it took.
type ImportedTheme struct {
	*theme.Theme
	Replaced ThemeFile
}

// ImportTheme saves a theme's file, in place of the server's own of that name.
func (s *Service) ImportTheme(ctx context.Context, actor server.Actor, file []byte) (ImportedTheme, error) {
	read, file, err := theme.Import(file, actor.Language)
	if err != nil {
		return ImportedTheme{}, refusal.UnreadableFile.With(lang.Cause("Cause", err))
	}
	row := store.Theme{ID: duel.ThemeID(theme.IDOf(file)), Key: names.Loose(read.Name), Name: read.Name}
	replaced, err := s.editTheme(ctx, actor, read.Name, func(tx *store.Tx, _ server.HouseRules) error {
		if err := tx.PutTheme(actor.Guild, row, file, s.Now()); err != nil {
			return err
		}
		own, err := tx.Themes(actor.Guild)
		if err != nil {
			return err
		}
		if len(own) > MaxThemes {
			return refusal.TooManyThemes.With(lang.Number("Limit", MaxThemes))
		}
		if err := ledger.ChargeOrRefuse(tx, actor.ID.Hash(), quota.Use{Themes: 1}, s.Now()); err != nil {
			return err
		}
		return tx.MarkPresent(actor.Guild)
	})
	return ImportedTheme{Theme: read, Replaced: replaced}, err
}

// DeleteTheme takes a theme off the server's list, and out of its house rules. Duels that are told in it keep it.
func (s *Service) DeleteTheme(ctx context.Context, actor server.Actor, name string) (ThemeFile, error) {
	return s.editTheme(ctx, actor, name, func(tx *store.Tx, house server.HouseRules) error {
		own, err := ledger.OwnTheme(tx, actor.Guild, name)
		if err != nil {
			return err
		}
		if own == nil {
			return refusal.NotOwnTheme.With(lang.Excerpt("Typed", name))
		}
		if err := tx.RetireTheme(actor.Guild, own.Key, s.Now()); err != nil {
			return err
		}
		if house.Theme == "" || names.Loose(house.Theme) != own.Key || theme.IsStock(house.Theme) {
			return nil
		}
		house.Theme = ""
		return ledger.SaveHouseRules(tx, actor.Guild, house)
	})
}

// editTheme changes the server's themes, if the actor may. It returns the file that had the name before.
func (s *Service) editTheme(
	ctx context.Context, actor server.Actor, name string, edit func(*store.Tx, server.HouseRules) error,
) (ThemeFile, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) (ThemeFile, error) {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return ThemeFile{}, err
		}
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return ThemeFile{}, err
		}
		if err := house.AllowEditingThemes(actor); err != nil {
			return ThemeFile{}, err
		}
		before, err := ownFile(tx, actor.Guild, name)
		if err != nil {
			return ThemeFile{}, err
		}
		return before, edit(tx, house)
	})
}

// HouseRulesAndTheme returns the house rules and the theme that they name, which is nil for each rule set's own.
func (s *Service) HouseRulesAndTheme(ctx context.Context, actor server.Actor) (server.HouseRules, *theme.Theme, error) {
	var house server.HouseRules
	var named ledger.StoredTheme
	err := s.DB.Read(ctx, func(tx *store.Tx) (err error) {
		house, err = ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return err
		}
		named, err = ledger.ThemeNamed(tx, actor.Guild, house.Theme)
		return err
	})
	if err != nil || named.Read == nil {
		return house, nil, err
	}
	return house, named.Read(), nil
}
