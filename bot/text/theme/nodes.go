package theme

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// entries yields a mapping's keys, in lower case, with their values. A key without a value counts as left out.
func (r *reader) entries(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if mapping.Kind != yaml.MappingNode {
			r.note(mapping, lang.Error("theme_file.not_keys"))
			return
		}
		firstOn := map[string]int{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			key, value := pair[0], pair[1]
			key.Value = strings.ToLower(r.text(key, MaxLineLength))
			if first, repeated := firstOn[key.Value]; repeated {
				r.note(key, lang.Error("theme_file.repeated_key",
					lang.Text("Typed", strconv.Quote(key.Value)), lang.Number("Line", first)))
				continue
			}
			firstOn[key.Value] = key.Line
			if key.Value != "" && !isBlank(value) && !yield(key, value) {
				return
			}
		}
	}
}

// knownEntries is entries for a mapping that can have only certain keys.
func knownEntries[Key ~string](r *reader, mapping *yaml.Node, known []Key) iter.Seq2[Key, *yaml.Node] {
	return func(yield func(Key, *yaml.Node) bool) {
		for key, value := range r.entries(mapping) {
			if !slices.Contains(known, Key(key.Value)) {
				r.note(key, unknownKey(key.Value, known))
			} else if !yield(Key(key.Value), value) {
				return
			}
		}
	}
}

// itemsOf returns a list's items. A single text counts as a list of one.
func itemsOf(node *yaml.Node) []*yaml.Node {
	if node.Kind == yaml.SequenceNode {
		return node.Content
	}
	return []*yaml.Node{node}
}

// text returns a node's text on one line, or "" after noting a problem.
func (r *reader) text(node *yaml.Node, longest int) string {
	text := norm.NFC.String(names.OneLine(node.Value))
	err := checkLength(text, longest)
	switch {
	case node.Kind == yaml.SequenceNode:
		err = lang.Error("theme_file.not_one_text")
	case node.Kind != yaml.ScalarNode || isCutShort(node):
		err = errUnquoted
	case isBlank(node) || !names.IsVisible(text):
		err = lang.Error("theme_file.no_text")
	}
	if err != nil {
		r.note(node, err)
		return ""
	}
	return text
}

// isCutShort reports whether YAML may have taken a part of a text for something else: a first word
// after & or !, or all after a #.
func isCutShort(node *yaml.Node) bool {
	isQuoted := node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	readsLikeComment := strings.HasPrefix(node.LineComment, "# ")
	losesItsEnd := !isQuoted && node.LineComment != "" && !readsLikeComment
	return node.Anchor != "" || node.Style&yaml.TaggedStyle != 0 || losesItsEnd
}
