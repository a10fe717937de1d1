package theme

// People write themes in Word, in Notes and on phones, where YAML would misread them or blame the wrong thing.
// A theme has only sections, keys under them and lists of texts, so the meaning of most slips is certain.
// This file rewrites each line as plain YAML, and refuses a line that could mean two things.

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules/lang"
)

// tidier goes through a file once. Every line keeps its number.
type tidier struct {
	// lines is tidy above the current one.
	lines   []string
	current int
	// topIndent is the least indentation of any key so far.
	topIndent int
	// section is the latest key at the top of the file, and key the latest of all. Before the first, both are nil.
	section, key *keyLine
	problems     problems
}

// keyLine is a key that the tidier has met.
type keyLine struct {
	name string
	// section is the name of the one that it is under, or "" at the top of the file.
	section      string
	line, indent int
	// textLine is where its one text begins, or 0. A key has either that or items.
	textLine int
	hasItems bool
}

func (k *keyLine) takesList() bool {
	return k != nil && (k.section == "lines" || k.section == "" && k.name == "schools")
}

func (k *keyLine) takesKeys() bool {
	return k.section == "" && slices.Contains(sectionsOfKeys, k.name)
}

func (k *keyLine) takesProse() bool { return k.section == "lines" || k.name == "about" }

func (k *keyLine) isEmpty() bool { return k.textLine == 0 && !k.hasItems }

// The indentation of a tidy file.
const (
	keyIndent     = "  "
	itemIndent    = "    "
	wrappedIndent = "      "
)

// lineBreak includes those that Word and Notes put at a Shift+Enter.
var lineBreak = regexp.MustCompile(`\r\n|[\r\n\v\f\x{85}\x{2028}\x{2029}]`)

// tidy returns a file's text as YAML that means what its writer meant.
func tidy(text string) (string, error) {
	if strings.HasPrefix(text, `{\rtf`) {
		return "", problem{1, lang.Error("theme_file.rich_text")}
	}
	t := &tidier{lines: lineBreak.Split(text, -1), topIndent: math.MaxInt}
	for ; t.current < len(t.lines); t.current++ {
		// After a fault in the layout, the lines below cannot be judged.
		if err := t.tidyLine(); err != nil {
			t.problems.add(t.current+1, err)
			break
		}
	}
	return strings.Join(t.lines, "\n"), t.problems.err()
}

var documentMarker = regexp.MustCompile(`^(---|\.\.\.)( +#.*)?$|^%YAML `)

func (t *tidier) tidyLine() error {
	indent, content := splitIndent(t.lines[t.current])
	if at := strings.IndexFunc(content, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }); at >= 0 {
		control, _ := utf8.DecodeRuneInString(content[at:])
		return lang.Error("theme_file.control_character", lang.Text("Code", fmt.Sprintf("%U", control)))
	}
	switch {
	case strings.HasPrefix(content, "```"): // The file was copied from a chat, with the fence around it.
		t.lines[t.current] = ""
		return nil
	case content == "" || documentMarker.MatchString(content):
		t.lines[t.current] = content
		return nil
	case content[0] == '#':
		t.lines[t.current] = strings.Repeat(" ", indent) + content
		return nil
	}
	if text, isItem := cutDash(content); isItem {
		return t.tidyItem(indent, text)
	}
	if name, text, isKey := cutKey(content); isKey && !t.isSentence(indent, name) {
		return t.tidyKey(indent, name, text)
	}
	return t.tidyBareText(indent, content)
}

// dash matches a hyphen, and what word processors put in its place.
var dash = regexp.MustCompile(`^(?:[\p{Pd}−•◦▪▫■●○·‣⁃∙\x{f0b7}\x{f0a7}]|[*+][\s\p{Zs}])`)

func cutDash(content string) (text string, found bool) {
	marker := dash.FindString(content)
	return trimBlanks(content[len(marker):]), marker != ""
}

func (t *tidier) tidyItem(indent int, text string) error {
	key := t.key
	switch {
	case key == nil || key.takesKeys() && key.name != "lines":
		return lang.Error("theme_file.dash_before_key")
	case key.takesKeys():
		return lang.Error("theme_file.no_moment")
	case key.textLine > key.line:
		return problem{key.textLine, errNoDash}
	case key.textLine > 0 && key.takesList():
		return problem{key.line, lang.Error("theme_file.text_above_list", lang.Text("Key", key.name))}
	case key.section == "weapons" && isMoment(key.name):
		return problem{key.line, errMisplaced(key.name)}
	case key.textLine > 0 || !key.takesList() && key.section == "weapons":
		return lang.Error("theme_file.list_for_one_text", lang.Text("Key", key.name), lang.Number("Line", key.line))
	}
	key.hasItems = true
	return t.tidyValue(itemIndent+"- ", indent, text)
}

var (
	errNoDash  = lang.Error("theme_file.no_dash")
	errNoColon = lang.Error("theme_file.no_colon")

	numbered = regexp.MustCompile(`^\d+[.)][\s\p{Zs}]`)
	// firstWord matches one that could be a key, and the sign after it.
	firstWord = regexp.MustCompile(`^(\w+)[\s\p{Zs}]*([;=#"'“„‘«]|[.,]?$)?`)
)

// lacksItsColon reports whether a line in a list is more likely the next key than a text.
func (t *tidier) lacksItsColon(indent int, text string) (key string, lacks bool) {
	parts := firstWord.FindStringSubmatch(text)
	if parts == nil {
		return "", false
	}
	key = parts[1]
	isKnown := slices.Contains(sections, strings.ToLower(key)) || isMoment(strings.ToLower(key))
	standsApart := parts[0] == text || parts[2] != ""
	linesUpWithKeys := indent <= t.key.indent
	return key, isKnown && (standsApart || linesUpWithKeys) || key == text && linesUpWithKeys
}

// tidyBareText takes a line with neither a dash nor a key. YAML would add it to the text above.
func (t *tidier) tidyBareText(indent int, text string) error {
	key := t.key
	if opensBraces.MatchString(text) && (key == nil || key.takesKeys() && key.isEmpty()) {
		return t.keepBracketed(keyIndent, text)
	}
	if key.takesList() {
		if name, lacks := t.lacksItsColon(indent, text); lacks {
			return lang.Error("theme_file.key_needs_colon", lang.Text("Key", fmt.Sprintf("%.40s", name)))
		}
	}
	switch {
	case key.takesList() && numbered.MatchString(text):
		return lang.Error("theme_file.numbered_list")
	case key != nil && key.isEmpty() && !key.takesKeys() && indent > key.indent:
		return t.tidyValue(itemIndent, key.indent, text)
	case !key.takesList():
		return errNoColon
	case key.textLine > key.line:
		return problem{key.textLine, errNoDash}
	}
	return errNoDash
}
