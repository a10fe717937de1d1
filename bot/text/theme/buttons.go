package theme

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"duelbot/rules/names"
)

// buttonLabels has those of the bot's own buttons. A test holds it against the packages under bot/render.
var buttonLabels = []string{
	"Accept", "Again", "Answer my reads for me", "Back", "Blue side", "Bot plays the rest", "Call off", "Cancel orders",
	"Claim", "Confirm", "Decline", "Describe", "End", "End the duel", "Extend", "Force the step", "Join", "Keep",
	"Leave", "Let the bot choose", "My panel", "Next", "Odds", "Orange side", "Previous", "Rematch", "Review",
	"Standing orders", "Start", "Undo a round", "Withdraw", "Yield",
}

// buttonLike returns the label of the bot's own button that a word could be taken for, or "".
func buttonLike(word string) string {
	for _, label := range buttonLabels {
		if lettersOf(label) == lettersOf(word) {
			return label
		}
	}
	return ""
}

func lettersOf(text string) string {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) }
	return strings.Join(strings.FieldsFunc(names.Loose(text), isOther), "")
}

// checkMovesAreNotButtons keeps a move from looking like a button that does something else.
func (r *reader) checkMovesAreNotButtons() {
	for _, move := range slices.Concat(actionWords, throwWords) {
		if label := buttonLike(r.theme.words[move]); label != "" {
			r.note(r.wordAt[move], fmt.Errorf("the bot has a button called %s already: give %s another name", label, move))
		}
	}
}
