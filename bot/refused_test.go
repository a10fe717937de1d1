package bot

import (
	"database/sql"
	"regexp"
	"strings"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/service/servicetest"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

// Refused checks that what the member does is turned down for that reason, and changes no card and no row.
func (m *member) Refused(reason *refusal.Refusal, act func() answer) {
	t := m.table
	t.Helper()
	cardsBefore, rowsBefore := len(t.CardRequests()), t.Rows()
	act().WantRefusal(reason)
	if len(t.CardRequests()) != cardsBefore {
		t.Errorf("the refusal %s changed a card", reason.Key)
	}
	if diff := cmp.Diff(rowsBefore, t.Rows()); diff != "" {
		t.Errorf("the refusal %s changed the database:\n%s", reason.Key, diff)
	}
}

// placeholder finds what a refusal's entry has in the place of a value.
var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

// WantRefusal checks that the answer opens with the reason's words, whatever values they were given.
func (a answer) WantRefusal(reason *refusal.Refusal) {
	a.table.Helper()
	words := placeholder.Split(lang.Source(reason.Key), -1)
	for i := range words {
		words[i] = regexp.QuoteMeta(words[i])
	}
	if !regexp.MustCompile(`(?s)^` + strings.Join(words, ".+")).MatchString(a.table.server.Readable(a.Content)) {
		a.table.Errorf("want the refusal %s, got:\n%s", reason.Key, a.text())
	}
}

// Rows returns every row of every table, but for what the bot notes by itself: its heartbeats, and where it is present.
func (t *table) Rows() []string {
	t.Helper()
	db, err := sql.Open("sqlite3", "file:"+t.path+"?mode=ro")
	t.must(err)
	defer func() { t.must(db.Close()) }()
	all := servicetest.Query(t.TB, db, `SELECT guild, settings FROM guilds WHERE settings != ''`)
	tables := servicetest.Query(t.TB, db, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('pulses', 'guilds')`)
	for _, name := range tables {
		all = append(all, name)
		all = append(all, servicetest.Query(t.TB, db, `SELECT * FROM `+name)...)
	}
	return all
}
