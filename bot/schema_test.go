package bot

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"duelbot/bot/standin"
)

// schemaFile is Discord's own OpenAPI document, which is not ours to commit. docs/contributing.md says where to get it.
const schemaFile = "../../shared/discord/openapi.json"

// schemaChecker checks requests against the document. That is slow, so it remembers what has passed.
type schemaChecker struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
	byRoute  map[string]*jsonschema.Schema
	passed   map[passedJSON]bool
}

// passedJSON is a whole body, or a message's rows of controls, that a route has accepted.
type passedJSON struct{ route, json string }

var discordSchema = sync.OnceValues(func() (*schemaChecker, error) {
	file, err := os.ReadFile(schemaFile)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	checker := &schemaChecker{
		compiler: jsonschema.NewCompiler(), byRoute: map[string]*jsonschema.Schema{}, passed: map[passedJSON]bool{},
	}
	return checker, checker.compiler.AddResource("urn:discord", document)
})

// checkSchema checks a request's body. TestTheSchemaCheckCatchesABadRequest reports a missing document.
func checkSchema(request standin.Request) error {
	checker, err := discordSchema()
	if errors.Is(err, fs.ErrNotExist) || len(request.Body) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	return checker.check(request)
}

func (c *schemaChecker) check(request standin.Request) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	route := url.PathEscape(strings.ReplaceAll(request.Route, "/", "~1")) + "/" + strings.ToLower(request.Method)
	whole := passedJSON{route, string(request.Body)}
	if c.passed[whole] {
		return nil
	}
	schema, err := c.schemaOf(route)
	if err != nil {
		return err
	}
	// Controls are by far the slowest part to check, and most messages repeat those of an earlier one.
	body, rows := request.Body, controlRows(request.Body)
	controls := passedJSON{route, "controls " + withoutNumbersInIDs(rows)}
	if rows != nil && c.passed[controls] {
		body = bytes.Replace(body, rows, []byte("[]"), 1)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	if err := schema.Validate(value); err != nil {
		return err
	}
	c.passed[whole], c.passed[controls] = true, true
	return nil
}

func (c *schemaChecker) schemaOf(route string) (schema *jsonschema.Schema, err error) {
	if c.byRoute[route] == nil {
		location := "urn:discord#/paths/" + route + "/requestBody/content/application~1json/schema"
		c.byRoute[route], err = c.compiler.Compile(location)
	}
	return c.byRoute[route], err
}

// controlRows returns the components of a message, or of an answer that is a message. For other bodies it returns nil.
func controlRows(body []byte) json.RawMessage {
	const modal = 9
	var request struct {
		Type       int
		Components json.RawMessage
		Data       struct{ Components json.RawMessage }
	}
	if json.Unmarshal(body, &request) != nil || request.Type == modal {
		return nil
	}
	for _, rows := range []json.RawMessage{request.Components, request.Data.Components} {
		if bytes.HasPrefix(rows, []byte("[{")) {
			return rows
		}
	}
	return nil
}

var customID = regexp.MustCompile(`"custom_id":"[^"]*"`)

// withoutNumbersInIDs turns each digit of a custom id into 0. The schema limits only an id's length.
func withoutNumbersInIDs(rows []byte) string {
	return customID.ReplaceAllStringFunc(string(rows), func(id string) string {
		return strings.Map(func(r rune) rune {
			if '0' <= r && r <= '9' {
				return '0'
			}
			return r
		}, id)
	})
}

func TestTheSchemaCheckCatchesABadRequest(t *testing.T) {
	if _, err := discordSchema(); errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is missing, so no test checks its requests against Discord's schema", schemaFile)
	}
	const row = `"components":[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"go:1"}]}]`
	// The good request comes first, so that the others meet a checker which remembers its controls.
	for _, c := range []struct {
		body string
		good bool
	}{
		{`{"content":"fine",` + row + `}`, true},
		{`{"content":7,` + row + `}`, false},
		{`{` + strings.Replace(row, `"style":1`, `"style":0`, 1) + `}`, false},
		{`{` + strings.Replace(row, `go:1`, `go:`+strings.Repeat("1", 100), 1) + `}`, false},
	} {
		request := standin.Request{Method: "POST", Route: "/channels/{channel_id}/messages", Body: []byte(c.body)}
		if err := checkSchema(request); (err == nil) != c.good {
			t.Errorf("%s: got %v", c.body, err)
		}
	}
}
