package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"

	webbrowser "github.com/pkg/browser"
	"github.com/spf13/cobra"

	"duelbot/bot/demo"
)

// The start menu is for someone who has started the program without arguments, as a double click does.

type menuItem struct {
	label string
	run   func(*cobra.Command, *dialogue) error
}

// isForAPerson reports whether the program was started in a terminal, with nothing to say what it should do.
func isForAPerson() bool { return len(os.Args) == 1 && isTerminal(os.Stdin) && isTerminal(os.Stdout) }

func offerStartMenu(cmd *cobra.Command) error {
	talk := newDialogue(cmd)
	err := runStartMenu(cmd, talk)
	if err == nil || cmd.Context().Err() != nil {
		return nil
	}
	// The window of a double click closes with the program, before the error could be read.
	talk.say("duelbot: %v", err)
	_, _ = talk.ask(cmd.Context(), "Press Enter to close.")
	return errAlreadyTold
}

func runStartMenu(cmd *cobra.Command, talk *dialogue) error {
	s, err := loadSettings(cmd)
	if err != nil {
		return err
	}
	tryIt := menuItem{"Try it in your browser, without Discord", openDemoInBrowser}
	items := []menuItem{tryIt, {"Set it up for Discord", setUpAndServe}}
	if s.token != "" {
		items = []menuItem{{"Start the bot", startBot}, tryIt, {"Give it a new token", setUpAndServe}}
	}
	talk.say("duelbot referees the duels of a role-playing group on Discord.\n")
	for i, item := range items {
		talk.say("  %d. %s", i+1, item.label)
	}
	talk.say("\nIts other commands are listed by: %s --help", os.Args[0])
	question := fmt.Sprintf("Type a number from 1 to %d and press Enter, or q to quit:", len(items))
	for {
		answer, err := talk.ask(cmd.Context(), question)
		if answer == "q" || err != nil {
			return nil //nolint:nilerr // Ctrl-C and the end of the input are two more ways to quit.
		}
		if number, _ := strconv.Atoi(answer); number >= 1 && number <= len(items) {
			talk.say("")
			return items[number-1].run(cmd, talk)
		}
	}
}

func openDemoInBrowser(cmd *cobra.Command, _ *dialogue) error {
	return withDemoBot(cmd, "", 0, func(ctx context.Context, table *demo.Table) error {
		return servePage(ctx, cmd, anyLocalPort, "", table, func(page string) {
			webbrowser.Stdout, webbrowser.Stderr = io.Discard, io.Discard
			go webbrowser.OpenURL(page) //nolint:errcheck // The address is printed too, for a machine without a browser.
		})
	})
}

func setUpAndServe(cmd *cobra.Command, talk *dialogue) error {
	if err := setUp(cmd, talk); err != nil {
		return err
	}
	if _, err := talk.ask(cmd.Context(), "Press Enter to start the bot."); err != nil {
		return err
	}
	return startBot(cmd, talk)
}

func startBot(cmd *cobra.Command, talk *dialogue) error {
	talk.say("The bot is online for as long as this window is open. Ctrl-C stops it. In Discord, type /duel menu.")
	return loadSettingsAndServe(cmd)
}
