// Duelbot is a Discord bot for the duels of tabletop role-playing groups, and
// the tools around it. This package is flags, settings and wiring, with a file per subcommand.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func main() { os.Exit(run()) }

// wrongCall is a mistake in the arguments that only the command itself could notice.
type wrongCall struct{ error }

// errAlreadyTold is a failure that its command has explained.
var errAlreadyTold = errors.New("it has failed")

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one kills.
	context.AfterFunc(ctx, stop)

	// An error from before a command has begun is cobra's, and means that the call is wrong.
	begun := false
	root := &cobra.Command{
		Use:           "duelbot",
		Short:         "A Discord bot for the duels of tabletop role-playing groups",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmd.ValidateRequiredFlags(); err != nil {
				return err
			}
			begun = true
			return nil
		},
	}
	// A setting's flag may be spelled like its key.
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	addSettingFlags(root.PersistentFlags())
	root.AddCommand(setupCommand(), serveCommand(), doctorCommand(), demoCommand(), backupCommand(), exportCommand(),
		replayCommand(), reviewCommand(), oddsCommand(), simCommand(), tuneCommand(), rosterCommand(), themeCommand(),
		versionCommand())
	root.InitDefaultCompletionCmd()
	needSubcommands(root)
	if isInTerminalWithoutArguments() {
		cobra.MousetrapHelpText = "" // On Windows, cobra would turn a double click away.
		root.RunE = func(cmd *cobra.Command, _ []string) error { return offerStartMenu(cmd) }
	}

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, errAlreadyTold) {
		return 1
	}
	fmt.Fprintln(os.Stderr, "duelbot:", err)
	if _, wrong := errors.AsType[wrongCall](err); wrong || !begun {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return 2
	}
	return 1
}

// needSubcommands makes it a wrong call to run a group of commands by itself, which cobra would let pass.
func needSubcommands(group *cobra.Command) {
	if !group.HasSubCommands() {
		return
	}
	var names []string
	for _, cmd := range group.Commands() {
		names = append(names, cmd.Name())
		needSubcommands(cmd)
	}
	group.Args = cobra.NoArgs
	group.RunE = func(*cobra.Command, []string) error {
		return wrongCall{fmt.Errorf("name a command: %s", strings.Join(names, ", "))}
	}
}
