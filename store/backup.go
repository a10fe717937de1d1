package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of a database to a new file, in the format that it has.
// Another process may go on writing meanwhile.
func Backup(ctx context.Context, database, path string) error {
	return createWhole(path, func(partial string) error {
		if err := copyDatabase(ctx, database, partial); err != nil {
			return fmt.Errorf("database %s: %w", database, err)
		}
		return nil
	})
}

func copyDatabase(ctx context.Context, from, to string) error {
	file, err := openReadOnly(from)
	if err != nil {
		return err
	}
	if _, err := file.format(); err != nil {
		return errors.Join(err, file.close())
	}
	_, err = file.pool.ExecContext(ctx, `VACUUM INTO ?`, to)
	return errors.Join(classify(err), file.close())
}

// createWhole has a new file written under another name, so that one which is cut short cannot be taken for a backup.
func createWhole(path string, write func(partial string) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("a backup needs a new file: %s: %w", path, os.ErrExist)
	}
	partial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return fmt.Errorf("a backup cannot be written in the folder %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	if err := errors.Join(write(partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), path)
}
