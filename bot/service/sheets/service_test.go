package sheets

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/store"
)

// server is a Service on a database of its own, with one GM.
type server struct {
	testing.TB
	*Service
	path         string
	interactions int
}

type evenOdds struct{}

func (evenOdds) Appraise(context.Context, store.Member, pressure.Weapon, pressure.Skill) (float64, error) {
	return 0.5, nil
}

func newServer(t testing.TB) *server {
	path := filepath.Join(t.TempDir(), "duelbot.db")
	db, err := store.Open(t.Context(), store.Config{Path: path, Serve: true})
	s := &server{TB: t, path: path, Service: &Service{DB: db, Now: func() store.Instant { return 1 }, Appraiser: evenOdds{}}}
	s.must(err)
	t.Cleanup(func() { s.must(db.Close()) })
	return s
}

func (s *server) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// gm returns the GM in a new interaction.
func (s *server) gm() duel.Actor {
	s.interactions++
	return duel.Actor{
		Person: duel.Person{ID: "gm"}, Guild: "1", Channel: "2", ManagesServer: true,
		Interaction: store.InteractionID(strconv.Itoa(s.interactions)),
	}
}

// preview previews so many rows, each of which is the format with its number.
func (s *server) preview(header, format string, rows int) store.InteractionID {
	s.Helper()
	lines := []string{header}
	for i := range rows {
		lines = append(lines, fmt.Sprintf(format, i))
	}
	preview, err := s.PreviewImport(s.Context(), s.gm(), []byte(strings.Join(lines, "\n")))
	s.must(err)
	return preview.Draft
}

func (s *server) importRows(header, format string, rows int) {
	s.Helper()
	_, err := s.ConfirmImport(s.Context(), s.gm(), s.preview(header, format, rows))
	s.must(err)
}

func (s *server) saveGlaive(heavy int) SavedGear {
	s.Helper()
	saved, err := s.SaveGear(s.Context(), s.gm(), roster.Cells{"name": "Glaive", "heavy": strconv.Itoa(heavy)})
	s.must(err)
	return saved
}

// woundParty gives so many players a wounded character in the GM's channel.
func (s *server) woundParty(players int) {
	s.Helper()
	gm, hero := s.gm(), roster.Named("Hero")
	hero.Wounds = 1
	s.must(s.DB.Write(s.Context(), func(tx *store.Tx) error {
		for i := range players {
			player := store.Member{Guild: gm.Guild, ID: store.MemberID(strconv.Itoa(i))}
			if err := putOne(tx, charactersOf(player), hero, replaceWounds); err != nil {
				return err
			}
			if err := tx.UseCharacter(player, gm.Channel, "hero"); err != nil {
				return err
			}
		}
		return nil
	}))
}
