package theme

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// reservedButtons has the bot's own buttons after which no move may be named.
// It must not grow: a file that could once be imported would then be refused.
var reservedButtons = []lang.Key{
	"button.accept", "button.again", "button.answer_my_reads_for_me", "button.back", "button.blue_side",
	"button.bot_plays_the_rest", "button.call_off", "button.cancel_orders", "button.claim", "button.confirm",
	"button.decline", "button.describe", "button.end", "button.end_the_duel", "button.extend",
	"button.force_the_step", "button.join", "button.keep", "button.leave", "button.let_the_bot_choose",
	"button.my_panel", "button.next", "button.odds", "button.orange_side", "button.previous", "button.rematch",
	"button.review", "button.standing_orders", "button.start", "button.undo_a_round", "button.withdraw",
	"button.yield",
}

// reservedLabels leads from the letters of each such button to its label.
var reservedLabels = lang.PerLanguage(func(language lang.Code) map[string]string {
	labels := map[string]string{}
	for _, button := range reservedButtons {
		label := lang.Of(language).Say(button)
		labels[lettersOf(label)] = strings.TrimLeftFunc(label, isNoLetter) // Some begin with an emoji.
	}
	return labels
})

// buttonLike returns the label of the bot's own button that a word could be taken for, or "".
func buttonLike(language lang.Code, word string) string {
	return reservedLabels(language)[lettersOf(word)]
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(names.Loose(text), isNoLetter), "")
}

// checkMovesAreNotButtons keeps a move from looking like a button that does something else.
func (r *reader) checkMovesAreNotButtons(language lang.Code) {
	for _, move := range slices.Concat(actionWords, throwWords) {
		if label := buttonLike(language, r.theme.words[move]); label != "" {
			r.note(r.wordAt[move], lang.Error("theme_file.word_is_a_button",
				lang.Text("Label", label), lang.Text("Key", string(move))))
		}
	}
}

// dropConfusingMoves takes the base's word for a move that would be called like another, or like a button.
// An import refuses those, but a theme that declares no language may have been imported in another one.
func (t *Theme) dropConfusingMoves() {
	for _, group := range moveGroups {
		for _, word := range group.words {
			own, has := t.words[word]
			if has && (buttonLike(t.language, own) != "" || t.namesake(word, group.words) != "") {
				t.words = maps.Clone(t.words)
				delete(t.words, word)
				t.dropConfusingMoves() // The base's word may be the name of another move.
				return
			}
		}
	}
}
