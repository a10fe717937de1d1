package refusal

// Refusals of any command or press.
var (
	Invalid = reason("invalid",
		"That will not work: %s.")
	AlreadyDone = reason("already_done",
		"That has already been done.")
	DirectMessage = reason("direct_message",
		"Duels are fought in a server, not in direct messages. Use this command in a channel there.")
	Restarting = reason("restarting",
		"I am restarting, and had to stop working on that. Ask again in a minute.")
	TooFast = reason("too_fast",
		"That is more than the limit of %d presses a second, so this one was not played. Wait a moment.")
	UnknownCommand = reason("unknown_command",
		"I do not know that command. `/duel help` lists the ones I do.")
	UnknownControl = reason("unknown_control",
		"I do not know that button. `/duel status` brings a fresh card.")
	TooLong = reason("too_long",
		"The limit for %s is %d characters, and that has %d. Shorten it and try again.")
)

// Refusals to find the duel or the fighter that a command means.
var (
	NoSuchDuel = reason("no_such_duel",
		"There is no duel #%d in this server. `/duel list` and `/duel history` show the numbers.")
	NoDuelOfYours = reason("no_duel_of_yours",
		"You are in no open duel here. Start one with `/duel start`, or see the server's with `/duel list`.")
	NoDuelToRun = reason("no_duel_to_run",
		"There is no duel here for you to run. "+
			"Open one with `/duel start` or `/duel skirmish`, or give its `match` number.")
	OnlyElsewhere = reason("only_elsewhere",
		"You have no duel in this channel. Use the command where your duel is, or give its number as `match`: %s.")
	SeveralDuels = reason("several_duels",
		"That could mean several duels: %s. Say which with the `match` option; `/duel list` shows them.")
	OtherChannel = reason("other_channel",
		"Duel #%d is not yours, and is in another channel. Ask for it there.")
	NoSuchFighter = reason("no_such_fighter",
		"No fighter in duel #%d is called “%s”. Pick one from the list that opens as you type.")
	SeveralFighters = reason("several_fighters",
		"Several fighters fit “%s”. Pick one from the list that opens as you type.")
)
