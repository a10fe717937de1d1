package bot

import (
	"go/ast"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	// speakingCode is where the strings that members read are put together.
	speakingCode = regexp.MustCompile(`^bot/(command|game|render|roster|service|text)/`)
	// wordLists are the files with the English that the bot reads, in spreadsheets and lists of foes, and never writes.
	wordLists = regexp.MustCompile(`^bot/roster/(foelist/(mention|plural)|translated|value|wording|workbook/(format|relationships))\.go$`)
	// testSupport is the packages that only tests import.
	testSupport = regexp.MustCompile(`/(service|workbook)test/`)
	// prose is two words, or one with a capital, such as a label.
	prose = regexp.MustCompile(`[A-Za-z]{2}[,.:]? [A-Za-z]|\b[A-Z][a-z]+\b`)
	// notProse is what is typed in a command, a format's verb or a regular expression's group, and a file's type.
	notProse = regexp.MustCompile("`[^`]*`?|%[a-z]|\\$\\w+|^text/.*")
)

// notTranslated are the texts that are the same in every language.
var notTranslated = []string{
	"duelbot", "Mook", "Liberation", "Sans", // The bot, a stock foe, and a font.
	"duel menu", // A command's name, which the welcome looks for.
}

func TestNoEnglishIsWrittenInTheCode(t *testing.T) {
	allowed := slices.Concat(notTranslated, placeholderNames(t))
	for name, file := range sources(t) {
		if !speakingCode.MatchString(name) || wordLists.MatchString(name) || testSupport.MatchString(name) {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if literal, is := node.(*ast.BasicLit); is && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value) // The parser has checked it.
				if prose.MatchString(notProse.ReplaceAllString(text, "")) && !slices.Contains(allowed, text) {
					t.Errorf("%s has %s, which belongs in the catalogue", name, literal.Value)
				}
			}
			return !isNeverShown(node)
		})
	}
}

// isNeverShown recognises a log's line, an error of Go's, a regular expression, and a command's name.
func isNeverShown(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr:
		if method, is := node.Fun.(*ast.SelectorExpr); is && isLog(method.X) {
			return true
		}
		builtIn, is := node.Fun.(*ast.Ident)
		return is && builtIn.Name == "panic" ||
			slices.Contains([]string{"errors.New", "fmt.Errorf", "regexp.MustCompile"}, qualified(node.Fun))
	case *ast.FuncDecl:
		return node.Name.Name == "Error"
	case *ast.KeyValueExpr:
		field, is := node.Key.(*ast.Ident)
		return is && field.Name == "path"
	}
	return false
}

func isLog(receiver ast.Expr) bool {
	if field, is := receiver.(*ast.SelectorExpr); is {
		receiver = field.Sel
	}
	name, is := receiver.(*ast.Ident)
	return is && strings.EqualFold(name.Name, "log")
}

// placeholderNames returns those of the catalogue, such as "Fighter", by which code gives an entry its values.
func placeholderNames(t *testing.T) (names []string) {
	t.Helper()
	paths, err := filepath.Glob("../rules/lang/messages/en/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range regexp.MustCompile(`\{\{\.(\w+)\}\}`).FindAllSubmatch(file, -1) {
			names = append(names, string(found[1]))
		}
	}
	return names
}
