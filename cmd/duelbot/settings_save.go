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

// settingsFile is written under another name and then renamed, so that a failure leaves the old one whole.
type settingsFile struct {
	path  string
	draft *os.File
}

// openSettingsFile finds out that a folder cannot be written before anyone has gone to get a token.
func openSettingsFile(path string) (settingsFile, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return settingsFile{}, fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
	}
	file := settingsFile{path, draft}
	if err := keepToOwner(draft.Name()); err != nil {
		file.discard()
		return settingsFile{}, fmt.Errorf("%s cannot be kept from other users: %w", path, err)
	}
	return file, nil
}

// discard removes the draft, unless it has been saved.
func (f settingsFile) discard() {
	_ = f.draft.Close()
	_ = os.Remove(f.draft.Name())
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
	_, err = f.draft.Write(text)
	if err := errors.Join(err, f.draft.Sync(), f.draft.Close()); err != nil {
		return err
	}
	return os.Rename(f.draft.Name(), f.path)
}

// read returns the file as it is, or a new one. One with nothing but comments gets a token after those.
func (f settingsFile) read() (*yaml.Node, error) {
	old, err := os.ReadFile(f.path)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	for _, text := range [][]byte{old, bytes.TrimSpace(fmt.Appendf(old, "\n%s", newSettings))} {
		document := new(yaml.Node)
		err := yaml.Unmarshal(text, document)
		if err == nil && len(document.Content) == 1 && document.Content[0].Kind == yaml.MappingNode {
			return document, nil
		}
	}
	return nil, fmt.Errorf("%s is no list of settings: move it away, and try again", f.path)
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
