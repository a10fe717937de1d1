package refusal

// Refusals of descriptions and speech.
var (
	NoNPCToVoice       = reason("refusal.no_npc_to_voice")
	NoMoveToDescribe   = reason("refusal.no_move_to_describe")
	NotYoursToDescribe = reason("refusal.not_yours_to_describe")
	LateDescription    = reason("refusal.late_prose")
	OlderDescription   = reason("refusal.older_prose")
	NotYourVoice       = reason("refusal.not_your_voice")
	WriteThere         = reason("refusal.write_there")
	CannotWrite        = reason("refusal.cannot_write")
	WordsAreOff        = reason("refusal.words_are_off")
	SayAsWhom          = reason("refusal.say_as_whom")
	TooManySpeeches    = reason("refusal.too_many_speeches")
	NoDuelToSpeakIn    = reason("refusal.no_duel_to_speak_in")
	FinishIsForWinner  = reason("refusal.finish_is_for_winner")
	Reopened           = reason("refusal.reopened")
	AlreadyFinished    = reason("refusal.already_finished")
)
