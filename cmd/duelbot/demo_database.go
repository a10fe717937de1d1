package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"duelbot/bot/demo"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// A demo's database is the bot's, with one more table: demo_runs, which has a row for each run.
// That table marks the file as a demo's. The store knows nothing of it, so its SQL is here.

// idsPerRun is how many of the stand-in's ids each run may use. A press takes about a thousand.
const idsPerRun = 250_000_000

// keptDemo is what earlier runs of the demo have left.
type keptDemo struct {
	// idsUsed is past every id of theirs. The bot would ignore a press with an older one.
	idsUsed       uint64
	hasHouseRules bool
	// duels and tournaments are the unfinished ones.
	duels       []*duel.Data
	tournaments []*store.Tournament
}

// openDemoDatabase opens a new database, or one that only the demo has used. In any other, the bot
// would find that it has left every server, and would go on to delete their data.
func openDemoDatabase(ctx context.Context, path string) (*store.DB, error) {
	if err := checkDemoDatabase(ctx, path); err != nil {
		return nil, fmt.Errorf("database %s: %w. It was left untouched: give --database a new file", path, err)
	}
	return store.Open(ctx, store.Config{Path: path, Serve: true})
}

// checkDemoDatabase only reads. It has its own SQL, since the store knows nothing of demo_runs.
func checkDemoDatabase(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	file, err := openReadOnly(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // Nothing was written.

	var isDemo bool
	const findMark = `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'demo_runs')`
	if err := file.QueryRowContext(ctx, findMark).Scan(&isDemo); err != nil {
		return err
	}
	if !isDemo {
		return errors.New("the demo did not make it, and would harm a real bot's data")
	}
	var wasServed bool
	const findOtherServers = `SELECT EXISTS (
		SELECT 1 FROM guilds WHERE guild != ?1 UNION ALL SELECT 1 FROM duels WHERE guild != ?1)`
	if err := file.QueryRowContext(ctx, findOtherServers, demo.GuildID).Scan(&wasServed); err != nil {
		return err
	}
	if wasServed {
		return errors.New("a real bot has used it, and the demo would harm that bot's data")
	}
	return nil
}

// openReadOnly opens a database without leaving SQLite's side files beside it.
func openReadOnly(path string) (*sql.DB, error) {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path + "-wal"); errors.Is(err, os.ErrNotExist) {
		// With no log to read, the file is whole. Told so, SQLite does not create one.
		return openSQLite(path, "immutable=1")
	}
	return openSQLite(path, "mode=ro")
}

func openSQLite(path, options string) (*sql.DB, error) {
	return sql.Open("sqlite3", "file:"+(&url.URL{Path: path}).EscapedPath()+"?"+options)
}

// beginDemoRun notes a new run in the database, and returns what the earlier ones have left.
func beginDemoRun(ctx context.Context, db *store.DB, path string) (keptDemo, error) {
	run, err := numberDemoRun(ctx, path)
	if err != nil {
		return keptDemo{}, err
	}
	kept := keptDemo{idsUsed: (run - 1) * idsPerRun}
	err = db.Read(ctx, func(tx *store.Tx) error {
		houseRules, err := tx.Settings(demo.GuildID)
		if err != nil {
			return err
		}
		kept.hasHouseRules = houseRules != ""
		if kept.duels, err = unfinishedDemoDuels(tx); err != nil {
			return err
		}
		kept.tournaments, err = unfinishedDemoTournaments(tx)
		return err
	})
	return kept, err
}

// numberDemoRun counts from 1. A run is counted as it begins, so that a crash cannot make the next use its ids again.
func numberDemoRun(ctx context.Context, path string) (run uint64, err error) {
	file, err := openSQLite(path, "mode=rw&_synchronous=FULL")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if _, err := file.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS demo_runs (run INTEGER PRIMARY KEY)`); err != nil {
		return 0, err
	}
	err = file.QueryRowContext(ctx, `INSERT INTO demo_runs DEFAULT VALUES RETURNING run`).Scan(&run)
	return run, err
}

func unfinishedDemoDuels(tx *store.Tx) ([]*duel.Data, error) {
	ids, err := tx.Unfinished(demo.GuildID, "", "")
	if err != nil {
		return nil, err
	}
	var duels []*duel.Data
	for _, id := range ids {
		duel, err := tx.DuelWithoutSeats(id)
		if err != nil {
			return nil, err
		}
		duels = append(duels, duel)
	}
	return duels, nil
}

// unfinishedDemoTournaments goes by member, since the store has no list of a whole server's tournaments.
func unfinishedDemoTournaments(tx *store.Tx) ([]*store.Tournament, error) {
	var ids []duel.TournamentID
	for _, member := range demo.MemberIDs() {
		theirs, err := tx.TournamentsOf(server.Member{Guild: demo.GuildID, ID: server.MemberID(member)})
		if err != nil {
			return nil, err
		}
		ids = append(ids, theirs...)
	}
	slices.Sort(ids)
	var tournaments []*store.Tournament
	for _, id := range slices.Compact(ids) {
		tournament, err := tx.Tournament(id)
		if err != nil {
			return nil, err
		}
		if tournament.Phase == duel.Pending || tournament.Phase == duel.Live {
			tournaments = append(tournaments, tournament)
		}
	}
	return tournaments, nil
}
