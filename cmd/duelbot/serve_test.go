package main

import (
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"duelbot/bot/standin"
)

// venue is a stand-in, and the settings with which the real binary serves it.
type venue struct {
	*standin.Server
	t        *testing.T
	database string
	env      []string
	guild    string
}

func newVenue(t *testing.T) *venue {
	t.Parallel()
	server, err := standin.Start(standin.Config{Now: func() time.Time { return time.Time{} }})
	must(t, err)
	t.Cleanup(func() { _ = server.Close() })
	v := &venue{Server: server, t: t, database: filepath.Join(t.TempDir(), "duelbot.db"), guild: server.AddGuild()}
	v.env = []string{"DUELBOT_TOKEN=" + standin.Token, "DUELBOT_API_URL=" + server.URL().String(), "DUELBOT_DATABASE=" + v.database}
	return v
}

func (v *venue) serve(args ...string) *exec.Cmd {
	v.t.Helper()
	must(v.t, v.Await(patient(v.t), func() bool { return v.Connected() == 0 }))
	cmd, line := launch(v.t, v.env, append([]string{"serve"}, args...)...)
	if !strings.Contains(line, "https://discord.com/oauth2/authorize?client_id=") {
		v.t.Errorf("serve printed %q", line)
	}
	must(v.t, v.Await(patient(v.t), func() bool { return v.Connected() > 0 }))
	return cmd
}

