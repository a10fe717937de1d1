//go:build !linux && !darwin

package doctor

import "os"

// writable can tell here only whether the path exists.
func writable(path string) error {
	_, err := os.Stat(path)
	return err
}
