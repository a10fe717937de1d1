package refusal

// Refusals to open a duel.
var (
	BotLacksPermissions = reason("refusal.bot_lacks_permissions")
	TooManyStarted      = reason("refusal.too_many_started")
	TooManyInServer     = reason("refusal.too_many_in_server")
	BotAsPlayer         = reason("refusal.bot_as_player")
	MisplacedChallenger = reason("refusal.misplaced_challenger")
	SelfChallenge       = reason("refusal.self_challenge")
	BothSides           = reason("refusal.both_sides")
	NothingToCarry      = reason("refusal.nothing_to_carry")
	MixedRuleSets       = reason("refusal.mixed_rule_sets")
	TooManyFoes         = reason("refusal.too_many_foes")
	OptionsWithoutNPC   = reason("refusal.options_without_npc")
	NoSuchAmbush        = reason("refusal.no_such_ambush")
	UnreadableClock     = reason("refusal.unreadable_clock")
	ClockOutOfRange     = reason("refusal.clock_out_of_range")
	FightFull           = reason("refusal.fight_full")
)

// Refusals of an answer to a challenge.
var (
	ChallengeTaken    = reason("refusal.challenge_taken")
	NotInvited        = reason("refusal.not_invited")
	OwnChallenge      = reason("refusal.own_challenge")
	NotYoursToDecline = reason("refusal.not_yours_to_decline")
	UnderWay          = reason("refusal.under_way")
)

// Refusals in a lobby.
var (
	LobbyClosed      = reason("refusal.lobby_closed")
	GMCannotJoin     = reason("refusal.gm_cannot_join")
	RunnerCannotJoin = reason("refusal.runner_cannot_join")
	NotJoined        = reason("refusal.not_joined")
	NotYoursToStart  = reason("refusal.not_yours_to_start")
	PartyChanged     = reason("refusal.party_changed")
	OddsAreForGM     = reason("refusal.odds_are_for_gm")
	EmptySide        = reason("refusal.empty_side")
)

// Refusals of a rematch.
var (
	NotOver              = reason("refusal.not_over")
	RematchIsForGM       = reason("refusal.rematch_is_for_gm")
	RematchIsForFighters = reason("refusal.rematch_is_for_fighters")
	NoStrongerFoe        = reason("refusal.no_stronger_foe")
	OtherDuelFollows     = reason("refusal.other_duel_follows")
	FighterForgotten     = reason("refusal.fighter_forgotten")
)
