package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"duelbot/bot/standin"
)

func TestSetupScript(t *testing.T) {
	v := newVenue(t)
	v.SetInstallScopes("applications.commands")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/setup", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DUELBOT_API_URL", v.URL().String())
			env.Setenv("TOKEN", standin.Token)
			for name, text := range map[string]string{
				"token.txt":     standin.Token,
				"yes-token.txt": "Yes\n" + standin.Token + "\n",
				"quoted.txt":    "\ufeff “Bot " + standin.Token + "\"\u200b \r\n",
			} {
				if err := os.WriteFile(filepath.Join(env.WorkDir, name), []byte(text), 0o600); err != nil {
					return err
				}
			}
			return nil
		},
	})
}
