package duel

import "fmt"

// Refusal is a request that is turned down. Nothing has changed, and its text
// tells the member what to do instead.
type Refusal struct {
	format string
	args   []any
	// Panel, if set, is the member's panel as it stands now.
	Panel *Panel
}

// Refuse returns a refusal. The format is the bot's own Markdown; strings and
// errors among the arguments may hold a member's text, and are quoted as such.
func Refuse(format string, args ...any) error { return &Refusal{format: format, args: args} }

// Text returns the refusal with quote applied to whatever a member may have written.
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

func (r *Refusal) Error() string { return r.Text(func(text string) string { return text }) }

// refuseWithPanel turns down a press, and shows the presser where the duel stands.
func (d *duel) refuseWithPanel(text string) error {
	panel, err := d.panel(d.focus())
	if err != nil {
		return err
	}
	return &Refusal{format: text, Panel: &panel}
}

// Invalid turns an error about a member's input into a refusal.
func Invalid(err error) error {
	if err == nil {
		return nil
	}
	return Refuse("That will not work: %s.", err)
}
