package refusal

// Refusals of a GM's power.
var (
	NoPowers        = reason("refusal.no_powers")
	NothingToSet    = reason("refusal.nothing_to_set")
	NothingToSay    = reason("refusal.nothing_to_say")
	ChangingSides   = reason("refusal.changing_sides")
	PlayerSeatForGM = reason("refusal.player_seat_for_gm")
	HasSeenSheets   = reason("refusal.has_seen_sheets")
	NotAccepted     = reason("refusal.not_accepted")
	BegunMeanwhile  = reason("refusal.begun_meanwhile")
	NobodyToAdd     = reason("refusal.nobody_to_add")
	OnlyForTwo      = reason("refusal.only_for_two")
	AlreadyFighting = reason("refusal.already_fighting")
	GMCannotPlay    = reason("refusal.gm_cannot_play")
	NotInLobby      = reason("refusal.not_in_lobby")
	PlayerInLobby   = reason("refusal.player_in_lobby")
	NotAwaited      = reason("refusal.not_awaited")
	NobodyAwaited   = reason("refusal.nobody_awaited")
)

// Refusals of an undo.
var (
	NeverFought   = reason("refusal.never_fought")
	NothingToUndo = reason("refusal.nothing_to_undo")
	YieldStands   = reason("refusal.yield_stands")
	MovedOn       = reason("refusal.moved_on")
)
