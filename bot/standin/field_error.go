package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// fieldError is what is wrong with one field of a request's body.
type fieldError struct{ path, code, message string }

func (e fieldError) Error() string { return e.path + ": " + e.message }

// InvalidField is Discord refusing a body for one field, such as "embeds.0.title".
// Discord's own message may quote the field's value.
func InvalidField(path, code, message string) *Fault {
	return invalidBody(fieldError{path, code, message})
}

// withFieldErrors adds "errors" to a refusal, nested as the request was, if its cause is a field.
func withFieldErrors(refusal []byte, why error) []byte {
	field, is := errors.AsType[fieldError](why)
	var body map[string]json.RawMessage
	if !is || json.Unmarshal(refusal, &body) != nil {
		return refusal
	}
	tree := fmt.Appendf(nil, `{"_errors":[{"code":%s,"message":%s}]}`, encode(field.code), encode(field.message))
	for _, name := range slices.Backward(strings.Split(field.path, ".")) {
		tree = encode(map[string]json.RawMessage{name: tree})
	}
	body["errors"] = tree
	return encode(body)
}
