package refusal

// Refusals of a press at the wrong time.
var (
	NotBegun = reason("not_begun",
		"Duel #%d has not begun yet. Use the buttons on its card.")
	CalledOff = reason("called_off",
		"Duel #%d was called off before it began. Start another with `/duel start`.")
	Over = reason("over",
		"Duel #%d is over. See it with `/duel history match:%[1]d`, or start another with `/duel start`.")
	EarlierStep = reason("earlier_step",
		"That button belongs to an earlier step, so nothing was done. Use the newest card, or `/duel status`.")
	LateMove = reason("late_move",
		"That button belongs to an earlier step, so it was not played. Here is where the duel stands now.")
	AwaitsAccept = reason("awaits_accept",
		"The duel begins once everyone has pressed **Accept** on its card.")
)

// Refusals of a move.
var (
	NotFighting = reason("not_fighting",
		"You are not fighting in duel #%d. You can watch, or start your own with `/duel start`.")
	AcceptFirst = reason("accept_first",
		"You are asked into this fight, but not in it yet. Press **Accept** on its card.")
	GMHasNoSeat = reason("gm_has_no_seat",
		"You are this duel's GM and play none of its fighters. `/gm panel` has your controls.")
	SeatGivenAway = reason("seat_given_away",
		"That fighter is no longer yours to play.")
	NotAsked = reason("not_asked",
		"This step does not ask you for a move, so nothing was played.")
	OlderPress = reason("older_press",
		"That press is no newer than your last one, which stands.")
	DoubleTap = reason("double_tap",
		"That was a double tap, so your move was played only once. To make it again, press again.")
	IllegalMove = reason("illegal_move",
		"That move is not open to you now. These are.")
	IllegalTarget = reason("illegal_target",
		"That is not a foe you can aim at now.")
	NoNPCToPlay = reason("no_npc_to_play",
		"None of your NPCs is still to choose.")
	OutOfTheFight = reason("out_of_the_fight",
		"%s is already out of the fight.")
)

// Refusals of standing orders.
var (
	NothingToOrder = reason("nothing_to_order",
		"There is nothing that you can order ahead now.")
	LateOrder = reason("late_order",
		"That step has passed, so nothing was ordered. Here is where the duel stands now.")
)

// Refusals at the end of a step's time.
var (
	TimeIsNotUp = reason("time_is_not_up",
		"The clock has not run out, or has been extended. The newest card shows the deadline.")
	NotYoursToExtend = reason("not_yours_to_extend",
		"More time is for the GM to give or, without one, for a fighter who has moved. "+
			"If you are awaited, just make your move.")
	NotYoursToClaim = reason("not_yours_to_claim",
		"Only a fighter who has moved can claim, and only in a duel without a GM. "+
			"If you are awaited, just make your move.")
)
