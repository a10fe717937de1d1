package bot

import (
	"bytes"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"duelbot/bot/standin"
)

// schemaFile is Discord's own OpenAPI document, which is not ours to commit. docs/contributing.md says where to get it.
const schemaFile = "../../shared/discord/openapi.json"

var discordSchema = struct {
	sync.Mutex
	byRoute map[string]*jsonschema.Schema
	// registered is the last list of commands that passed. Every table sends the same, and it is slow to check.
	registered []byte
}{byRoute: map[string]*jsonschema.Schema{}}

var schemaCompiler = sync.OnceValues(func() (*jsonschema.Compiler, error) {
	file, err := os.ReadFile(schemaFile)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	return compiler, compiler.AddResource("urn:discord", document)
})

// checkSchema holds a request's body against the document, if that is there.
func checkSchema(request standin.Request) error {
	compiler, err := schemaCompiler()
	if os.IsNotExist(err) || len(request.Body) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	discordSchema.Lock()
	defer discordSchema.Unlock()
	if bytes.Equal(request.Body, discordSchema.registered) {
		return nil
	}
	pointer := url.PathEscape(strings.ReplaceAll(request.Route, "/", "~1")) + "/" + strings.ToLower(request.Method)
	if discordSchema.byRoute[pointer] == nil {
		if discordSchema.byRoute[pointer], err = compiler.Compile("urn:discord#/paths/" + pointer + "/requestBody/content/application~1json/schema"); err != nil {
			return err
		}
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(request.Body))
	if err == nil {
		err = discordSchema.byRoute[pointer].Validate(body)
	}
	if err == nil && request.Method == "PUT" {
		discordSchema.registered = request.Body
	}
	return err
}

func TestSchemaCheckCatchesABadRequest(t *testing.T) {
	if _, err := schemaCompiler(); os.IsNotExist(err) {
		t.Skipf("%s is missing, so no test holds its requests against Discord's schema", schemaFile)
	}
	request := standin.Request{Method: "POST", Route: "/channels/{channel_id}/messages", Body: []byte(`{"content":"fine"}`)}
	if err := checkSchema(request); err != nil {
		t.Error(err)
	}
	request.Body = []byte(`{"components":[{"type":1,"components":[{"type":2,"style":0}]}]}`)
	if checkSchema(request) == nil {
		t.Error("a button of style 0 passed")
	}
}
