package store

import (
	"context"
	"errors"
	"fmt"
	"os"
)

// Backup writes a consistent copy to a new file. Another process may go on writing meanwhile.
func (db *DB) Backup(ctx context.Context, path string) error {
	if err := create(path, os.O_EXCL); err != nil {
		return fmt.Errorf("a backup needs a new file: %w", err)
	}
	if _, err := db.writer.ExecContext(ctx, `VACUUM INTO ?`, path); err != nil {
		return errors.Join(classify(err), os.Remove(path))
	}
	return nil
}
