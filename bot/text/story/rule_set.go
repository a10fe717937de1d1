package story

import (
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// RuleSet is what a narrator needs of a rule set. Each package under bot/game has one.
type RuleSet interface {
	// DefaultTheme is the theme of a duel that is given none.
	DefaultTheme(lang.Code) *theme.Theme
	// RoundWord is what the rule set calls a round.
	RoundWord() theme.Word
	// Teller returns the rule set's own sentences, in the names and the theme of a narrator.
	Teller(Narrator) Teller
}

// Teller puts a rule set's events and moves into words.
type Teller interface {
	// Arrange returns a round's events as they are to be told. It may reorder them, and add or merge some.
	Arrange(round []rules.Event) []rules.Event
	// Moves says in a few words what each fighter chose in a round, or returns "" if the round's lines do.
	Moves(round []rules.Event) string
	// Line returns "" for an event that is not the rule set's own, or that goes without saying.
	Line(rules.Event) string
	// Coach returns the rule set's part of a review, for a match with these options.
	Coach(match.Options) Coach
}

func (n Narrator) teller() Teller { return n.Rules.Teller(n) }

// withWholeTheme fills the gaps in the narrator's theme from the rule set's default.
func (n Narrator) withWholeTheme() Narrator {
	n.Theme = n.Theme.Over(n.Rules.DefaultTheme(n.Code()))
	n.Language = n.Theme.In(n.Language)
	return n
}
