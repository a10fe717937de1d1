package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"duelbot/bot/standin"
)

// The doctor's script is apart from the others, since it needs a stand-in.
func TestDoctorScript(t *testing.T) {
	v := newVenue(t)
	channel := v.PutChannel(standin.Channel{Guild: v.guild})
	testscript.Run(t, testscript.Params{
		Dir: "testdata/doctor", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DUELBOT_API_URL", v.URL().String())
			env.Setenv("DUELBOT_TOKEN", standin.Token)
			env.Setenv("CHANNEL", channel.ID)
			return nil
		},
	})
}

func TestDoctorExitCodes(t *testing.T) {
	v := newVenue(t)
	for channel, want := range map[string]string{"42": "exit status 1", "tavern": "exit status 2", "": "exit status 2"} {
		if out, err := v.run("doctor", "--channel", channel); err == nil || err.Error() != want {
			t.Errorf("--channel %q: %v: %s", channel, err, out)
		}
	}
}
