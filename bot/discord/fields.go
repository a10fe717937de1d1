package discord

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// mostFields keeps a log line short, when one mistake is made in every item of a list.
const mostFields = 5

// refusedFields turns the "errors" of a refusal into a text such as "embeds.0.title: BASE_TYPE_MAX_LENGTH".
// Discord's message for each is left out, since it may quote the value.
func refusedFields(tree json.RawMessage) string {
	found := fieldErrors(nil, tree)
	if len(found) > mostFields {
		found = append(found[:mostFields], fmt.Sprintf("and %d more", len(found)-mostFields))
	}
	return strings.Join(found, ", ")
}

// fieldErrors walks a tree that has the shape of the request, and "_errors" for leaves.
// It passes over what it cannot read, since the status and the code are worth having without it.
func fieldErrors(path []string, tree json.RawMessage) (found []string) {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches)
	var leaves []struct {
		// Code is a name in Discord's docs, and a number in its OpenAPI document.
		Code json.RawMessage `json:"code"`
	}
	_ = json.Unmarshal(branches["_errors"], &leaves)
	delete(branches, "_errors")
	for _, leaf := range leaves {
		found = append(found, cmp.Or(strings.Join(path, "."), "the body")+": "+strings.Trim(string(leaf.Code), `"`))
	}
	for _, name := range slices.Sorted(maps.Keys(branches)) {
		found = append(found, fieldErrors(append(path, name), branches[name])...)
	}
	return found
}