func (v *venue) run(args ...string) (string, error) {
	cmd := exec.Command("duelbot", args...)
	cmd.Env = append(cmd.Environ(), v.env...)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// bout is a duel in a channel of its own, in which both only ever Defend.
type bout struct {
	channel string
	players [2]standin.Member
}

func (v *venue) challenge(options map[string]string) bout {
	b := bout{v.PutChannel(standin.Channel{Guild: v.guild}).ID, [2]standin.Member{v.AddMember(standin.Member{Name: "Ayla"}), v.AddMember(standin.Member{Name: "Brann"})}}
	options["opponent"] = b.players[1].ID
	start, err := v.Command(b.players[0], b.channel, standin.Call{Path: "duel start", Options: options})
	must(v.t, err)
	_, err = start.Do(patient(v.t))
	must(v.t, err)
	return b
}

// defend has someone whom the newest card awaits press Defend, and waits for the card to change.
// It returns the press if that was acknowledged, and whether the duel can go on.
func (v *venue) defend(ctx context.Context, b bout) (acknowledged *standin.Interaction, more bool) {
	var card standin.Message
	changed := func() bool {
		cards := v.Messages(b.channel, "")
		if len(cards) == 0 || cards[len(cards)-1].Content == card.Content && cards[len(cards)-1].ID == card.ID {
			return false
		}
		card = cards[len(cards)-1]
		return true
	}
	if v.Await(ctx, changed) != nil || !strings.Contains(card.Content, "Waiting for") {
		return nil, false
	}
	_, awaited, _ := strings.Cut(card.Content, "Waiting for")
	player := b.players[slices.IndexFunc(b.players[:], func(m standin.Member) bool { return strings.Contains(awaited, m.ID) })]
	on := card
	labelled := func(on standin.Message, label string) int {
		return slices.IndexFunc(on.Controls(), func(c standin.Control) bool { return c.Label == label })
	}
	if labelled(card, "Defend") < 0 {
		open, _ := v.Press(player, card, card.Controls()[labelled(card, "My panel")])
		panel, err := open.Do(ctx)
		if err != nil {
			return nil, false
		}
		on = panel.Message // A read is answered there.
	}
	at := labelled(on, "Defend")
	if at < 0 {
		return nil, ctx.Err() == nil // The card is one that a kill has left behind.
	}
	press, _ := v.Press(player, on, on.Controls()[at])
	reply, err := press.Do(ctx)
	// A refusal has its reason above the panel's heading.
	if err != nil || !strings.HasPrefix(reply.Content, "-# Duel #") {
		return nil, err == nil
	}
	return press, v.Await(ctx, changed) == nil
}

func TestServeExportBackUpAndRestore(t *testing.T) {
	v := newVenue(t)
	serving := v.serve("--guild", v.guild)
	if out, err := v.run("serve"); err == nil || !strings.Contains(out, "already using it") {
		t.Errorf("a second serve: %v: %s", err, out)
	}
	finished, open := v.challenge(map[string]string{"max_rounds": "1"}), v.challenge(map[string]string{"max_rounds": "1"})
	for more := true; more; {
		_, more = v.defend(patient(t), finished)
	}
	exported, err := v.run("export")
	if err != nil || strings.Count(exported, "\n") != 1 || !strings.Contains(exported, `"ending":"round_limit"`) {
		t.Errorf("export: %v: %s", err, exported)
	}
	if out, err := v.run("export", "2"); err == nil || !strings.Contains(out, "only a finished one") {
		t.Errorf("export of an open duel: %v: %s", err, out)
	}
	backup := filepath.Join(t.TempDir(), "backup.db")
	_, err = v.run("backup", backup)
	must(t, errors.Join(err, serving.Process.Signal(syscall.SIGTERM), serving.Wait()))

	v.env = append(v.env, "DUELBOT_DATABASE="+backup)
	v.serve()
	for more := true; more; {
		_, more = v.defend(patient(t), open)
	}
	if both, err := v.run("export"); err != nil || !strings.HasPrefix(both, exported) || strings.Count(both, "\n") != 2 {
		t.Errorf("export after the restore: %v: %s", err, both)
	}
}

func TestARefusedTokenSaysHowToGetOne(t *testing.T) {
	v := newVenue(t)
	v.env = append(v.env, "DUELBOT_TOKEN=wrong-secret")
	out, err := v.run("serve", "--log-level", "debug")
	if fmt.Sprint(err) != "exit status 1" || !strings.Contains(out, "Reset Token") || !strings.Contains(out, "duelbot demo") || strings.Contains(out, "wrong-secret") {
		t.Errorf("%v: %s", err, out)
	}
}

var kills = flag.Int("kills", 12, "how many times the test of SIGKILL kills the bot")

func TestAnAcknowledgedMoveSurvivesSIGKILL(t *testing.T) {
	v, random := newVenue(t), rand.New(rand.NewPCG(1, 1))
	serving := v.serve()
	bouts := make([]bout, 4)
	for i := range bouts {
		bouts[i] = v.challenge(map[string]string{"max_rounds": "500"})
	}
	var acknowledged sync.Map
	for range *kills {
		ctx, stop := context.WithCancel(patient(t))
		// The kill comes soon after this many moves, while the other duels are anywhere in theirs.
		movesBeforeKill, isTime := 1+random.Int64N(8), make(chan struct{})
		var moves atomic.Int64
		var playing sync.WaitGroup
		for _, b := range bouts {
			playing.Go(func() {
				for more := true; more; {
					var press *standin.Interaction
					if press, more = v.defend(ctx, b); press != nil {
						acknowledged.Store(press.ID(), true)
						if moves.Add(1) == movesBeforeKill {
							close(isTime)
						}
					}
				}
			})
		}
		select {
		case <-isTime:
		case <-ctx.Done():
			t.Error("no duel goes on after a kill")
		}
		time.Sleep(time.Duration(random.IntN(10_000)) * time.Microsecond)
		must(t, serving.Process.Kill())
		_ = serving.Wait() // It reports the kill.
		stop()
		if playing.Wait(); t.Failed() {
			return
		}
		serving = v.serve()
	}
	for _, b := range bouts {
		// The first press may meet a card that the last kill left behind.
		if first, _ := v.defend(patient(t), b); first == nil {
			must(t, v.Await(patient(t), func() bool { press, _ := v.defend(patient(t), b); return press != nil }))
		}
	}

	db, err := sql.Open("sqlite3", v.database)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	moves := 0
	for id := range acknowledged.Range {
		var logged int
		must(t, db.QueryRow(`SELECT count(*) FROM entries WHERE interaction = ?`, id).Scan(&logged))
		if moves++; logged != 1 {
			t.Errorf("acknowledged move %v is in the log %d times", id, logged)
		}
	}
	var integrity string
	must(t, db.QueryRow(`PRAGMA integrity_check`).Scan(&integrity))
	if t.Logf("%d kills, %d acknowledged moves", *kills, moves); integrity != "ok" {
		t.Errorf("integrity %q", integrity)
	}
}
