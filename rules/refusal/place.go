package refusal

// Refusals that depend on where a command is given.
var (
	NoThreadsHere    = reason("refusal.no_threads_here")
	NotInServer      = reason("refusal.not_in_server")
	CannotSeeChannel = reason("refusal.cannot_see_channel")
)
