package lang

// The compiler cannot follow a key into its file, so these tests read the module's source.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

const moduleRoot = "../.."

// eachNode visits the syntax of every Go file of the module but the tests.
func eachNode(t *testing.T, visit func(where token.Position, node ast.Node)) {
	t.Helper()
	positions := token.NewFileSet()
	err := fs.WalkDir(os.DirFS(moduleRoot), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, filepath.Join(moduleRoot, name), nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			visit(positions.Position(node.Pos()), node)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func stringIn(node ast.Node) (text string, is bool) {
	literal, is := node.(*ast.BasicLit)
	if !is || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// calledName returns the name of the function or method that a node calls, and the arguments.
func calledName(node ast.Node) (string, []ast.Expr) {
	call, is := node.(*ast.CallExpr)
	if !is {
		return "", nil
	}
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return function.Name, call.Args
	case *ast.SelectorExpr:
		return function.Sel.Name, call.Args
	}
	return "", nil
}

var looksLikeKey = regexp.MustCompile(`^([a-z_]+)(\.[a-z0-9_]+)+$`)

func TestEveryKeyInTheCodeHasAnEntryAndEveryEntryIsUsed(t *testing.T) {
	entries, firstWords := entriesOf(t, EnglishCode), map[string]bool{}
	for key := range entries {
		word, _, _ := strings.Cut(key, ".")
		firstWords[word] = true
	}
	unused, groups := maps.Clone(entries), map[string]bool{}
	eachNode(t, func(where token.Position, node ast.Node) {
		if name, args := calledName(node); name == "KeyOf" {
			group, _ := stringIn(args[0])
			groups[group] = true
			maps.DeleteFunc(unused, func(key string, _ *i18n.Message) bool { return strings.HasPrefix(key, group+".") })
		}
		key, _ := stringIn(node)
		delete(unused, key)
		found := looksLikeKey.FindStringSubmatch(key)
		isFileName := slices.Contains([]string{".csv", ".yaml", ".json", ".txt", ".png"}, filepath.Ext(key))
		if found != nil && firstWords[found[1]] && !isFileName && entries[key] == nil && !groups[key] {
			t.Errorf("%s: there is no entry %s", where, key)
		}
	})
	for key := range unused {
		t.Errorf("the entry %s is never used", key)
	}
}

var placeholderInEntry = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// placeholdersOf leaves out a theme's words, which no call gives.
func placeholdersOf(entry *i18n.Message) []string {
	var names []string
	if entry.One != "" {
		names = append(names, string(countName))
	}
	for _, found := range placeholderInEntry.FindAllStringSubmatch(entry.One+entry.Other, -1) {
		names = append(names, found[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// placeholdersGiven returns false if an argument is not a value that is made on the spot.
func placeholdersGiven(args []ast.Expr) ([]string, bool) {
	var names []string
	for _, arg := range args {
		switch maker, parts := calledName(arg); maker {
		case "Count":
			names = append(names, string(countName))
		case "Text", "Name", "Excerpt", "Number", "Part", "Choices", "Cause":
			name, isLiteral := stringIn(parts[0])
			if !isLiteral {
				return nil, false
			}
			names = append(names, name)
		default:
			return nil, false
		}
	}
	return slices.Sorted(slices.Values(names)), true
}

// keysByVariable returns the key of each refusal, by its name in Go.
func keysByVariable(t *testing.T) map[string]string {
	keys := map[string]string{}
	eachNode(t, func(_ token.Position, node ast.Node) {
		if spec, is := node.(*ast.ValueSpec); is && len(spec.Values) == 1 {
			if name, args := calledName(spec.Values[0]); name == "reason" {
				keys[spec.Names[0].Name], _ = stringIn(args[0])
			}
		}
	})
	return keys
}

// refusalNamed returns the name in an expression such as refusal.NotBegun, or "".
func refusalNamed(node ast.Node) string {
	if selector, is := node.(*ast.SelectorExpr); is {
		if pkg, is := selector.X.(*ast.Ident); is && pkg.Name == "refusal" {
			return selector.Sel.Name
		}
	}
	return ""
}

// A call whose key or values are worked out first is checked when it runs: under test, a missing value panics.
func TestEveryCallGivesItsEntryTheRightValues(t *testing.T) {
	entries, refusals, checked := entriesOf(t, EnglishCode), keysByVariable(t), 0
	check := func(where token.Position, key string, args []ast.Expr) {
		if given, known := placeholdersGiven(args); known && entries[key] != nil {
			checked++
			if wanted := placeholdersOf(entries[key]); !slices.Equal(given, wanted) {
				t.Errorf("%s gives %s the values %v, and it takes %v", where, key, given, wanted)
			}
		}
	}
	unusedRefusals, inCall := maps.Clone(refusals), map[ast.Node]bool{}
	delete(unusedRefusals, "Invalid") // Its own package uses it.
	eachNode(t, func(where token.Position, node ast.Node) {
		switch name, args := calledName(node); name {
		case "Say", "New", "Error":
			if len(args) > 0 {
				key, _ := stringIn(args[0])
				check(where, key, args[1:])
			}
		case "With":
			receiver := node.(*ast.CallExpr).Fun.(*ast.SelectorExpr).X
			inCall[receiver] = true
			check(where, refusals[refusalNamed(receiver)], args)
		case "Is":
			inCall[args[len(args)-1]] = true // Matching a refusal takes no values.
		}
		isHandedOn := strings.HasSuffix(refusalNamed(node), "TooLong") // checkLength gives these their values.
		if delete(unusedRefusals, refusalNamed(node)); !inCall[node] && !isHandedOn {
			check(where, refusals[refusalNamed(node)], nil)
		}
	})
	if checked == 0 || len(unusedRefusals) > 0 {
		t.Errorf("%d calls were checked, and these refusals are never used: %v", checked, unusedRefusals)
	}
}

var anyPlaceholder = regexp.MustCompile(`\{\{\.(?:[A-Z]\w*|Theme\.[a-z]+)\}\}`)

func TestAnEntryHasPlaceholdersAndNoOtherCode(t *testing.T) {
	for key, entry := range entriesOf(t, EnglishCode) {
		if rest := anyPlaceholder.ReplaceAllString(entry.One+entry.Other, ""); strings.Contains(rest, "{{") || entry.Other == "" {
			t.Errorf("%s is empty, or has something in braces that is no placeholder: %s", key, entry.Other)
		}
		if strings.Contains(entry.Other, "{{.Count}}") && entry.One == "" {
			t.Errorf("%s has a count, and so needs the form for one", key)
		}
	}
}
