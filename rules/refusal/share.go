package refusal

// Refusals of more than one member's share of the bot.
var (
	TooMuchAtOnce = reason("too_much_at_once",
		"I am still working on your earlier requests, and take %d of this kind at a time. Try again in a moment.")
	OverAllowance = reason("over_allowance",
		"Odds, reviews or other long work have used up your share of my time, or this server's. Try again in %d s. "+
			"Your duels go on as usual.")
	Busy = reason("busy",
		"I am too busy for that just now, and have done nothing. Try again in a minute.")
	ChosenTooOften = reason("chosen_too_often",
		"You have chosen %d times in this step, which is the limit. Your last choice stands.")
	TooManyChanges = reason("too_many_changes",
		"The limit is %d changes and lines of narration in one step, and %d entries in a duel's log. "+
			"Play on, or end the duel.")
)

// Refusals of more than a member can store in a day.
var (
	TooManyDuelsToday = reason("too_many_duels_today",
		"That would take you past the limit of %d new duels a day, with those of your tournaments. "+
			"Try again in %d h, or have somebody else start it.")
	TooManyWordsToday = reason("too_many_words_today",
		"That would take you past the limit of %d KB of speech, descriptions and narration a day. "+
			"You can still make your moves, and write again in %d h.")
	TooManyThemesToday = reason("too_many_themes_today",
		"You have imported %d themes in a day, which is the limit. Try again in %d h.")
	TooManyEntriesToday = reason("too_many_entries_today",
		"Your very long duels have had %d moves in a day, with those of NPCs, and that is the limit. "+
			"You can yield or end this one, or play on in %d h.")
)
