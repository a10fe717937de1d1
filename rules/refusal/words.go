package refusal

// Refusals of descriptions and speech.
var (
	NoNPCToVoice = reason("no_npc_to_voice",
		"No NPC in this duel is yours to write for. `/gm say` narrates.")
	NoMoveToDescribe = reason("no_move_to_describe",
		"You are out of the fight, so there is no move to describe. `/duel say` has your last words.")
	NotYoursToDescribe = reason("not_yours_to_describe",
		"That fighter is out of the fight, or in other hands now.")
	LateDescription = reason("late_prose",
		"That move was revealed while you wrote, so nobody has seen this. Use it for the next, or in `/duel say`.")
	OlderDescription = reason("older_prose",
		"You have written a newer description since, and that one stands.")
	NotYourVoice = reason("not_your_voice",
		"You can speak only as a fighter whom you play or, as the GM, as an NPC.")
	WriteThere = reason("write_there",
		"Duel #%d is in another channel, and words for it must be written there.")
	CannotWrite = reason("cannot_write",
		"You may not send messages in the channel that this is for, so I will not post it for you. "+
			"A moderator can change that. You can still make your moves.")
	WordsAreOff = reason("words_are_off",
		"This server has turned off descriptions and speech through me. Write in the channel instead.")
	SayAsWhom = reason("say_as_whom",
		"Say who speaks, with `as`.")
	TooManySpeeches = reason("too_many_speeches",
		"That fighter has reached the limit of %d speeches in one duel.")
	NoDuelToSpeakIn = reason("no_duel_to_speak_in",
		"You have no duel in this channel. Say it where the duel is.")
	FinishIsForWinner = reason("finish_is_for_winner",
		"The finishing line is the winner's. `/duel say` has an epilogue for anyone who fought.")
	Reopened = reason("reopened",
		"The GM has reopened the duel, so nobody has won it yet.")
	AlreadyFinished = reason("already_finished",
		"The finishing line has been written. `/duel say` has room for more.")
)
