//go:build !windows

package main

// sqliteTemporaryFolder is the variable by which SQLite finds the folder for its temporary files.
const sqliteTemporaryFolder = "SQLITE_TMPDIR"

// keepToOwner has nothing to do for a file from os.CreateTemp, whose mode is 0600.
func keepToOwner(string) error { return nil }
