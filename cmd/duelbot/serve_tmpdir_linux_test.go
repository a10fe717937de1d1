package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAVacuumsCopyStaysOnTheDatabasesVolume(t *testing.T) {
	volume, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	database, link := filepath.Join(volume, "a.db"), filepath.Join(t.TempDir(), "link.db")
	must(t, os.WriteFile(database, nil, 0o600))
	must(t, os.Symlink(database, link))
	for named, want := range map[string]string{"": volume, "/elsewhere": "/elsewhere"} {
		t.Setenv("SQLITE_TMPDIR", named)
		must(t, keepTemporaryFilesBeside(link))
		if got := os.Getenv("SQLITE_TMPDIR"); got != want {
			t.Errorf("with %q, the folder is %q, want %q", named, got, want)
		}
	}
}
