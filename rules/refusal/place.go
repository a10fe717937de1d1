package refusal

// Refusals that depend on where a command is given.
var (
	NoThreadsHere = reason("no_threads_here",
		"I cannot open a thread in an announcement channel or in a voice channel's chat. "+
			"Leave out `thread` to fight right here, or use a text channel.")
	NotInServer = reason("not_in_server",
		"%s is not in this server, and so could never answer. Invite them first, or pick someone else.")
	CannotSeeChannel = reason("cannot_see_channel",
		"%s cannot see this channel, and so could never answer. "+
			"Have an admin let them in, or fight in a channel that they can see.")
)
