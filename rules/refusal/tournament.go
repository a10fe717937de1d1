package refusal

// Refusals to open or find a tournament.
var (
	TooManyTournaments = reason("too_many_tournaments",
		"The limit is %d open tournaments in a server, and %d for one organiser. "+
			"Wait for one to end, or have its organiser or a manager call it off.")
	NoSuchTournament = reason("no_such_tournament",
		"There is no tournament #%d in this server.")
	NoTournamentHere = reason("no_tournament_here",
		"This channel has had no tournament. `/tournament open` starts one, and `number` names one elsewhere.")
	SeveralTournaments = reason("several_tournaments",
		"That could mean several tournaments: %s. Say which with `number`.")
	TournamentElsewhere = reason("tournament_elsewhere",
		"Tournament #%d is not yours, and is in another channel. Ask for it there.")
	NoSuchEntrant = reason("no_such_entrant",
		"No one entrant fits “%.64s”. Pick one from the list that opens as you type.")
)

// Refusals in a tournament's lobby.
var (
	EntriesClosed = reason("entries_closed",
		"That tournament has started, so its entries are closed.")
	TournamentOver = reason("tournament_over",
		"That tournament is over. `/tournament status` shows how it ended.")
	TournamentFull = reason("tournament_full",
		"A %s has room for %d entrants, NPCs included.")
	NotEntered = reason("not_entered",
		"You are not in that tournament.")
	TooFewEntrants = reason("too_few_entrants",
		"A tournament needs two entrants. Wait for someone to press **Join**.")
)

// Refusals of an organiser's powers.
var (
	NotOrganiser = reason("not_organiser",
		"That is for the tournament's organiser, or someone with Manage Server or the GM role.")
	OwnFavour = reason("own_favour",
		"You are still in this tournament, and that could be in your own favour. "+
			"Ask someone with Manage Server or the GM role who is not.")
	AlreadyOut = reason("already_out",
		"%s is out of the tournament already.")
	NothingToRuleOn = reason("nothing_to_rule_on",
		"%s has had no such duel in this tournament. Give the `match` of one of theirs, or leave it out for their latest.")
	RulingTooLate = reason("ruling_too_late",
		"The next round has used that result, so it stands. You can still drop an entrant, or rule on the later pairing.")
)

// Refusals in a tournament's duel.
var (
	ResultUsed = reason("result_used",
		"Duel #%d cannot be undone: its tournament has used the result, for a later duel, a ruling or the title. "+
			"`/tournament gm rule` can still decide a pairing that nothing rests on.")
	NoRematchInTournament = reason("no_rematch_in_tournament",
		"A tournament opens its own duels. For one outside it, use `/duel start`.")
	CastIsFixed = reason("cast_is_fixed",
		"A tournament's duel is for its two entrants alone. `/tournament gm drop` takes one out.")
)
