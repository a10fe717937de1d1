package bot

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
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
