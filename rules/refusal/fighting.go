package refusal

// Refusals of a press at the wrong time.
var (
	NotBegun     = reason("refusal.not_begun")
	CalledOff    = reason("refusal.called_off")
	Over         = reason("refusal.over")
	EarlierStep  = reason("refusal.earlier_step")
	LateMove     = reason("refusal.late_move")
	AwaitsAccept = reason("refusal.awaits_accept")
)

// Refusals of a move.
var (
	NotFighting   = reason("refusal.not_fighting")
	AcceptFirst   = reason("refusal.accept_first")
	GMHasNoSeat   = reason("refusal.gm_has_no_seat")
	SeatGivenAway = reason("refusal.seat_given_away")
	NotAsked      = reason("refusal.not_asked")
	OlderPress    = reason("refusal.older_press")
	DoubleTap     = reason("refusal.double_tap")
	IllegalMove   = reason("refusal.illegal_move")
	IllegalTarget = reason("refusal.illegal_target")
	NoNPCToPlay   = reason("refusal.no_npc_to_play")
	OutOfTheFight = reason("refusal.out_of_the_fight")
)

// Refusals of standing orders.
var (
	NothingToOrder = reason("refusal.nothing_to_order")
	LateOrder      = reason("refusal.late_order")
)

// Refusals at the end of a step's time.
var (
	TimeIsNotUp      = reason("refusal.time_is_not_up")
	NotYoursToExtend = reason("refusal.not_yours_to_extend")
	NotYoursToClaim  = reason("refusal.not_yours_to_claim")
)
