package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/viper"
)

// The test binary runs main when it is called as duelbot, which testscript puts on the PATH.
func TestMain(m *testing.M) { testscript.Main(closingChromium{m}, map[string]func(){"duelbot": main}) }

func TestScripts(t *testing.T) {
	example, err := filepath.Abs("../../config.example.yaml")
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLE", example)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARG… runs duelbot, and requires that exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				if exit, failed := errors.AsType[*exec.ExitError](ts.Exec("duelbot", args[1:]...)); failed {
					code = exit.ExitCode()
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit code %d", code)
				}
			},
		},
	})
}

func TestTheExampleHasEveryKeyAtItsDefault(t *testing.T) {
	v := viper.New()
	v.SetConfigFile("../../config.example.yaml")
	must(t, v.ReadInConfig())
	for _, s := range allSettings {
		if !v.IsSet(s.key) || v.GetString(s.key) != s.fallback {
			t.Errorf("%s is %q in the example, and by default %q", s.key, v.GetString(s.key), s.fallback)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patience is how long a whole test may take.
const patience = 5 * time.Minute

// patient returns a context that only a failing test outlasts.
func patient(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	return ctx
}

// launch starts duelbot, and returns it with the first line that it prints.
func launch(t *testing.T, env []string, args ...string) (*exec.Cmd, string) {
	t.Helper()
	cmd := exec.Command("duelbot", args...)
	var log bytes.Buffer
	cmd.Env, cmd.Dir, cmd.Stderr = append(os.Environ(), env...), t.TempDir(), &log
	out, err := cmd.StdoutPipe()
	must(t, errors.Join(err, cmd.Start()))
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // It may have ended already.
		_ = cmd.Wait()
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("%v: %s", cmd.Wait(), log.String())
	}
	return cmd, strings.TrimSpace(line)
}
