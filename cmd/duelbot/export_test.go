package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyAStartingBotChangesADatabase(t *testing.T) {
	t.Parallel()
	formats, err := filepath.Glob("../../bot/testdata/format-*")
	if err != nil || len(formats) == 0 {
		t.Fatal(formats, err)
	}
	for _, format := range formats {
		t.Run(filepath.Base(format), func(t *testing.T) {
			before, err := os.ReadFile(filepath.Join(format, "duelbot.db"))
			must(t, err)
			folder, scratch := t.TempDir(), t.TempDir()
			path := filepath.Join(folder, "duelbot.db")
			must(t, errors.Join(os.WriteFile(path, before, 0o400), os.Chmod(folder, 0o500)))
			t.Cleanup(func() { must(t, os.Chmod(folder, 0o700)) })
			run := func(args ...string) []byte {
				cmd := exec.Command("duelbot", append(args, "--database", path)...)
				cmd.Env, cmd.Dir, cmd.Stderr = append(os.Environ(), "TMPDIR="+scratch), scratch, t.Output()
				printed, err := cmd.Output()
				must(t, err)
				return printed
			}

			records, err := os.ReadFile(filepath.Join(format, "records.jsonl"))
			must(t, err)
			if diff := cmp.Diff(toldRecords(t, records), toldRecords(t, run("export"))); diff != "" {
				t.Errorf("the export tells other matches than it did:\n%s", diff)
			}
			run("backup", "-")

			if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
				t.Errorf("the file has changed: %v", err)
			}
			beside, _ := os.ReadDir(folder)
			if left, _ := os.ReadDir(scratch); len(beside) != 1 || len(left) != 0 {
				t.Errorf("the database's folder has %v, and the temporary one %v", beside, left)
			}
		})
	}
}

// toldRecords replays each line of an export. Its bytes cannot be compared, since they follow the newest format.
func toldRecords(t *testing.T, export []byte) string {
	t.Helper()
	var told strings.Builder
	for line := range bytes.Lines(export) {
		record, err := replay(line)
		must(t, err)
		record.tell(&told)
	}
	return told.String()
}

func TestABackupIntoAClosedPipeLeavesNoCopy(t *testing.T) {
	reader, writer, err := os.Pipe()
	must(t, errors.Join(err, reader.Close()))
	scratch := t.TempDir()
	cmd := exec.Command("duelbot", "backup", "-", "--database", "../../bot/testdata/format-1/duelbot.db")
	cmd.Env, cmd.Stdout = append(os.Environ(), "TMPDIR="+scratch), writer
	if err := cmd.Run(); err == nil {
		t.Error("the backup succeeded")
	}
	must(t, writer.Close())
	if left, _ := os.ReadDir(scratch); len(left) != 0 {
		t.Errorf("it left %v", left)
	}
}

func TestAWholeExportNoticesDamageOutsideTheDuels(t *testing.T) {
	file, err := os.ReadFile("../../bot/testdata/format-9/duelbot.db")
	must(t, err)
	const pageSize = 4096
	gearPage := bytes.Index(file, []byte(`widow's kiss{"`)) / pageSize
	copy(file[gearPage*pageSize:], bytes.Repeat([]byte{0xff}, pageSize))
	path := filepath.Join(t.TempDir(), "backup.db")
	must(t, os.WriteFile(path, file, 0o600))
	printed, err := exec.Command("duelbot", "export", "--database", path).CombinedOutput()
	if err == nil || !bytes.Contains(printed, []byte("damaged")) || !bytes.Contains(printed, []byte(`"moves"`)) {
		t.Errorf("%v:\n%s", err, printed)
	}
}
