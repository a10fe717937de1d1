package main

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"duelbot/bot/standin"
)

var releaseCommand = flag.String("release", "duelbot",
	`the program that TestFromAnEmptyFolder runs, after any emulator: "wine /path/duelbot.exe"`)

// The folder has a space and an accent in its name, as a GM's may well have.
func TestFromAnEmptyFolderToAFirstDuelABackupAndARestart(t *testing.T) {
	v, folder := newVenue(t), filepath.Join(t.TempDir(), "Zoë's bot #1")
	must(t, os.Mkdir(folder, 0o700))
	command := func(args ...string) *exec.Cmd {
		words := append(strings.Fields(*releaseCommand), args...)
		cmd := exec.CommandContext(patient(t), words[0], words[1:]...)
		cmd.Dir = folder
		return cmd
	}
	want := func(cmd *exec.Cmd, succeeds bool, text string) {
		t.Helper()
		if out, err := cmd.CombinedOutput(); (err == nil) != succeeds || !strings.Contains(string(out), text) {
			t.Fatalf("%s: %v, want %q in:\n%s", cmd.Args, err, text, out)
		}
	}
	serve := func(args ...string) (stop func()) {
		cmd, log := command(append(args, "serve")...), new(bytes.Buffer)
		cmd.Stderr = log
		must(t, cmd.Start())
		must(t, v.Await(patient(t), func() bool { return v.Connected() > 0 }))
		return func() {
			must(t, cmd.Process.Signal(os.Interrupt))
			if err := cmd.Wait(); err != nil {
				t.Fatalf("serve has not stopped cleanly: %v\n%s", err, log)
			}
			must(t, v.Await(patient(t), func() bool { return v.Connected() == 0 }))
		}
	}
	playOut := func(b bout) {
		for more := true; more; {
			_, more = v.defend(patient(t), b)
		}
	}

	want(command("demo", "--auto"), true, "Rematch")
	setup := command("setup", "--api-url", v.URL().String())
	setup.Stdin = strings.NewReader(standin.Token + "\n")
	want(setup, true, "oauth2/authorize")

	stop := serve()
	first, second := v.challenge(map[string]string{"max_rounds": "1"}), v.challenge(map[string]string{"max_rounds": "1"})
	playOut(first)
	want(command("serve"), false, "already using it")
	want(command("doctor"), true, "MiB are free")
	want(command("backup", "backup.db"), true, "")
	want(command("backup", "-"), true, "SQLite format 3")
	want(command("export", "--database", "backup.db"), true, `"ending":"round_limit"`)
	stop()
	if exists(filepath.Join(folder, "duelbot.db-wal")) {
		t.Error("the database was not closed")
	}

	stop = serve()
	playOut(second)
	want(command("export", "2"), true, `"ending":"round_limit"`)
	stop()
}
