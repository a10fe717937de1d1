// Package refusal lists every reason for which the bot turns a request down.
// Code that decides names a reason, and the words for it are kept here.
package refusal

import "fmt"

// Code names a reason. Tests match it, so that a text can be reworded freely.
type Code string

// Refusal is a request that is turned down. Nothing has changed, and its text
// tells the member what to do instead.
type Refusal struct {
	Code Code
	// format is the bot's own Markdown. Its args may hold a member's text.
	format string
	args   []any
}

func reason(code Code, format string) *Refusal { return &Refusal{Code: code, format: format} }

// With returns the refusal with the values that its text asks for.
func (r *Refusal) With(args ...any) error {
	return &Refusal{Code: r.Code, format: r.format, args: args}
}

// Is lets errors.Is match a refusal by its code.
func (r *Refusal) Is(target error) bool {
	other, isRefusal := target.(*Refusal)
	return isRefusal && other.Code == r.Code
}

// Text returns the refusal's words. Strings and errors among its values may be
// a member's own text, so they pass through quote.
func (r *Refusal) Text(quote func(string) string) string {
	args := make([]any, len(r.args))
	for i, arg := range r.args {
		switch text := arg.(type) {
		case string:
			args[i] = quote(text)
		case error:
			args[i] = quote(text.Error())
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(r.format, args...)
}

func (r *Refusal) Error() string {
	return r.Text(func(text string) string { return text })
}

// IfInvalid turns an error about a member's input into a refusal. It returns nil for nil.
func IfInvalid(err error) error {
	if err == nil {
		return nil
	}
	return Invalid.With(err)
}
