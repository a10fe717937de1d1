//go:build !linux && !darwin && !windows

package doctor

import (
	"errors"
	"os"
)

// writable can tell here only whether the path exists.
func writable(path string) error {
	_, err := os.Stat(path)
	return err
}

func freeSpace(string) (uint64, error) { return 0, errors.ErrUnsupported }
