package main

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

// The limits of a settings file, which has a dozen plain values.
const (
	maxSettingsBytes  = 64 << 10
	maxSettingsValues = 1000
	maxSettingsDepth  = 8
)

// checkSettingsSize comes before viper, which expands every alias and spells out the path to every value.
func checkSettingsSize(file []byte) error {
	if len(file) > maxSettingsBytes {
		return fmt.Errorf("the file is over the limit of %d KiB", maxSettingsBytes>>10)
	}
	var document yaml.Node
	_ = yaml.Unmarshal(file, &document) // Viper reports bad syntax.
	room := maxSettingsValues
	if !fitsWithin(&document, maxSettingsDepth, &room) {
		return fmt.Errorf("the file is over the limit of %d keys and values, or of %d levels; "+
			"config.example.yaml shows its form", maxSettingsValues, maxSettingsDepth)
	}
	return nil
}

// fitsWithin takes one from the room for each node, as it would be with its aliases expanded.
func fitsWithin(node *yaml.Node, levels int, room *int) bool {
	if node.Alias != nil {
		node = node.Alias
	}
	for _, child := range node.Content {
		*room--
		if *room < 0 || levels == 0 || !fitsWithin(child, levels-1, room) {
			return false
		}
	}
	return true
}
