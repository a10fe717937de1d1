//go:build !windows

package main

import (
	"errors"
	"os"
	"syscall"
)

// sqliteTemporaryFolder is the variable by which SQLite finds the folder for its temporary files.
const sqliteTemporaryFolder = "SQLITE_TMPDIR"

// keepToOwner gives a draft the owner of the file that it will replace, so that a service can read it after sudo.
// Its mode is 0600 already.
func keepToOwner(draft, replaced string) error {
	info, err := os.Stat(replaced)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	const sameGroup = -1
	return os.Chown(draft, int(info.Sys().(*syscall.Stat_t).Uid), sameGroup)
}
