package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
)

// readOnlyFile is a database opened so that SQLite cannot change it. A bot may be writing to it.
type readOnlyFile struct {
	pool *sql.DB
	path string
	// statAtOpen describes the file as it was opened, if it is read without locks. Otherwise it is nil.
	statAtOpen os.FileInfo
}

func openReadOnly(path string) (*readOnlyFile, error) {
	path, err := realPath(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("it is a folder, and not a database's file")
	}
	file := &readOnlyFile{path: path}
	source := dataSource(path) + "&mode=ro"
	if isMissing(path + "-wal") {
		// With no write-ahead log, no bot is running and the file is whole.
		// Told so, SQLite creates no side files, and so can read in a folder that it cannot write to.
		source += "&immutable=1"
		file.statAtOpen = info
	}
	file.pool, err = sql.Open("sqlite3", source)
	return file, err
}

// format returns the file's format version, if it is one that this build can read.
func (f *readOnlyFile) format() (int, error) {
	version, err := formatOf(f.pool)
	switch {
	case errors.Is(err, ErrUnavailable) && f.statAtOpen == nil && isMissing(f.path+"-shm"):
		return 0, fmt.Errorf("to read its -wal file, SQLite must be able to create a -shm file beside it: %w", err)
	case err == nil && version == 0:
		return 0, errors.New("the file is empty")
	}
	return version, err
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, os.ErrNotExist)
}

var errChangedWhileRead = errors.New("the database changed while it was being read, as when a bot starts: try again")

// close fails if what was read cannot be trusted, because the file was read without locks and has changed.
func (f *readOnlyFile) close() error {
	if err := f.pool.Close(); err != nil || f.statAtOpen == nil {
		return err
	}
	now, err := os.Stat(f.path)
	if err == nil && (now.Size() != f.statAtOpen.Size() || !now.ModTime().Equal(f.statAtOpen.ModTime())) {
		return errChangedWhileRead
	}
	return err
}
