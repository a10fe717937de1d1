package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/mattn/go-sqlite3"

	"duelbot/rules/duel"
	"duelbot/rules/sheet"
)

// Each file raises the format version by one. A released file never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrationFiles is in order. The pattern is well formed, so Glob cannot fail.
var migrationFiles, _ = fs.Glob(migrations, "migrations/*.sql")

// newestFormat is the format that this build writes.
var newestFormat = len(migrationFiles)

func (db *DB) migrate(ctx context.Context) error {
	version, err := formatOf(db.readers)
	if err != nil {
		return err
	}
	if _, err := db.writer.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	if version == newestFormat {
		return nil
	}
	if err := db.applyMigrations(ctx); err != nil {
		return err
	}
	// A migration can rewrite a whole table, and the log would keep that size.
	_, err = db.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}

func (db *DB) applyMigrations(ctx context.Context) error {
	return db.Write(ctx, func(tx *Tx) error {
		version, err := tx.formatVersion()
		if err != nil {
			return err
		}
		if err := tx.provideSheetKey(); err != nil {
			return err
		}
		for _, file := range migrationFiles[version:] {
			script, err := migrations.ReadFile(file)
			if err == nil {
				err = tx.exec(string(script))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
		}
		if version > 0 {
			if err := tx.noteUpgradeAsErasure(); err != nil {
				return err
			}
		}
		return tx.exec(fmt.Sprintf(`PRAGMA user_version = %d`, newestFormat))
	})
}

// noteUpgradeAsErasure has a VACUUM follow an upgrade, since older builds did not note all that they erased.
// The erasure is dated to when such a build last ran.
func (tx *Tx) noteUpgradeAsErasure() error {
	lastRan, err := value[duel.Instant](tx, `SELECT coalesce(max(at), 0) FROM pulses`)
	if err != nil {
		return err
	}
	return tx.NoteErasure(lastRan)
}

// provideSheetKey lets a migration's SQL call sheet.HashOfKey, as sheet_key.
func (tx *Tx) provideSheetKey() error {
	return tx.conn.Raw(func(conn any) error {
		const pure = true
		sheetKey := func(key string) int64 { return int64(sheet.HashOfKey(key)) }
		return conn.(*sqlite3.SQLiteConn).RegisterFunc("sheet_key", sheetKey, pure)
	})
}

func formatOf(pool *sql.DB) (version int, err error) {
	err = readFrom(pool, func(tx *Tx) (err error) {
		version, err = tx.formatVersion()
		return err
	})
	return version, err
}

func (tx *Tx) formatVersion() (int, error) {
	var version, tables int
	const query = `SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version`
	err := tx.queryRow(query).Scan(&version, &tables)
	switch {
	case err != nil:
		return 0, err
	case version > newestFormat:
		return 0, fmt.Errorf("its format is %d, newer than this duelbot's %d: upgrade duelbot", version, newestFormat)
	case version < 0 || version == 0 && tables > 0:
		return 0, errors.New("it is another program's database")
	}
	return version, nil
}
