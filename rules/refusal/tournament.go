package refusal

// Refusals to open or find a tournament.
var (
	TooManyTournaments  = reason("refusal.too_many_tournaments")
	NoSuchTournament    = reason("refusal.no_such_tournament")
	NoTournamentHere    = reason("refusal.no_tournament_here")
	SeveralTournaments  = reason("refusal.several_tournaments")
	TournamentElsewhere = reason("refusal.tournament_elsewhere")
	NoSuchEntrant       = reason("refusal.no_such_entrant")
)

// Refusals in a tournament's lobby.
var (
	EntriesClosed  = reason("refusal.entries_closed")
	TournamentOver = reason("refusal.tournament_over")
	KnockoutFull   = reason("refusal.knockout_full")
	LeagueFull     = reason("refusal.league_full")
	NotEntered     = reason("refusal.not_entered")
	TooFewEntrants = reason("refusal.too_few_entrants")
)

// Refusals of an organiser's powers.
var (
	NotOrganiser    = reason("refusal.not_organiser")
	OwnFavour       = reason("refusal.own_favour")
	AlreadyOut      = reason("refusal.already_out")
	NothingToRuleOn = reason("refusal.nothing_to_rule_on")
	RulingTooLate   = reason("refusal.ruling_too_late")
)

// Refusals in a tournament's duel.
var (
	ResultUsed            = reason("refusal.result_used")
	NoRematchInTournament = reason("refusal.no_rematch_in_tournament")
	CastIsFixed           = reason("refusal.cast_is_fixed")
)
