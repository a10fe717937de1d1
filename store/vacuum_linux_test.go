package store

import (
	"errors"
	"syscall"
	"testing"
)

// A limit on the size of this process's files stands in for a full disk. No test of this package is parallel.
func TestAVacuumOnAFullDiskLosesNothingAndGivesTheSpaceBack(t *testing.T) {
	for name, tempStore := range map[string]string{"for the copy": "FILE", "for the log": "MEMORY"} {
		t.Run("no room "+name, func(t *testing.T) {
			db, path := crowded(t)
			contents := soundContents(t, db)
			must(t, db.Checkpoint(t.Context()))
			onWriter(t, db, `PRAGMA cache_size = 10; PRAGMA temp_store = `+tempStore)

			var usual syscall.Rlimit
			must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
			must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(sizeOf(t, path) / 4), Max: usual.Max}))
			err := db.Vacuum(t.Context(), nil)
			must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

			if size := sizeOf(t, path+"-wal"); !errors.Is(err, ErrUnavailable) || size > 0 {
				t.Errorf("got %v, and the log has %d bytes", err, size)
			}
			must(t, put(t, db, "writes go on"))
			wantVacuumToClear(t, db, path, contents)
		})
	}
}
