// Package refusal lists every reason for which the bot turns a request down.
// Code that decides names a reason. The words for it are in the catalogue, in refusal.yaml.
package refusal

import "duelbot/rules/lang"

// Refusal is a request that is turned down. Nothing has changed, and its text tells the member what to do instead.
// That text is the bot's own Markdown, but its values may hold a member's text.
type Refusal struct{ lang.Phrase }

func reason(key lang.Key) *Refusal { return &Refusal{lang.New(key)} }

// With returns the refusal with the values that its text asks for.
func (r *Refusal) With(values ...lang.Value) error { return &Refusal{lang.New(r.Key, values...)} }

// Is lets errors.Is match a refusal by its key, so that a text can be reworded freely.
func (r *Refusal) Is(target error) bool {
	other, isRefusal := target.(*Refusal)
	return isRefusal && other.Key == r.Key
}

func (r *Refusal) Error() string { return r.String() }

// IfInvalid turns an error about a member's input into a refusal. It returns nil for nil.
func IfInvalid(err error) error {
	if err == nil {
		return nil
	}
	return Invalid.With(lang.Cause("Cause", err))
}
