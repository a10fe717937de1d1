package bot

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sources returns every Go file of the module but the tests, by its path.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		files[name], err = parser.ParseFile(token.NewFileSet(), filepath.Join("..", name), nil, 0)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// qualified returns a name such as "store.Tx", or "" if the node is no such thing.
func qualified(node ast.Node) string {
	if selector, is := node.(*ast.SelectorExpr); is {
		if pkg, is := selector.X.(*ast.Ident); is {
			return pkg.Name + "." + selector.Sel.Name
		}
	}
	return ""
}

// An import cannot tell a package's plain values from its machinery, so these names are checked one by one.
func TestEachLayerKeepsToItsJob(t *testing.T) {
	in := func(dirs ...string) func(string) bool {
		return func(file string) bool { return slices.Contains(dirs, path.Dir(file)) }
	}
	under := func(dirs ...string) func(string) bool {
		return func(file string) bool {
			return slices.ContainsFunc(dirs, func(dir string) bool { return strings.HasPrefix(file, dir+"/") })
		}
	}
	// Only these files may name a rule set. Gear exists in pressure alone, so that is where its worth is measured.
	ruleSetFile := regexp.MustCompile(`^rules/.*(rulesets|pressure|swords)|^bot/game/(pressure|swords)/|^bot/service/odds/gear\.go$`)
	// A lesson plays a match of its own, and a chart asks each state for its audience's view.
	needsStates := under("bot/game/lesson", "bot/render/picture/chart")
	seesOnlyViews := func(file string) bool {
		return in("bot")(file) || under("bot/command", "bot/render", "bot/game")(file) && !needsStates(file)
	}
	bans := []struct {
		rule  string
		where func(file string) bool
		names []string
	}{
		{
			"a duel is a pure value", in("rules/duel"),
			[]string{"context.Context", "time.Now", "rules.Unpredictable"},
		},
		{
			"handlers and renderers see views, never the state", seesOnlyViews,
			[]string{"store.Tx", "duel.Data", "duel.Duel", "duel.Load", "duel.Open", "match.Begin", "match.Decode",
				"match.Match", "match.Entry", "pressure.New", "swords.New", "npc.Player"},
		},
		{
			"only the use cases open a transaction", under("bot/command", "bot/render", "bot/game"),
			[]string{"store.DB"},
		},
		{
			"all else asks a list of rule sets", func(file string) bool { return !ruleSetFile.MatchString(file) },
			[]string{"rules.Pressure", "rules.Swords"},
		},
	}
	for name, file := range sources(t) {
		for node := range ast.Preorder(file) {
			for _, ban := range bans {
				if used := qualified(node); slices.Contains(ban.names, used) && ban.where(name) {
					t.Errorf("%s uses %s, but %s", name, used, ban.rule)
				}
			}
		}
	}
}

// go vet cannot follow a refusal's text from its list to where it is used, so this counts the values instead.
func TestEveryRefusalIsGivenItsValues(t *testing.T) {
	files, verb := sources(t), regexp.MustCompile(`%[.0-9]*[ds]`)
	wanted := map[string]int{}
	for name, file := range files {
		for node := range ast.Preorder(file) {
			if spec, is := node.(*ast.ValueSpec); is && path.Dir(name) == "rules/refusal" {
				wanted["refusal."+spec.Names[0].Name] = len(verb.FindAllString(stringsIn(spec), -1))
			}
		}
	}
	unused := maps.Clone(wanted)
	for name, file := range files {
		given := map[ast.Node]int{}
		for node := range ast.Preorder(file) {
			if call, is := node.(*ast.CallExpr); is {
				if method, is := call.Fun.(*ast.SelectorExpr); is && method.Sel.Name == "With" {
					given[method.X] = len(call.Args)
				}
				if qualified(call.Fun) == "errors.Is" {
					given[call.Args[1]] = wanted[qualified(call.Args[1])] // Matching one takes no values.
				}
			}
			reason := qualified(node)
			delete(unused, reason)
			if want, isReason := wanted[reason]; isReason && given[node] != want {
				t.Errorf("%s gives %s %d values, and its text takes %d", name, reason, given[node], want)
			}
		}
	}
	if len(wanted) == 0 || len(unused) > 0 {
		t.Errorf("of %d refusals, these are never used: %v", len(wanted), unused)
	}
}

func stringsIn(root ast.Node) string {
	var all strings.Builder
	for node := range ast.Preorder(root) {
		if literal, is := node.(*ast.BasicLit); is {
			text, _ := strconv.Unquote(literal.Value) // A number is no string, and adds nothing.
			all.WriteString(text)
		}
	}
	return all.String()
}
