package theme

import (
	"bytes"
	"errors"
	"io"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"duelbot/rules/lang"
)

var (
	errEmpty    = lang.Error("theme_file.empty")
	errEncoding = lang.Error("theme_file.not_utf8")
	errUnquoted = lang.Error("theme_file.unquoted")
)

// decode returns the text of a file in UTF-8, or in UTF-16 with a byte-order mark.
func decode(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return "", errEncoding
	}
	if at := bytes.IndexAny(text, "\x00"+string(utf8.RuneError)); at >= 0 {
		return "", problem{1 + bytes.Count(text[:at], []byte("\n")), errEncoding}
	}
	return string(text), nil
}

// parse returns the top of a text's one document.
func parse(text string) (*yaml.Node, error) {
	documents, err := documentsIn(text)
	switch {
	case err != nil:
		return nil, locateSyntaxError(text)
	case len(documents) == 0:
		return nil, errEmpty
	case len(documents) > 1:
		return nil, problem{documents[1].Line, lang.Error("theme_file.second_document")}
	}
	return documents[0], nil
}

// documentsIn leaves out those that are empty, as after a closing "---".
func documentsIn(text string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		if top := document.Content[0]; !isBlank(top) {
			documents = append(documents, top)
		}
	}
}

func isBlank(node *yaml.Node) bool { return node.Tag == "!!null" }

// locateSyntaxError finds the line of a syntax error: the first with which the file stops being YAML.
// The library's own number is often that of the enclosing list, far above.
func locateSyntaxError(text string) problem {
	lines := lineBreak.Split(text, -1)
	at := sort.Search(len(lines)-1, func(last int) bool {
		_, err := documentsIn(strings.Join(lines[:last+1], "\n"))
		return err != nil
	})
	return problem{at + 1, lang.Error("theme_file.not_yaml")}
}
