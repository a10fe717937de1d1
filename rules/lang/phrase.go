package lang

import "strings"

// Phrase is an entry with its values, not yet in any language.
type Phrase struct {
	Key    Key
	values []Value
}

// New returns a phrase, for code that does not know the reader's language.
func New(key Key, values ...Value) Phrase { return Phrase{Key: key, values: values} }

// Explainer is an error that a member can be told of. Its words are plain text, without Markdown.
type Explainer interface {
	error
	Phrase() Phrase
}

// Error returns an error that a member can be told of. It wraps the causes among its values.
func Error(key Key, values ...Value) error { return &phraseError{New(key, values...)} }

type phraseError struct{ phrase Phrase }

func (e *phraseError) Error() string   { return e.phrase.String() }
func (e *phraseError) Phrase() Phrase  { return e.phrase }
func (e *phraseError) Unwrap() []error { return e.phrase.causes() }

// String says the phrase in English, for the command line and the log.
func (p Phrase) String() string { return English().render(p, valueWriter{showsGoErrors: true}) }

func (p Phrase) causes() []error {
	var causes []error
	for _, value := range p.values {
		if value.cause != nil {
			causes = append(causes, value.cause)
		}
	}
	return causes
}

// Explain tells a member of an error, in plain text. Those of errors.Join get a line each.
// Of an error that is no Explainer it says only that something went wrong.
func (l Language) Explain(err error) string { return valueWriter{language: l}.explain(err) }

func (w valueWriter) explain(err error) string {
	// The whole explanation is quoted by the caller, and a link would not survive that.
	w.quote, w.language.commandLinks = nil, nil
	if explainer, is := err.(Explainer); is { //nolint:errorlint // A wrapper has words of its own, which would be lost.
		return w.language.render(explainer.Phrase(), w)
	}
	if joined, is := err.(interface{ Unwrap() []error }); is {
		var lines []string
		for _, each := range joined.Unwrap() {
			lines = append(lines, w.explain(each))
		}
		return strings.Join(lines, "\n")
	}
	if w.showsGoErrors {
		return err.Error()
	}
	return w.language.Say("common.unexpected_error")
}
