package servicetest

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/store"
)

// emptyDatabase is the file of a new database. Copying it is far quicker than running the migrations.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "duelbot-test-")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "empty.db")
	db, err := store.Open(context.Background(), store.Config{Path: path, Serve: true})
	if err == nil {
		err = db.Close()
	}
	file, readErr := os.ReadFile(path)
	return file, errors.Join(err, readErr, os.RemoveAll(folder))
})

// WriteEmptyDatabase puts a new database of the newest format at a path.
func WriteEmptyDatabase(path string) error {
	file, err := emptyDatabase()
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o600)
}

func (t *Table) openDatabase() {
	t.Helper()
	t.path = filepath.Join(t.TempDir(), "test.db")
	t.Must(WriteEmptyDatabase(t.path))
	var err error
	t.DB, err = store.Open(t.Context(), store.Config{Path: t.path, Serve: true})
	t.Must(err)
	t.Cleanup(func() { t.Must(t.DB.Close()) })
}

// Exec runs a statement behind the store's back, for a test that must damage a row.
func (t *Table) Exec(statement string) {
	t.Helper()
	db, err := sql.Open("sqlite3", t.path)
	t.Must(err)
	_, err = db.Exec(statement)
	t.Must(errors.Join(err, db.Close()))
}

// Rows returns every row of every table, each as a line of text.
func (t *Table) Rows() []string {
	t.Helper()
	db, err := sql.Open("sqlite3", "file:"+t.path+"?mode=ro")
	t.Must(err)
	defer func() { t.Must(db.Close()) }()
	var all []string
	for _, name := range Query(t, db, `SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		all = append(all, name)
		all = append(all, Query(t, db, `SELECT * FROM `+name)...)
	}
	return all
}

// Query returns each row as one line of text.
func Query(t testing.TB, db *sql.DB, query string) (lines []string) {
	t.Helper()
	rows, err := db.Query(query)
	must(t, err)
	columns, err := rows.Columns()
	must(t, err)
	cells, into := make([]sql.NullString, len(columns)), make([]any, len(columns))
	for i := range cells {
		into[i] = &cells[i]
	}
	for rows.Next() {
		must(t, rows.Scan(into...))
		line := cells[0].String
		for _, cell := range cells[1:] {
			line = fmt.Sprint(line, "|", cell.String)
		}
		lines = append(lines, line)
	}
	must(t, rows.Err())
	return lines
}

// Records returns those of the finished matches.
func (t *Table) Records() (records []match.Record) {
	t.Helper()
	t.Must(t.History.Export(context.Background(), 0, func(record match.Record) error {
		records = append(records, record)
		return nil
	}))
	return records
}

// groupKeys finds what makes no difference to two fighters, and so may be left out of their record.
var groupKeys = regexp.MustCompile(`,"melee":"flank"|,"faces":\d`)

// checkRecords checks that each finished match survives an export, and replays to its stored end.
func (t *Table) checkRecords() {
	for _, record := range t.Records() {
		stored, replayed := t.lastState(duel.ID(record.Number)), t.replay(record)
		if len(record.Cast()) == 2 {
			stored, replayed = groupKeys.ReplaceAll(stored, nil), groupKeys.ReplaceAll(replayed, nil)
		}
		if !bytes.Equal(replayed, stored) {
			t.Errorf("match %d replays to\n%s\nbut is stored as\n%s", record.Number, replayed, stored)
		}
	}
}

func (t *Table) lastState(id duel.ID) []byte {
	var log []duel.Entry
	t.Must(t.DB.Read(context.Background(), func(tx *store.Tx) (err error) {
		log, err = tx.Entries(id, 0)
		return err
	}))
	return log[len(log)-1].State
}

func (t *Table) replay(record match.Record) []byte {
	file, err := json.Marshal(record)
	t.Must(err)
	parsed, err := match.ParseRecord(file)
	t.Must(err)
	turns, err := parsed.Replay()
	t.Must(err)
	state, err := turns[len(turns)-1].After.Encode()
	t.Must(err)
	return state
}
