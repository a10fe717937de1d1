package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"duelbot/bot"
)

const whereToGetAToken = `The bot needs a token, which is its password for Discord. To get one:

  1. Open ` + bot.Portal + ` and log in.
  2. Choose New Application, and give it the name that your players will see.
  3. Choose Bot, then Reset Token, then Copy.
`

func setupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "setup",
		Short:   "Ask for the bot's token, check it, and write the settings file",
		Example: "  duelbot setup\n  duelbot setup < token.txt",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			talk := newDialogue(cmd)
			if err := setUp(cmd, talk); err != nil {
				return err
			}
			talk.say("Then start the bot with: %s\nIt is online for as long as that runs.", serveCall(cmd))
			return nil
		},
	}
}

// serveCall names the program as it was called, since it may not be on the PATH.
func serveCall(cmd *cobra.Command) string {
	if cmd.Flag("config").Changed {
		return fmt.Sprintf("%s serve --config %s", os.Args[0], settingsPath(cmd))
	}
	return os.Args[0] + " serve"
}

// setUp changes nothing until it has a token that Discord accepts.
func setUp(cmd *cobra.Command, talk *dialogue) error {
	path := settingsPath(cmd)
	if path == "-" {
		return wrongCall{errors.New("--config must be a file's path")}
	}
	s, err := loadSettingsOrDefaults(cmd)
	if err != nil {
		return err
	}
	// This comes first, since resetting a token stops the bot that uses the old one.
	if exists(path) {
		replace, err := talk.confirm(cmd.Context(), path+" is there already. Replace its token, and keep its other settings?")
		if err != nil {
			return err
		}
		if !replace {
			return fmt.Errorf("%s is unchanged", path)
		}
	}
	file, err := openSettingsFile(path)
	if err != nil {
		return err
	}
	defer file.discard()

	talk.say("%s", whereToGetAToken)
	application, err := askForToken(cmd.Context(), talk, &s)
	if err != nil {
		return err
	}
	if err := file.save(s.token, cmd.Flags()); err != nil {
		return err
	}
	talk.say("Discord accepts the token. It is saved in %s, which only you can read.\n", path)
	for _, problem := range append(application.Problems, variableProblems(s.token)...) {
		talk.say("Note: %s\n", problem)
	}
	talk.say("Open this link to invite the bot to your server:\n\n  %s\n", application.InviteLink)
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, os.ErrNotExist)
}

// askForToken puts a token that works in the settings. A person may try again, and a pipe may not.
func askForToken(ctx context.Context, talk *dialogue, s *settings) (bot.Application, error) {
	for {
		typed, err := talk.askSecret(ctx, "Paste the token and press Enter. It will not be shown:")
		if err != nil {
			return bot.Application{}, fmt.Errorf("no token was given: %w", err)
		}
		application, err := checkToken(ctx, typed, s)
		if err == nil || !talk.isTerminal || ctx.Err() != nil {
			return application, err
		}
		talk.say("That did not work: %v.", err)
	}
}

func checkToken(ctx context.Context, typed string, s *settings) (bot.Application, error) {
	if err := setToken(s, strings.Trim(typed, `"'`)); err != nil {
		return bot.Application{}, fmt.Errorf("a token %w", err)
	}
	if s.token == "" {
		return bot.Application{}, errors.New("the token is empty. In some terminals, a right click pastes")
	}
	application, err := bot.LookUpApplication(ctx, s.token, s.apiURL)
	switch {
	case errors.Is(err, bot.ErrBadToken):
		return application, fmt.Errorf("%w. Copy the one under Bot, and not the Client Secret or the Public Key", err)
	case err != nil:
		return application, fmt.Errorf("the token could not be checked, since Discord did not answer: %w", err)
	}
	return application, nil
}

func variableProblems(saved string) []string {
	const variable = envPrefix + "_TOKEN"
	if other := os.Getenv(variable); other != "" && other != saved {
		return []string{"the variable " + variable + " holds another token, and beats the file. Unset it."}
	}
	return nil
}
