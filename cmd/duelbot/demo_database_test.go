package main

import (
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"duelbot/store"
)

func (b browser) killDemo() {
	b.Helper()
	must(b, b.demo.Process.Kill())
	_ = b.demo.Wait() // It was killed.
	b.want(`last("#connection").textContent.includes("Trying again")`)
}

// restartDemo starts a demo at the same address, and waits for the page to show it.
func (b browser) restartDemo(database string) {
	b.Helper()
	address, err := url.Parse(b.address)
	must(b, err)
	launch(b.T, nil, "demo", "--database", database, "--listen", address.Host)
	b.want(`last("#connection").textContent === "" && !last(".ephemeral")`)
}

func TestTheDemoPageOutlastsARestart(t *testing.T) {
	database := filepath.Join(t.TempDir(), "demo.db")
	b := openDemo(t, "--database", database)
	b.send("GM", "duel config", map[string]string{"gm_role": "@everyone"})
	b.send("Cass", "duel start", map[string]string{"opponent": "@Dara", "thread": "True"})
	b.want(`last(".thread-notice")`)
	b.challenge()
	b.press("Ayla", "Light")

	b.killDemo()
	b.say("Ayla", "Anyone there?")
	b.want(`last("#Ayla .error").textContent.includes("did not answer") && last("#Ayla [name=chat]").value === "Anyone there?"`)
	b.shoot("stopped")
	newestID := b.until(`return last("#Ayla .message").dataset.id`)

	b.restartDemo(database)
	b.want(`card("Ayla") && BigInt(card("Ayla").dataset.id) > %sn && card("Ayla").textContent.includes("Waiting for @Brann")`, newestID)

	// Ayla's seat takes a newer press than her last, and the duel goes on.
	b.run(`button(card("Ayla"), "Defend").click()`)
	b.want(`/You chose.*Defend/.test(panel("Ayla")?.textContent)`)
	b.moveAll(map[string]string{"Ayla": "Defend", "Brann": "Defend"}, "Round 2.")

	b.send("GM", "duel config", nil)
	b.want(`panel("GM") && !panel("GM").textContent.includes("@Game Master")`)
	b.click(`last("#Cass .thread-notice a")`)
	b.want(`card("Cass")?.textContent.includes("@Dara")`)
	b.press("Cass", "Light")
}

func TestBoardsOnTheDemoPageOutlastARestart(t *testing.T) {
	database := filepath.Join(t.TempDir(), "demo.db")
	b := openDemo(t, "--database", database)
	const boards = `all("#Ayla .message").filter(message => message.textContent.includes("Tournament #"))`
	b.send("Dara", "tournament open", map[string]string{"name": "The Joust", "npcs": "Mook x2"})
	b.press("Ayla", "Join")
	b.press("Brann", "Join")
	b.run(`button(card("Dara"), "Start").click()`)
	b.want(`last("#Ayla .thread-notice")`)
	b.send("Eli", "tournament open", map[string]string{"name": "The Melee"})
	b.want(`card("Ayla").textContent.includes("The Melee")`)

	b.killDemo()
	b.restartDemo(database)
	b.want(`%s.length === 2 && %[1]s[0].textContent.includes("The Joust")`, boards)
	b.want(`card("Ayla").textContent.includes("The Melee")`)
	b.press("Cass", "Join")
	b.shoot("boards-after-restart")
}

// playDemo runs demo --auto in a folder whose settings and environment both name a database.
func playDemo(t *testing.T, folder string, args ...string) (string, error) {
	must(t, os.WriteFile(filepath.Join(folder, "config.yaml"), []byte("database: from-settings.db\n"), 0o600))
	cmd := exec.CommandContext(patient(t), "duelbot", append([]string{"demo", "--auto"}, args...)...)
	cmd.Dir = folder
	cmd.Env = append(cmd.Environ(), "DUELBOT_DATABASE=from-environment.db")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// databaseFiles returns the bytes of each database in a folder, and of its side files.
func databaseFiles(t *testing.T, folder string) map[string]string {
	paths, err := filepath.Glob(filepath.Join(folder, "*.db*"))
	must(t, err)
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		files[filepath.Base(path)] = string(data)
	}
	return files
}

func TestTheDemoUsesOnlyADatabaseOfItsOwn(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if out, err := playDemo(t, folder); err != nil || len(databaseFiles(t, folder)) > 0 {
		t.Fatalf("without --database, the demo failed or kept a file: %v: %s", err, out)
	}
	for _, duel := range []string{"Duel #1", "Duel #2"} {
		if out, err := playDemo(t, folder, "--database", "served.db"); err != nil || !strings.Contains(out, duel) {
			t.Fatalf("want %s: %v: %s", duel, err, out)
		}
	}

	// A real bot goes on to use the demo's database.
	db, err := store.Open(t.Context(), store.Config{Path: filepath.Join(folder, "served.db"), Serve: true})
	must(t, err)
	must(t, db.Write(t.Context(), func(tx *store.Tx) error { return tx.MarkPresent("300000000000000000") }))
	must(t, db.Close())
	// The store would migrate this one by opening it.
	released, err := os.ReadFile("../../bot/testdata/format-1/duelbot.db")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "released.db"), released, 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "notes.db"), []byte("This is no database."), 0o600))

	before := databaseFiles(t, folder)
	for _, name := range []string{"served.db", "released.db", "notes.db"} {
		if out, err := playDemo(t, folder, "--database", name); err == nil || !strings.Contains(out, "left untouched") {
			t.Errorf("%s: %v: %s", name, err, out)
		}
	}
	if !maps.Equal(before, databaseFiles(t, folder)) {
		t.Error("a refused database was touched")
	}
}
