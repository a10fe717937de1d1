package theme

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// readWithBase reads a theme that may be based on a stock one. Most of what is wrong with it is in the reader.
func readWithBase(text string) (*reader, error) {
	r, err := readAlone(text)
	if err != nil {
		return nil, err
	}
	r.findBase()
	r.checkWordsDiffer(r.theme.language)
	return r, nil
}

// reader fills in a theme from its file, and collects what is wrong with that.
type reader struct {
	theme *Theme
	// basedOn is nil if the file names no base.
	basedOn *yaml.Node
	// wordAt has where each of the theme's own words is.
	wordAt   map[Word]*yaml.Node
	problems problems
}

// readAlone does without the stock themes, which are read this way themselves.
func readAlone(text string) (*reader, error) {
	top, err := parse(text)
	if err != nil {
		return nil, err
	}
	r := &reader{theme: new(Theme), wordAt: map[Word]*yaml.Node{}}
	for section, node := range knownEntries(r, top, sections) {
		r.readSection(section, node)
	}
	if r.theme.Name == "" && r.problems == nil {
		r.note(top, lang.Error("theme_file.no_name"))
	}
	return r, nil
}

func (r *reader) readSection(section string, node *yaml.Node) {
	switch section {
	case "name":
		r.theme.Name = r.text(node, MaxNameLength)
		if IsDefault(r.theme.Name) {
			r.note(node, lang.Error("theme_file.named_default", lang.Text("Typed", quoted(Default))))
		}
	case "language":
		r.readLanguage(node)
	case "based_on":
		r.basedOn = node
	case "about":
		r.theme.About = r.text(node, MaxLineLength)
	case "bodily_harm":
		r.readBodilyHarm(node)
	case "words":
		r.readWords(node)
	case "icons":
		r.readIcons(node)
	case "weapons":
		r.readWeapons(node)
	case "schools":
		for _, school := range itemsOf(node) {
			r.theme.schools = append(r.theme.schools, r.text(school, MaxNameLength))
		}
	case "lines":
		r.readLines(node)
	}
}

func (r *reader) readLanguage(node *yaml.Node) {
	typed := r.text(node, MaxNameLength)
	code, found := lang.CodeNamed(typed)
	if !found && typed != "" {
		r.note(node, lang.Error("theme_file.unknown_language",
			lang.Text("Typed", quoted(typed)), lang.Text("Languages", rules.JoinWords(lang.Codes()))))
	}
	r.theme.language = code
}

func (r *reader) readBodilyHarm(node *yaml.Node) {
	switch text := r.text(node, MaxLineLength); strings.ToLower(text) {
	case "true", "yes", "on":
		r.theme.bodilyHarm = new(true)
	case "false", "no", "off":
		r.theme.bodilyHarm = new(false)
	case "": // The problem is noted already.
	default:
		r.note(node, lang.Error("theme_file.bad_bodily_harm", lang.Text("Typed", quotedStart(text))))
	}
}

func (r *reader) readWords(section *yaml.Node) {
	r.theme.words = map[Word]string{}
	for word, node := range knownEntries(r, section, allWords) {
		if text := r.text(node, MaxLineLength); text != "" {
			r.note(node, checkWord(text))
			r.theme.words[word], r.wordAt[word] = names.Isolate(text), node
		}
	}
}

func (r *reader) readIcons(section *yaml.Node) {
	r.theme.icons = map[Icon]string{}
	for icon, node := range knownEntries(r, section, allIcons) {
		if text := r.text(node, MaxLineLength); text != "" {
			emoji, err := fromPalette(text)
			r.note(node, err)
			r.theme.icons[icon] = emoji
		}
	}
}

func (r *reader) readWeapons(section *yaml.Node) {
	r.theme.weapons = map[string]string{}
	for weapon, node := range r.entries(section) {
		r.theme.weapons[weapon.Value] = r.text(node, MaxNameLength)
	}
}

func (r *reader) readLines(section *yaml.Node) {
	known := allMoments()
	r.theme.lines = map[Moment][]line{}
	for moment, list := range knownEntries(r, section, known) {
		allowed := moments[slices.Index(known, moment)].allows
		for _, node := range itemsOf(list) {
			parsed, err := parseLine(r.text(node, MaxBytes), allowed)
			r.note(node, err)
			r.theme.lines[moment] = append(r.theme.lines[moment], parsed)
		}
	}
}

func (r *reader) findBase() {
	if r.basedOn == nil {
		return
	}
	name := r.text(r.basedOn, MaxNameLength)
	r.theme.base = Stock(r.theme.language, name)
	if name != "" && r.theme.base == nil {
		r.note(r.basedOn, lang.Error("theme_file.unknown_base",
			lang.Text("Typed", quoted(name)), lang.Text("Themes", strings.Join(stockNames, ", "))))
	}
}

// checkWordsDiffer also compares with the words that the theme leaves to its base, in a duel of that language.
func (r *reader) checkWordsDiffer(language lang.Code) {
	for _, group := range moveGroups {
		whole := r.theme.withBase(Stock(language, group.stock))
		for _, word := range group.words {
			if other := whole.namesake(word, group.words); other != "" && r.wordAt[word] != nil {
				r.note(r.wordAt[word], lang.Error("theme_file.same_words",
					lang.Text("Key", string(word)), lang.Text("Other", string(other))))
			}
		}
	}
}

// note keeps a problem. A nil cause is none.
func (r *reader) note(at *yaml.Node, cause error) { r.problems.add(at.Line, cause) }
