package doctor

import (
	"os"

	"golang.org/x/sys/windows"
)

// writable can tell here only whether the path exists.
func writable(path string) error {
	_, err := os.Stat(path)
	return err
}

// freeSpace returns how many bytes this user can still write in a folder.
func freeSpace(folder string) (free uint64, err error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, err
	}
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return free, err
}
