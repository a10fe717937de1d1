package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
)

func themeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "theme", Short: "Work with the themes in which fights are told"}
	cmd.AddCommand(
		&cobra.Command{
			Use:   "list",
			Short: "Name the stock themes",
			Args:  cobra.NoArgs,
			RunE:  listThemes,
		},
		exportThemeCommand(),
		&cobra.Command{
			Use:   "check FILE",
			Short: "Read a theme as /theme import would",
			Args:  cobra.ExactArgs(1),
			RunE:  checkTheme,
		},
	)
	return cmd
}

func listThemes(cmd *cobra.Command, _ []string) error {
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(theme.StockNames(), "\n"))
	return err
}

func exportThemeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export NAME",
		Short:   "Print a stock theme as YAML, to make your own from",
		Example: "  duelbot theme export guns > noir.yaml",
		Args:    cobra.ExactArgs(1),
	}
	language := addLanguageFlag(cmd, "print the theme of this language")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file := theme.Export(lang.Of(language.code), args[0])
		if file == nil {
			return noStockTheme(args[0])
		}
		_, err := cmd.OutOrStdout().Write(file)
		return err
	}
	return cmd
}

func noStockTheme(name string) error {
	return fmt.Errorf("no stock theme is called %q: there are %s", name, lang.English().List(theme.StockNames()))
}

func checkTheme(cmd *cobra.Command, args []string) error {
	read, err := readFile(cmd, args[0], theme.Read)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", read.Name, read.Summary(lang.English()))
	return err
}

// themeNamed returns a stock theme, or else that of a file. For "" it returns nil, which is the default.
func themeNamed(cmd *cobra.Command, nameOrPath string) (*theme.Theme, error) {
	if nameOrPath == "" {
		return nil, nil
	}
	if stock := theme.Stock(lang.EnglishCode, nameOrPath); stock != nil {
		return stock, nil // The narrator gives it its language.
	}
	read, err := readFile(cmd, nameOrPath, theme.Read)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no such file, and %w", noStockTheme(nameOrPath))
	}
	return read, err
}
