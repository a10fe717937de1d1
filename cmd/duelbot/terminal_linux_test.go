package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"duelbot/bot/standin"
)

// terminal is a person at a terminal, who has started duelbot without arguments.
type terminal struct {
	*testing.T
	cmd    *exec.Cmd
	device *os.File
	// screen is all that has been shown, of which the first read bytes have been looked at.
	screen string
	read   int
}

func startInTerminal(v *venue, folder string) *terminal {
	cmd := exec.CommandContext(patient(v.t), "duelbot")
	// With this PATH, no browser is found to open.
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "DUELBOT_API_URL="+v.URL().String(), "PATH="+folder)
	device, err := pty.Start(cmd)
	must(v.t, err)
	v.t.Cleanup(func() { _ = device.Close() })
	return &terminal{T: v.t, cmd: cmd, device: device}
}

func (t *terminal) await(text string) {
	t.Helper()
	for buffer := make([]byte, 4096); !strings.Contains(t.screen[t.read:], text); {
		count, err := t.device.Read(buffer)
		if t.screen += string(buffer[:count]); err != nil {
			t.Fatalf("%v, before %q:\n%s", err, text, t.screen)
		}
	}
	t.read += strings.Index(t.screen[t.read:], text) + len(text)
}

func (t *terminal) answer(question, typed string) {
	t.Helper()
	t.await(question)
	_, err := t.device.WriteString(typed)
	must(t, err)
}

func (t *terminal) echoes() bool {
	state, err := unix.IoctlGetTermios(int(t.device.Fd()), unix.TCGETS)
	must(t, err)
	return state.Lflag&unix.ECHO != 0
}

// answerInSecret waits for the echo to go off, which it does a moment after the question.
func (t *terminal) answerInSecret(typed string) {
	t.Helper()
	t.await("It will not be shown:")
	for ctx := patient(t.T); t.echoes(); time.Sleep(time.Millisecond) {
		must(t, ctx.Err())
	}
	t.answer("", typed)
}

const ctrlC = "\x03"

func TestADoubleClickLeadsThroughTheSetUpToARunningBot(t *testing.T) {
	v, folder := newVenue(t), t.TempDir()
	first := startInTerminal(v, folder)
	first.await("1. Try it")
	first.answer("q to quit:", "7\n")
	first.answer("q to quit:", "2\n")
	first.answerInSecret("wrong-secret\n")
	first.await("That did not work")
	first.answerInSecret(standin.Token + "\n")
	first.answer("Press Enter to start the bot.", "\n")
	must(t, v.Await(patient(t), func() bool { return v.Connected() > 0 }))
	first.answer("Invite the bot", ctrlC)
	must(t, first.cmd.Wait())
	if strings.Contains(first.screen, standin.Token) || strings.Contains(first.screen, "wrong-secret") {
		t.Errorf("a token is shown:\n%s", first.screen)
	}
	if info, err := os.Stat(filepath.Join(folder, "config.yaml")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the settings are %v, %v", info, err)
	}

	second := startInTerminal(v, folder)
	second.await("1. Start the bot")
	second.answer("q to quit:", "1\n")
	second.await("The bot has started")
	for number, want := range map[string]string{"2": "ok    token", "3": "The backup is saved"} {
		meanwhile := startInTerminal(v, folder)
		meanwhile.answer("q to quit:", number+"\n")
		meanwhile.await(want)
		meanwhile.answer("Press Enter to close.", "\n")
		must(t, meanwhile.cmd.Wait())
	}
	if copies, _ := filepath.Glob(filepath.Join(folder, "backup-*.db")); len(copies) != 1 {
		t.Errorf("the backups are %q", copies)
	}
	third := startInTerminal(v, folder)
	third.answer("q to quit:", "1\n")
	third.await("already using it")
	third.answer("Press Enter to close.", "\n")
	if err := third.cmd.Wait(); err == nil {
		t.Error("a start that has failed exits with 0")
	}
	second.answer("", ctrlC)
	must(t, second.cmd.Wait())
}

func TestADoubleClickOffersTheDemo(t *testing.T) {
	person := startInTerminal(newVenue(t), t.TempDir())
	person.answer("q to quit:", "1\n")
	person.answer("http://127.0.0.1:", ctrlC)
	must(t, person.cmd.Wait())
}

func TestCtrlCAtTheTokenLeavesNoFileAndTheEchoOn(t *testing.T) {
	folder := t.TempDir()
	person := startInTerminal(newVenue(t), folder)
	person.answer("q to quit:", "2\n")
	person.answerInSecret(ctrlC)
	must(t, person.cmd.Wait())
	if left, _ := os.ReadDir(folder); len(left) > 0 || !person.echoes() {
		t.Errorf("it has left %v, and the echo is %v", left, person.echoes())
	}
}

func TestTheStartMenuReplacesAMistypedToken(t *testing.T) {
	folder := t.TempDir()
	settings := filepath.Join(folder, "config.yaml")
	must(t, os.WriteFile(settings, []byte("# One\r\n# Two\r\ntoken: abc def\r\n"), 0o600))
	person := startInTerminal(newVenue(t), folder)
	person.await("4. Give it a new token")
	person.answer("q to quit:", "4\n")
	person.answerInSecret(standin.Token + "\n")
	person.answer("Press Enter to start the bot.", ctrlC)
	must(t, person.cmd.Wait())
	if saved, _ := os.ReadFile(settings); string(saved) != "# One\n# Two\ntoken: "+standin.Token+"\n" {
		t.Errorf("the settings are:\n%s", saved)
	}
}
