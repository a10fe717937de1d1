package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
	"go.yaml.in/yaml/v3"
)

const newSettings = `# duelbot's settings. config.example.yaml lists them all.
# Whoever has the token can act as your bot, so do not share this file.
token: ""
`

// settingsFile is the file that setup writes. Its path is in full, and behind any link.
type settingsFile struct{ path string }

// findSettingsFile finds out that a folder cannot be written before anyone has gone to get a token.
func findSettingsFile(path string) (settingsFile, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return settingsFile{}, err
	}
	file := settingsFile{path}
	draft, err := file.newDraft()
	if err != nil {
		return file, err
	}
	discard(draft)
	return file, nil
}

// newDraft makes an empty file beside the settings, which only their owner can read.
func (f settingsFile) newDraft() (*os.File, error) {
	draft, err := os.CreateTemp(filepath.Dir(f.path), filepath.Base(f.path)+".*.partial")
	if err != nil {
		return nil, fmt.Errorf("%s cannot be written: %w", f.path, errors.Unwrap(err))
	}
	if err := keepToOwner(draft.Name(), f.path); err != nil {
		discard(draft)
		return nil, fmt.Errorf("%s cannot be kept to its owner: %w", f.path, err)
	}
	return draft, nil
}

// discard removes a draft, unless it has been renamed.
func discard(draft *os.File) {
	_ = draft.Close()
	_ = os.Remove(draft.Name())
}

// save sets the token, and each setting that was given as a flag. Other settings and comments stay.
func (f settingsFile) save(token string, flags *pflag.FlagSet) error {
	document, err := f.read()
	if err != nil {
		return err
	}
	setKey(document.Content[0], "token", token)
	for _, s := range allSettings {
		if flag := flags.Lookup(s.key); flag != nil && flag.Changed {
			setKey(document.Content[0], s.key, flag.Value.String())
		}
	}
	text, err := yaml.Marshal(document)
	if err != nil {
		return err
	}
	return f.replace(text)
}

// replace writes a draft and then renames it, so that a failure leaves the old file whole.
func (f settingsFile) replace(text []byte) error {
	draft, err := f.newDraft()
	if err != nil {
		return err
	}
	defer discard(draft)
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), f.path)
}

// read returns the file as it is. One that is missing, or has only comments, gets the text of a new one.
func (f settingsFile) read() (*yaml.Node, error) {
	old, err := os.ReadFile(f.path)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	old = bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")) // The library takes them for two line ends in a comment.
	document, hasKeys := parseSettings(old)
	if !hasKeys {
		document, hasKeys = parseSettings(bytes.TrimSpace(fmt.Appendf(old, "\n%s", newSettings)))
	}
	if !hasKeys {
		return nil, fmt.Errorf("%s is no list of settings: move it away, and try again", f.path)
	}
	return document, nil
}

func parseSettings(text []byte) (document *yaml.Node, hasKeys bool) {
	document = new(yaml.Node)
	err := yaml.Unmarshal(text, document)
	return document, err == nil && len(document.Content) == 1 && document.Content[0].Kind == yaml.MappingNode
}

func setKey(mapping *yaml.Node, key, value string) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, key) {
			mapping.Content[i+1].SetString(value)
			return
		}
	}
	keyNode, valueNode := new(yaml.Node), new(yaml.Node)
	keyNode.SetString(key)
	valueNode.SetString(value)
	mapping.Content = append(mapping.Content, keyNode, valueNode)
}
