package bot

import (
	"bytes"
	"context"
	"database/sql"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"duelbot/bot/render/control"
	"duelbot/bot/standin"
	"duelbot/rules/server"
)

const sampleCount = 8

func (t *table) doctor() Doctor {
	return Doctor{Token: standin.Token, APIURL: t.server.URL(), Database: t.path, Channel: server.ChannelID(t.channel.ID)}
}

// Examine runs a doctor, checks that its failures are those that the patterns match, and returns all its lines.
func (t *table) Examine(doctor Doctor, failures ...string) string {
	t.Helper()
	var out strings.Builder
	err := doctor.run(t.Context(), &out, t.env)
	failed := regexp.MustCompile(`(?m)^FAIL  .*`).FindAllString(out.String(), -1)
	matches := func(line, pattern string) bool { return regexp.MustCompile(`^FAIL  ` + pattern).MatchString(line) }
	if !slices.EqualFunc(failed, failures, matches) || (err == nil) != (len(failures) == 0) {
		t.Errorf("want the failures %q, got %v:\n%s", failures, err, &out)
	}
	if strings.Contains(out.String(), standin.Token) || strings.Contains(out.String(), "secret") {
		t.Errorf("a secret is printed:\n%s", &out)
	}
	if private := regexp.MustCompile(`\d{17}|127\.0\.0\.1|` + regexp.QuoteMeta(filepath.Dir(t.path))); private.MatchString(out.String()) {
		t.Errorf("the report is not safe to share:\n%s", &out)
	}
	return out.String()
}

func (t *table) wantNoSamples() {
	t.Helper()
	if left := t.Cards(); len(left) > 0 {
		t.Errorf("left in the channel: %+v", left)
	}
}

// folder returns the files beside the database, by name.
func (t *table) folder() map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(t.path), "*"))
	t.must(err)
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		t.must(err)
		files[path] = string(data)
	}
	return files
}

func TestDoctorPassesANewSetUpAndChangesNothing(t *testing.T) {
	table := newIdleTable(t, func(t *table) { t.remote.Shards = 3 })
	var seen []standin.Message
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Channel != "" {
			defer table.lock()()
			seen = append(seen, table.Cards()...)
		} else if r.Method != "GET" {
			t.Errorf("%s %s", r.Method, r.Route)
		}
		return nil
	})
	out := table.Examine(table.doctor())
	table.wantNoSamples()
	if strings.Count(out, "posted, edited and deleted") != sampleCount || len(table.folder()) > 0 || len(table.server.Handshakes()) != 1 {
		t.Errorf("%d files, %d handshakes:\n%s", len(table.folder()), len(table.server.Handshakes()), out)
	}

	var bodies []byte
	for _, r := range table.CardRequests() {
		bodies = append(bodies, r.Body...)
	}
	for _, want := range []string{"Decline", "Heavy beats Defend", "only a sample", `"thumbnail"`, "attachment://duel-0.png", `, in \u003c#`, "attachment://tournament-0.png", "is the champion"} {
		if !bytes.Contains(bodies, []byte(want)) {
			t.Errorf("no sample holds %s", want)
		}
	}
	if bytes.Count(bodies, []byte(`"custom_id"`)) != bytes.Count(bodies, []byte(`"disabled":true`)) {
		t.Error("a sample's control is not disabled")
	}
	defer table.lock()()
	if len(seen) != 2*sampleCount {
		t.Errorf("%d messages were seen", len(seen))
	}
	for _, message := range seen {
		if len(message.Pinged) > 0 {
			t.Errorf("a sample pings %v", message.Pinged)
		}
		for _, c := range message.Controls() {
			if _, err := control.Parse(c.CustomID); err == nil {
				t.Errorf("a sample's control works: %+v", c)
			}
		}
	}
}

func TestDoctorLeavesARunningBotAlone(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	ayla.Press("Heavy")
	rows := table.Rows()
	out := table.Examine(table.doctor())
	if !slices.Equal(rows, table.Rows()) || len(table.server.Handshakes()) != 1 || !strings.Contains(out, "this version's are registered") {
		t.Errorf("%d handshakes:\n%s", len(table.server.Handshakes()), out)
	}
	brann.Press("Defend")
	table.WantCard("Heavy beats Defend:")
}

func TestDoctorNamesEachFault(t *testing.T) {
	t.Parallel()
	gatewayFault := func(fault standin.GatewayFault) func(*table, *Doctor) {
		return func(t *table, _ *Doctor) { t.server.SetGatewayFault(faultAt(fault, 1)) }
	}
	for failure, spoil := range map[string]func(*table, *Doctor){
		"token: there is none.*Reset Token": func(_ *table, d *Doctor) { d.Token = "" },
		"token: .*401.*Reset Token":         func(_ *table, d *Doctor) { d.Token = "wrong-secret" },
		"token: no answer.*api_url": func(t *table, _ *Doctor) {
			t.server.SetFault(func(standin.Request) *standin.Fault { return &standin.Fault{} })
		},
		"gateway: .*4011.*shard_count":           gatewayFault(standin.GatewayFault{Close: 4011}),
		"gateway: .*4004.*Reset Token":           gatewayFault(standin.GatewayFault{Close: 4004}),
		"gateway: .*(EOF|dropped).*firewall":     gatewayFault(standin.GatewayFault{Close: -1}),
		"gateway: only 30 of.*1h0m0s":            func(t *table, _ *Doctor) { t.server.SetIdentifiesLeft(30) },
		"interactions: .*Endpoint URL.*Empty it": func(t *table, _ *Doctor) { t.server.SetInteractionsEndpoint("https://example.com/secret") },
		"commands: .*not in guild 42.*invite":    func(_ *table, d *Doctor) { d.Guild = "42" },
		"commands: .*not this version's":         func(t *table, _ *Doctor) { t.PlantCommand("", "duel") },
		`stale commands: .*in server …\d+`:       func(t *table, _ *Doctor) { t.PlantCommand(t.channel.Guild, "duel") },
		"stale commands: .*the global list": func(t *table, d *Doctor) {
			t.PlantCommand("", "duel")
			d.Guild = server.GuildID(t.channel.Guild)
		},
		"database: .*Create that folder":      func(t *table, d *Doctor) { d.Database = filepath.Join(t.path, "duelbot.db") },
		"challenge: .*10003.*Copy Channel ID": func(_ *table, d *Doctor) { d.Channel = "42" },
	} {
		t.Run(failure, func(t *testing.T) {
			table := newIdleTable(t)
			doctor := table.doctor()
			doctor.Channel = ""
			spoil(table, &doctor)
			if out := table.Examine(doctor, failure); !strings.HasPrefix(failure, "token") && !strings.Contains(out, "messages: ") {
				t.Errorf("it did not go on:\n%s", out)
			}
		})
	}
}

