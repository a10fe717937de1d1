package refusal

// Refusals of more than one member's share of the bot.
var (
	TooMuchAtOnce  = reason("refusal.too_much_at_once")
	OverAllowance  = reason("refusal.over_allowance")
	Busy           = reason("refusal.busy")
	ChosenTooOften = reason("refusal.chosen_too_often")
	TooManyChanges = reason("refusal.too_many_changes")
)

// Refusals of more than a member can store in a day.
var (
	TooManyDuelsToday   = reason("refusal.too_many_duels_today")
	TooManyWordsToday   = reason("refusal.too_many_words_today")
	TooManyThemesToday  = reason("refusal.too_many_themes_today")
	TooManyEntriesToday = reason("refusal.too_many_entries_today")
)
