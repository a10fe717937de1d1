package refusal

// Refusals of a GM's power.
var (
	NoPowers = reason("no_powers",
		"That is for the GM of duel #%d, or a member with Manage Server who has not played in it. Ask one of them.")
	NothingToSet = reason("nothing_to_set",
		"Say what to set: `health`, `pressure` or `tokens`.")
	NothingToSay = reason("nothing_to_say",
		"There is nothing to say. Write a few words, and try again.")
	ChangingSides = reason("changing_sides",
		"Nobody may play on one side after holding a seat on another. Give it to someone else, or to the bot.")
	PlayerSeatForGM = reason("player_seat_for_gm",
		"A player's seat never goes to the GM. Give it to another member, or leave out `to` for the bot.")
	HasSeenSheets = reason("has_seen_sheets",
		"That member has used a GM's powers in this duel, and so has seen its NPCs' sheets. "+
			"They cannot have a player's seat in it.")
	NotAccepted = reason("not_accepted",
		"The challenge has not been accepted, and nobody can be forced into it. "+
			"Wait, or use `/gm assign` or `end`.")
	BegunMeanwhile = reason("begun_meanwhile",
		"The fight has begun since you asked, so it was not called off. Run `/gm end` again to end it.")
	NobodyToAdd = reason("nobody_to_add",
		"Say whom to add: `npcs`, or a `player` who comes with their own character.")
	OnlyForTwo = reason("only_for_two",
		"A duel of %s is for two, so nobody can be added. `/gm assign` hands a seat to someone else.")
	AlreadyFighting = reason("already_fighting",
		"That member has a fighter in this duel already. "+
			"`/gm assign` gives it back to them, and `/gm set` raises one who is down.")
	GMCannotPlay = reason("gm_cannot_play",
		"Whoever runs a fight cannot be one of its players. Add `npcs` with `control:me` instead.")
	NotInLobby = reason("not_in_lobby",
		"That works once the fight has begun. In a lobby you can `add`, `remove` and `assign`.")
	PlayerInLobby = reason("player_in_lobby",
		"Only an NPC can change hands in a lobby. Start the fight first, or `remove` the player.")
	NotAwaited = reason("not_awaited",
		"The duel is not waiting for that fighter. Leave out `fighter` for all who are absent.")
	NobodyAwaited = reason("nobody_awaited",
		"Nobody is awaited: the bot is already choosing.")
)

// Refusals of an undo.
var (
	NeverFought = reason("never_fought",
		"Duel #%d has no round to undo.")
	NothingToUndo = reason("nothing_to_undo",
		"Duel #%d has no finished round in which a member chose, and no change of a GM's, so there is nothing to undo.")
	YieldStands = reason("yield_stands",
		"An undo never takes back a yield, and without whoever yielded there is no fight. Start a new duel instead.")
	MovedOn = reason("moved_on",
		"The duel has moved on since you asked, so nothing was undone. Run `/gm undo` again if you still want to.")
)
