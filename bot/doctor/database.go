package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"duelbot/rules/duel"
	"duelbot/store"
)

const accessCure = "Run doctor as the bot's user, and let that user write there, or set database to another path."

// checkDatabase returns when a bot that uses it was last connected, or 0.
func (d *doctor) checkDatabase(ctx context.Context) duel.Instant {
	const check = "database"
	condition, err := store.Check(ctx, d.Database)
	isNew := errors.Is(err, store.ErrNoDatabase)
	if err != nil && !isNew {
		d.fail(check, fmt.Errorf("%s: %w", d.Database, err), databaseCure(err))
		return 0
	}
	switch err := d.checkAccess(); {
	case errors.Is(err, os.ErrNotExist):
		d.fail(check, err, "Create that folder, or set database to another path.")
	case err != nil:
		d.fail(check, err, accessCure)
	case isNew:
		d.ok(check, d.Database+" is not there yet, and serve can create it")
	case condition.Empty:
		d.fail(check, fmt.Errorf("%s is empty", d.Database), "Restore a backup or, to start afresh, delete the file.")
	case condition.Outdated:
		d.ok(check, d.Database+" is sound, and of an older format: back it up, since serve will migrate it")
	default:
		d.ok(check, d.Database+" is sound")
	}
	return condition.LastConnected
}

func databaseCure(err error) string {
	switch {
	case errors.Is(err, store.ErrDamaged):
		return "Check the setting database. If that is the right file, restore a backup."
	case errors.Is(err, store.ErrUnavailable), errors.Is(err, os.ErrPermission):
		return accessCure
	}
	return "Set database to a file that this duelbot can use."
}

// file returns where the database really is. SQLite keeps its side files beside that, and not beside a link.
func (d *doctor) file() string {
	if target, err := filepath.EvalSymlinks(d.Database); err == nil {
		return target
	}
	return d.Database
}

func (d *doctor) checkAccess() error {
	file := d.file()
	if err := writable(filepath.Dir(file)); err != nil {
		return fmt.Errorf("the folder of %s cannot be written: %w", file, err)
	}
	for _, path := range []string{file, file + "-wal", file + "-shm", file + ".lock"} {
		if err := writable(path); err != nil && !errors.Is(err, os.ErrNotExist) {
			return fmt.Errorf("%s cannot be written: %w", path, err)
		}
	}
	return nil
}

const (
	mebibyte = 1 << 20
	// roomToGrow is wanted beyond twice the database's size, which an upgrade can take.
	roomToGrow = 50 * mebibyte
)

func (d *doctor) checkDisk() {
	var size uint64
	if info, err := os.Stat(d.file()); err == nil {
		size = uint64(info.Size())
	}
	free, err := freeSpace(filepath.Dir(d.file()))
	if err != nil {
		d.skip("disk", "the free space cannot be read: "+err.Error())
		return
	}
	d.judgeSpace(free, size)
}

func (d *doctor) judgeSpace(free, size uint64) {
	if needed := 2*size + roomToGrow; free < needed {
		d.fail("disk", fmt.Errorf("%d MiB are free, and the database needs %d", free/mebibyte, needed/mebibyte),
			"Make room, or move it to a larger disk.")
		return
	}
	d.ok("disk", fmt.Sprintf("%d MiB are free", free/mebibyte))
}
