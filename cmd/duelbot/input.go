package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

// maxInput is the most that is read of any file.
const maxInput = 8 << 20

// readInput reads a file, or for "-" the standard input.
func readInput(cmd *cobra.Command, path string) ([]byte, error) {
	source := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // The file is only read.
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, maxInput+1))
	if len(data) > maxInput {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", path, maxInput>>20)
	}
	return data, err
}

// readFile reads a file with a parser, whose errors get the file's name.
func readFile[T any](cmd *cobra.Command, path string, parse func([]byte) (T, error)) (parsed T, err error) {
	data, err := readInput(cmd, path)
	if err != nil {
		return parsed, err
	}
	parsed, err = parse(data)
	if err != nil {
		return parsed, fmt.Errorf("%s: %w", path, err)
	}
	return parsed, nil
}
