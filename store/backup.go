package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy to a new file. Another process may go on writing meanwhile.
// The copy has another name until it is whole, so that one which is killed cannot be taken for a backup.
func (db *DB) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("a backup needs a new file: %s: %w", path, os.ErrExist)
	}
	partial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return fmt.Errorf("a backup cannot be written in the folder %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	if err := errors.Join(db.copyInto(ctx, partial), partial.Close()); err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), path)
}

func (db *DB) copyInto(ctx context.Context, file *os.File) error {
	if _, err := db.writer.ExecContext(ctx, `VACUUM INTO ?`, file.Name()); err != nil {
		return classify(err)
	}
	return file.Sync()
}
