package main

import (
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// logger returns the bot's log, and warns there of variables that look like settings and are none.
// Such a variable does not stop the start, because container platforms make up such names by themselves.
func (s settings) logger(cmd *cobra.Command) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.logLevel}
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
	if s.logJSON {
		log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
	}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if key, ours := strings.CutPrefix(name, envPrefix+"_"); ours && !isSetting(key) {
			log.Warn("this variable is not a setting, and is ignored", "name", name)
		}
	}
	return log
}
