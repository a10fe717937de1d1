package match

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
)

// keyword returns a typed word as the rules spell it: in lower case, with single spaces.
func keyword[Word ~string](typed Word) Word {
	// Splitting a text that is far too long for a keyword would take many times its size.
	if len(typed) > maxPartBytes || isKeyword(string(typed)) {
		return typed
	}
	words := strings.Fields(strings.ToLower(string(typed)))
	return Word(strings.Join(words, " "))
}

// isKeyword reports whether a text needs no respelling. It spares the stored entries, read on every press, a copy.
func isKeyword(text string) bool {
	previous := ' '
	for _, r := range text {
		isLetter := 'a' <= r && r <= 'z'
		isSingleSpace := r == ' ' && previous != ' '
		if !isLetter && !isSingleSpace {
			return false
		}
		previous = r
	}
	return previous != ' '
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// allKeywords respells every string in a piece of JSON that holds no names.
func allKeywords(data []byte) []byte {
	return jsonString.ReplaceAllFunc(data, func(quoted []byte) []byte {
		text := string(quoted[1 : len(quoted)-1])
		return []byte(`"` + keyword(text) + `"`)
	})
}

// decode is json.Unmarshal with errors in the record's terms, not Go's.
func decode[T any](data []byte, into *T) error { return decodeValueOf("it", data, into) }

// decodeValueOf decodes the value of one key, and names that key in an error.
func decodeValueOf[T any](key string, data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return fmt.Errorf("line %d: the file must hold one JSON record: %w", line, err)
	}
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		// Field is a path such as "weapon.light". The error names only its last key.
		if mismatch.Field != "" {
			key = mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		}
		return fmt.Errorf("%s must be %s, not %.40s", key, jsonKind(mismatch.Type), mismatch.Value)
	}
	return err
}

func jsonKind(want reflect.Type) string {
	if want.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return "a string"
	}
	switch want.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct:
		return "an object"
	default:
		return "a whole number"
	}
}
