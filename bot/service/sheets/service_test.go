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
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// server is a Service on a database of its own, with one GM.
type testServer struct {
	testing.TB
	*Service
	path         string
	interactions int
}

type evenOdds struct{}

func (evenOdds) Appraise(context.Context, server.Member, pressure.Weapon, pressure.Skill) (float64, error) {
	return 0.5, nil
}

func newServer(t testing.TB) *testServer {
	path := filepath.Join(t.TempDir(), "duelbot.db")
	db, err := store.Open(t.Context(), store.Config{Path: path, Serve: true})
	s := &testServer{TB: t, path: path, Service: &Service{DB: db, Now: func() duel.Instant { return 1 }, Appraiser: evenOdds{}}}
	s.must(err)
	t.Cleanup(func() { s.must(db.Close()) })
	return s
}

func (s *testServer) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// gm returns the GM in a new interaction.
func (s *testServer) gm() server.Actor {
	s.interactions++
	return server.Actor{
		Person: server.Person{ID: "gm"}, Guild: "1", Channel: "2", ManagesServer: true,
		Interaction: server.InteractionID(strconv.Itoa(s.interactions)),
	}
}

// preview previews so many rows, each of which is the format with its number.
func (s *testServer) preview(header, format string, rows int) server.InteractionID {
	s.Helper()
	lines := []string{header}
	for i := range rows {
		lines = append(lines, fmt.Sprintf(format, i))
	}
	preview, err := s.PreviewImport(s.Context(), s.gm(), lang.English(), roster.Upload{Data: []byte(strings.Join(lines, "\n"))})
	s.must(err)
	return preview.Draft
}

func (s *testServer) importRows(header, format string, rows int) {
	s.Helper()
	_, err := s.ConfirmImport(s.Context(), s.gm(), s.preview(header, format, rows), sheet.InHealth)
	s.must(err)
}

func (s *testServer) saveGlaive(heavy int) SavedGear {
	s.Helper()
	saved, err := s.SaveGear(s.Context(), s.gm(), roster.Cells{"name": "Glaive", "heavy": strconv.Itoa(heavy)})
	s.must(err)
	return saved
}

// woundParty gives so many players a wounded character in the GM's channel.
func (s *testServer) woundParty(players int) {
	s.Helper()
	gm, hero := s.gm(), sheet.Named("Hero")
	hero.Wounds = 1
	s.must(s.DB.Write(s.Context(), func(tx *store.Tx) error {
		for i := range players {
			player := server.Member{Guild: gm.Guild, ID: server.MemberID(strconv.Itoa(i))}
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
