package refusal

// Refusals to open a duel.
var (
	BotLacksPermissions = reason("bot_lacks_permissions",
		"I cannot run a duel here without these permissions: %s. "+
			"Ask an admin to give them to me, or use another channel.")
	TooManyStarted = reason("too_many_started",
		"You have started %d duels that are still open, which is the limit. Finish or withdraw one first, "+
			"or have a manager end it: `/duel list` shows them.")
	TooManyInServer = reason("too_many_in_server",
		"This server has %d open duels, which is the limit. Try again when one has ended.")
	BotAsPlayer = reason("bot_as_player",
		"A bot cannot take a seat. To fight me, name an NPC: `/duel start npc:Mook`.")
	MisplacedChallenger = reason("misplaced_challenger",
		"`challenger` is for a GM who referees two players. Give it with `opponent`, and without `npc`.")
	SelfChallenge = reason("self_challenge",
		"Nobody can duel themselves. Pick someone else, or practise with `/duel start npc:Mook`.")
	BothSides = reason("both_sides",
		"With `control:me` you would play both sides. Name the player as `opponent`, or leave the NPC to the bot.")
	NothingToCarry = reason("nothing_to_carry",
		"An open challenge is fought on equal sheets, so nothing can `carry`. Name an `opponent`.")
	MixedRuleSets = reason("mixed_rule_sets",
		"The option %s belongs to %s, but %s asks for %s. Leave one of them out.")
	OptionsWithoutNPC = reason("options_without_npc",
		"The options `style`, `control`, `difficulty`, `npc_health` and `npc_tokens` are about NPCs. "+
			"Name them too, with `npc` or in a skirmish `npcs`.")
	NoSuchAmbush = reason("no_such_ambush",
		"`surprise` names the side that is ambushed: `challenger` or `opponent`, or with NPCs `players` or `npcs`.")
	UnreadableClock = reason("unreadable_clock",
		"I cannot read “%.40s” as a time. "+
			"Give a number and a unit, such as `90s`, `10 min`, `2h` or `1 day`, or `none`.")
	ClockOutOfRange = reason("clock_out_of_range",
		"A clock runs from 30 seconds to 14 days per step, and “%.40s” is outside that.")
	FightFull = reason("fight_full",
		"A fight has room for %d fighters, and that is the limit.")
)

// Refusals of an answer to a challenge.
var (
	ChallengeTaken = reason("challenge_taken",
		"This challenge is already taken. Post your own with `/duel start`.")
	NotInvited = reason("not_invited",
		"That button is for whoever the GM has asked into the fight. To join too, ask the GM to add you.")
	OwnChallenge = reason("own_challenge",
		"This is your own challenge, so someone else must accept it. **Decline** withdraws it.")
	NotYoursToDecline = reason("not_yours_to_decline",
		"This is not yours to decline. Only whoever started it, or was challenged, can call it off.")
	UnderWay = reason("under_way",
		"The duel has been accepted and is under way. To give it up, press **Yield**.")
)

// Refusals in a lobby.
var (
	LobbyClosed = reason("lobby_closed",
		"The fight has begun and its lobby is closed. Its newest card has the controls.")
	GMCannotJoin = reason("gm_cannot_join",
		"You are this fight's GM, so you cannot be one of its players too. Press **Start** when they have joined.")
	RunnerCannotJoin = reason("runner_cannot_join",
		"You have had a GM's hand in this fight's NPCs, so you cannot be one of its players too.")
	NotJoined = reason("not_joined",
		"You have not joined this fight. **Join** takes a seat.")
	NotYoursToStart = reason("not_yours_to_start",
		"Only whoever opened this lobby can start the fight. Press **Join** to be in it.")
	PartyChanged = reason("party_changed",
		"The lobby kept changing while I fitted the NPCs to the party. Press **Start** again.")
	OddsAreForGM = reason("odds_are_for_gm",
		"The odds are for this fight's GM, who finds them on `/gm panel`.")
	EmptySide = reason("empty_side",
		"Each side needs a fighter first. Wait for players to press **Join**.")
)

// Refusals of a rematch.
var (
	NotOver = reason("not_over",
		"Duel #%d is not over, so there is no rematch yet.")
	RematchIsForGM = reason("rematch_is_for_gm",
		"This was a GM's duel, so a rematch is the GM's to call. Ask them to press **Rematch**.")
	RematchIsForFighters = reason("rematch_is_for_fighters",
		"Only those who fought can ask for a rematch. Start your own duel with `/duel start`.")
	FighterForgotten = reason("fighter_forgotten",
		"Someone in this duel has since been forgotten. Start a new one with `/duel start`.")
)
