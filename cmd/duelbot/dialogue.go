package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// dialogue asks questions, of a person at a terminal or of a pipe with one answer on each line.
type dialogue struct {
	answers *bufio.Reader
	out     io.Writer
	// isTerminal is set if a person is there to answer again.
	isTerminal bool
}

// longestAnswer is far above a token's length.
const longestAnswer = 4096

var (
	errNoAnswer    = errors.New("the input ended before an answer")
	errInterrupted = errors.New("interrupted")
)

func newDialogue(cmd *cobra.Command) *dialogue {
	return &dialogue{
		answers: bufio.NewReaderSize(os.Stdin, longestAnswer), out: cmd.OutOrStdout(), isTerminal: isTerminal(os.Stdin),
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func (d *dialogue) say(format string, args ...any) { fmt.Fprintf(d.out, format+"\n", args...) }

func (d *dialogue) ask(ctx context.Context, question string) (string, error) {
	fmt.Fprint(d.out, question, " ")
	if !d.isTerminal {
		defer d.say("") // A terminal shows the Enter itself.
	}
	return awaitAnswer(ctx, func() ([]byte, error) { return d.answers.ReadSlice('\n') })
}

// askSecret is ask without showing what is typed.
func (d *dialogue) askSecret(ctx context.Context, question string) (string, error) {
	if !d.isTerminal {
		return d.ask(ctx, question)
	}
	input := int(os.Stdin.Fd())
	before, err := term.GetState(input)
	if err != nil {
		return "", err
	}
	defer term.Restore(input, before) //nolint:errcheck // It matters only after Ctrl-C, which leaves the echo off.
	fmt.Fprint(d.out, question, " ")
	defer d.say("")
	return awaitAnswer(ctx, func() ([]byte, error) { return term.ReadPassword(input) })
}

// confirm takes anything but a yes for a no.
func (d *dialogue) confirm(ctx context.Context, question string) (bool, error) {
	answer, err := d.ask(ctx, question+" Type y or n:")
	if errors.Is(err, errNoAnswer) {
		return false, nil
	}
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(answer)), err
}

// awaitAnswer reads in the background, since Ctrl-C does not end a read.
func awaitAnswer(ctx context.Context, read func() ([]byte, error)) (string, error) {
	var line []byte
	ended := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		ended <- err
	}()
	select {
	case <-ctx.Done():
		return "", errInterrupted
	case err := <-ended:
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			return "", fmt.Errorf("an answer has %d characters at most", longestAnswer)
		case errors.Is(err, io.EOF) && len(line) == 0:
			return "", errNoAnswer
		case err != nil && !errors.Is(err, io.EOF):
			return "", err
		}
	}
	const byteOrderMark = "\ufeff" // PowerShell begins a pipe with one.
	return strings.TrimSpace(strings.TrimPrefix(string(line), byteOrderMark)), nil
}

// reassure tells a person at a terminal that something has worked. A script hears nothing.
func reassure(cmd *cobra.Command, text string) {
	if isTerminal(os.Stderr) {
		fmt.Fprintln(cmd.ErrOrStderr(), text)
	}
}
