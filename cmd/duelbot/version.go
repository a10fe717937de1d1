package main

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// release is stamped in by deploy/release.sh.
var release string

func version() string {
	if info, known := debug.ReadBuildInfo(); known {
		return cmp.Or(release, info.Main.Version)
	}
	return release
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "duelbot", version())
			return err
		},
	}
}
