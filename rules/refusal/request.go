package refusal

// Refusals of any command or press.
var (
	Invalid        = reason("refusal.invalid")
	AlreadyDone    = reason("refusal.already_done")
	DirectMessage  = reason("refusal.direct_message")
	Restarting     = reason("refusal.restarting")
	TooFast        = reason("refusal.too_fast")
	UnknownCommand = reason("refusal.unknown_command")
	UnknownControl = reason("refusal.unknown_control")
)

// Refusals to find the duel or the fighter that a command means.
var (
	NoSuchDuel      = reason("refusal.no_such_duel")
	NoDuelOfYours   = reason("refusal.no_duel_of_yours")
	NoDuelToRun     = reason("refusal.no_duel_to_run")
	OnlyElsewhere   = reason("refusal.only_elsewhere")
	SeveralDuels    = reason("refusal.several_duels")
	OtherChannel    = reason("refusal.other_channel")
	NoSuchFighter   = reason("refusal.no_such_fighter")
	SeveralFighters = reason("refusal.several_fighters")
)

// Refusals of a text that is too long. Each takes its Limit and its Length.
var (
	DescriptionTooLong   = reason("refusal.description_too_long")
	SpeechTooLong        = reason("refusal.speech_too_long")
	FinishingLineTooLong = reason("refusal.finishing_line_too_long")
	NarrationTooLong     = reason("refusal.narration_too_long")
	StakesTooLong        = reason("refusal.stakes_too_long")
)
