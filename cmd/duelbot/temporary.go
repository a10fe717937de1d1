package main

import (
	"errors"
	"os"
	"path/filepath"
)

// removeFolderOfFiles is os.RemoveAll for a folder that has no folders in it.
// os.RemoveAll makes a call that Wine 8 lacks, and the Windows release is tested under that.
func removeFolderOfFiles(folder string) error {
	files, err := os.ReadDir(folder)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		err = errors.Join(err, os.Remove(filepath.Join(folder, file.Name())))
	}
	return errors.Join(err, os.Remove(folder))
}
