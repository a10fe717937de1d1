//go:build linux || darwin

package doctor

import "syscall"

// writable asks the system, since trying it would change something.
func writable(path string) error {
	const readAndWrite = 0o6
	return syscall.Access(path, readAndWrite)
}

// freeSpace returns how many bytes an ordinary user can still write in a folder.
func freeSpace(folder string) (uint64, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(folder, &disk)
	return disk.Bavail * uint64(disk.Bsize), err
}
