package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"

	webbrowser "github.com/pkg/browser"
	"github.com/spf13/cobra"

	"duelbot/bot/demo"
)

// The start menu is for someone who has started the program without arguments, as a double click does.

type menuItem struct {
	label string
	run   func(*cobra.Command, *dialogue) error
}

func isInTerminalWithoutArguments() bool {
	return len(os.Args) == 1 && isTerminal(os.Stdin) && isTerminal(os.Stdout)
}

func offerStartMenu(cmd *cobra.Command) error {
	talk := newDialogue(cmd)
	err := runStartMenu(cmd, talk)
	if err == nil || errors.Is(err, errInterrupted) {
		return nil
	}
	if cmd.Context().Err() != nil {
		return err
	}
	talk.say("duelbot: %v", err)
	waitToClose(cmd, talk)
	return errAlreadyTold
}

// waitToClose keeps the window of a double click open, which would close before it could be read.
func waitToClose(cmd *cobra.Command, talk *dialogue) {
	_, _ = talk.ask(cmd.Context(), "Press Enter to close.")
}

func runStartMenu(cmd *cobra.Command, talk *dialogue) error {
	tryIt := menuItem{"Try it in your browser, without Discord", openDemoInBrowser}
	items := []menuItem{tryIt, {"Set it up for Discord", askToReplaceAndSetUp}}
	// Settings that cannot be read were meant for a bot too. Starting it says what is wrong with them.
	if s, err := loadSettings(cmd); err != nil || s.token != "" {
		items = []menuItem{
			{"Start the bot", startBot},
			{"Check that it works", checkAndWait},
			{"Back it up", backUpAndWait},
			{"Give it a new token", setUpAndServe},
			tryIt,
		}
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

func askToReplaceAndSetUp(cmd *cobra.Command, talk *dialogue) error {
	if err := askToReplace(cmd, talk); err != nil {
		return err
	}
	return setUpAndServe(cmd, talk)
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

func startBot(cmd *cobra.Command, _ *dialogue) error { return loadSettingsAndServe(cmd) }

func checkAndWait(cmd *cobra.Command, talk *dialogue) error {
	if err := runDoctor(cmd, ""); err != nil {
		return err
	}
	waitToClose(cmd, talk)
	return nil
}

func backUpAndWait(cmd *cobra.Command, talk *dialogue) error {
	if err := backUp(cmd, time.Now().Format("backup-2006-01-02-150405.db")); err != nil {
		return err
	}
	waitToClose(cmd, talk)
	return nil
}
