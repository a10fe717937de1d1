package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"unicode"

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
			if err := askToReplace(cmd, talk); err != nil {
				return err
			}
			if err := setUp(cmd, talk); err != nil {
				return err
			}
			if cmd.Flag("config").Changed {
				// That bot may be a service, or be started from another folder.
				talk.say("Then start the bot with these settings, or restart it if it is running.")
			} else {
				talk.say("Then start the bot from this folder with: %s serve\nIt is online for as long as that runs.", os.Args[0])
			}
			return nil
		},
	}
}

// askToReplace comes before the token is asked for, since resetting a token stops the bot that uses the old one.
func askToReplace(cmd *cobra.Command, talk *dialogue) error {
	path := settingsPath(cmd)
	if !exists(path) {
		return nil
	}
	replace, err := talk.confirm(cmd.Context(), path+" is there already. Replace its token, and keep its other settings?")
	if err == nil && !replace {
		return fmt.Errorf("%s is unchanged, since the answer was not y", path)
	}
	return err
}

// setUp changes nothing until it has a token that Discord accepts.
func setUp(cmd *cobra.Command, talk *dialogue) error {
	path := settingsPath(cmd)
	if path == "-" {
		return wrongCall{errors.New("--config must be a file's path")}
	}
	s, err := loadSettingsForSetup(cmd)
	if err != nil {
		return err
	}
	file, err := findSettingsFile(path)
	if err != nil {
		return err
	}

	talk.say("%s", whereToGetAToken)
	application, err := askForToken(cmd.Context(), talk, &s)
	if err != nil {
		return err
	}
	if err := file.save(s.token, cmd.Flags()); err != nil {
		return err
	}
	talk.say("Discord accepts the token. It is saved in %s, which only its owner can read.\n", file.path)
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
		if ctx.Err() != nil {
			return application, errInterrupted
		}
		if err == nil || !talk.isTerminal {
			return application, err
		}
		talk.say("That did not work: %v.", err)
	}
}

func checkToken(ctx context.Context, typed string, s *settings) (bot.Application, error) {
	if setToken(s, strings.TrimFunc(typed, isCopiedAlong)) != nil {
		return bot.Application{}, errors.New("that has a space or a sign that no token has. Copy the token alone")
	}
	if s.token == "" {
		return bot.Application{}, errors.New("the token is empty. In some terminals, a right click pastes")
	}
	application, err := bot.LookUpApplication(ctx, s.token, s.apiURL)
	switch {
	case errors.Is(err, bot.ErrBadToken):
		return application, fmt.Errorf("%w. Copy the one under Bot, and not the Client Secret or the Public Key", err)
	case err != nil:
		return application, fmt.Errorf("the token could not be checked: %w", err)
	}
	return application, nil
}

// isCopiedAlong holds for the quotes, spaces and invisible marks that a chat or a document puts around a word.
func isCopiedAlong(r rune) bool {
	return unicode.In(r, unicode.Quotation_Mark, unicode.White_Space, unicode.Cf)
}

func variableProblems(saved string) []string {
	const variable = envPrefix + "_TOKEN"
	if other := bareToken(os.Getenv(variable)); other != "" && other != saved {
		return []string{"the variable " + variable + " holds another token, and beats the file. Unset it."}
	}
	return nil
}
