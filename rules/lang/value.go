package lang

import (
	"fmt"
	"strconv"
	"strings"
)

// Placeholder is the name of a value in an entry: "Fighter" fills {{.Fighter}}.
type Placeholder string

// countName is the placeholder of the number that picks an entry's plural form.
const countName Placeholder = "Count"

// Value fills one placeholder of an entry.
type Value struct {
	name Placeholder
	kind valueKind
	text string
	// parts and cause are put into words only once the language is known.
	parts []Phrase
	cause error
}

type valueKind int

const (
	textValue valueKind = iota
	numberValue
	partsValue
	choicesValue
	causeValue
)

type integer interface {
	~int | ~int8 | ~int32 | ~int64 | ~uint8 | ~uint32 | ~uint64
}

// Text is a name, or other words that need no translating.
func Text(name Placeholder, text string) Value { return Value{name: name, text: text} }

// Excerpt is Text for something that a member has typed or uploaded, which may be of any length.
func Excerpt(name Placeholder, typed string) Value { return Text(name, fmt.Sprintf("%.64s", typed)) }

// Number is a number on which no word of the entry depends.
func Number[N integer](name Placeholder, number N) Value {
	return Value{name: name, kind: numberValue, text: strconv.FormatInt(int64(number), 10)}
}

// Count is the number that picks the plural form. Its placeholder is {{.Count}}.
func Count[N integer](number N) Value { return Number(countName, number) }

// Part is another entry, such as the name of an enum's value, for code that does not know the language.
// Several are joined as a list.
func Part(name Placeholder, parts ...Phrase) Value {
	return Value{name: name, kind: partsValue, parts: parts}
}

// Choices is Part for the words of which one must be typed. They are joined by commas alone.
func Choices(name Placeholder, choices ...Phrase) Value {
	return Value{name: name, kind: choicesValue, parts: choices}
}

// Cause is an error, which is put into words as by Explain.
func Cause(name Placeholder, err error) Value { return Value{name: name, kind: causeValue, cause: err} }

// valueWriter puts values into words.
type valueWriter struct {
	language Language
	// quote, if set, makes a member's text safe for where it is going.
	quote func(string) string
	// showsGoErrors is for the command line and the log. A member is never shown one.
	showsGoErrors bool
}

func (w valueWriter) textOf(value Value) string {
	switch value.kind {
	case numberValue:
		return value.text
	case partsValue:
		return w.language.List(w.rendered(value.parts))
	case choicesValue:
		return strings.Join(w.rendered(value.parts), ", ")
	case causeValue:
		return w.quoted(w.explain(value.cause))
	}
	return w.quoted(value.text)
}

func (w valueWriter) rendered(parts []Phrase) (texts []string) {
	for _, part := range parts {
		texts = append(texts, w.language.render(part, w))
	}
	return texts
}

func (w valueWriter) quoted(text string) string {
	if w.quote == nil {
		return text
	}
	return w.quote(text)
}
