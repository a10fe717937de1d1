package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/spf13/pflag"
)

func TestSetupUnderSudoLeavesTheSettingsToTheirOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can write another user's file")
	}
	const service = 10001
	file := settingsFile{filepath.Join(t.TempDir(), "config.yaml")}
	must(t, os.WriteFile(file.path, []byte("token: old\n"), 0o644))
	must(t, os.Chown(file.path, service, service))
	must(t, file.save("new", new(pflag.FlagSet)))
	info, err := os.Stat(file.path)
	must(t, err)
	if owner := info.Sys().(*syscall.Stat_t).Uid; owner != service || info.Mode().Perm() != 0o600 {
		t.Errorf("it belongs to %d, with the mode %v", owner, info.Mode())
	}
}