func TestDoctorOnlyReadsTheDatabase(t *testing.T) {
	t.Parallel()
	old, err := os.ReadFile("testdata/format-1/duelbot.db")
	if err != nil {
		t.Fatal(err)
	}
	const page = 4096
	for name, c := range map[string]struct {
		file     []byte
		change   string
		failures []string
	}{
		"older":   {file: old},
		"empty":   {failures: []string{"database: .*is empty"}},
		"newer":   {old, `PRAGMA user_version = 999`, []string{"database: .*upgrade duelbot"}},
		"foreign": {nil, `CREATE TABLE recipes (name)`, []string{"database: .*another program's"}},
		"text":    {file: bytes.Repeat([]byte("text"), page), failures: []string{"database: .*no database"}},
		"damaged": {file: slices.Concat(old[:2*page], make([]byte, page), old[3*page:]), failures: []string{"database: .*damaged.*restore a backup"}},
	} {
		t.Run(name, func(t *testing.T) {
			table := newIdleTable(t)
			table.must(os.WriteFile(table.path, c.file, 0o600))
			if c.change != "" {
				db, err := sql.Open("sqlite3", table.path)
				table.must(err)
				_, err = db.Exec(c.change)
				table.must(err)
				table.must(db.Close())
			}
			before, doctor := table.folder(), table.doctor()
			doctor.Channel = ""
			table.Examine(doctor, c.failures...)
			if !maps.Equal(before, table.folder()) {
				t.Error("the files have changed")
			}
		})
	}
}

func TestDoctorDeletesItsSamplesWhateverFails(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		method   string
		fault    *standin.Fault
		failures []string
	}{
		"a refused edit":         {"PATCH", standin.InvalidField("embeds.0.title", "BAD", "secret"), []string{"challenge: editing: .*at embeds.0.title: BAD.*report"}},
		"a post's lost answer":   {"POST", &standin.Fault{TookEffect: true}, nil},
		"a delete's lost answer": {"DELETE", &standin.Fault{Status: 502, TookEffect: true}, nil},
		"a failed delete":        {"DELETE", &standin.Fault{Status: 500}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			table := newIdleTable(t)
			var struck atomic.Bool
			table.server.SetFault(func(r standin.Request) *standin.Fault {
				if r.Method == c.method && !struck.Swap(true) {
					return c.fault
				}
				return nil
			})
			table.Examine(table.doctor(), c.failures...)
			table.wantNoSamples()
		})
	}
}

func TestDoctorNamesASampleThatItCannotDelete(t *testing.T) {
	table := newIdleTable(t)
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Method == "DELETE" {
			return &standin.Fault{Status: 500}
		}
		return nil
	})
	out := table.Examine(table.doctor(), "challenge: deleting: ")
	if left := table.Cards(); len(left) != 1 || !strings.Contains(out, "Delete message …"+left[0].ID[len(left[0].ID)-4:]) {
		t.Errorf("%d are left:\n%s", len(left), out)
	}
}

func TestDoctorFindsAMissingPermission(t *testing.T) {
	table := newIdleTable(t)
	table.channel.Denied = standin.AttachFiles
	table.server.PutChannel(table.channel)
	table.Examine(table.doctor(), "recap.*Attach Files", "tournament board: editing.*Attach Files", "tournament champion.*Attach Files")
	table.wantNoSamples()
}

func TestAnInterruptedDoctorDeletesItsSample(t *testing.T) {
	table := newIdleTable(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Method == "POST" {
			interrupt()
		}
		return nil
	})
	if err := table.doctor().run(ctx, table, table.env); err == nil || len(table.CardRequests()) != 3 {
		t.Errorf("%v, after %d requests", err, len(table.CardRequests()))
	}
	table.wantNoSamples()
}

func TestDoctorWarnsOfAnAddAppButtonThatLeavesTheBotOut(t *testing.T) {
	table := newIdleTable(t)
	doctor := table.doctor()
	doctor.Channel = ""
	for want, scopes := range map[string][]string{
		"warn  Add App button": {"applications.commands"},
		"ok    Add App button": {"applications.commands", "bot"},
	} {
		table.server.SetInstallScopes(scopes...)
		if report := table.Examine(doctor); !strings.Contains(report, want) {
			t.Errorf("want %q in:\n%s", want, report)
		}
	}
}
