package refusal

// Refusals about sheets.
var (
	OthersCharacters = reason("others_characters",
		"Another player's characters take Manage Server, or the GM role. Leave out `player` for your own.")
	SheetsAreForGMs = reason("sheets_are_for_gms",
		"In this server, sheets are edited by GMs. Ask one to do it with the `player` option.")
	RestIsForGMs = reason("rest_is_for_gms",
		"In this server, only GMs edit sheets, so a rest is theirs to give. Ask one to run `/party rest`.")
	RestOneOrOther = reason("rest_one_or_other",
		"Give `player` or `npc`, not both. Without either, the whole party rests.")
	SeveralSheets = reason("several_sheets",
		"%d sheets fit “%.64s”. Pick one from the list that opens as you type.")
	NoSuchSheet = reason("no_such_sheet",
		"No saved sheet is called “%.64s”. Pick one from the list that opens as you type.")
	TooManySheets = reason("too_many_sheets",
		"That would make %d sheets, and the limit is %d. Delete some first.")
)

// Refusals about gear.
var (
	ArmouryIsForGMs = reason("armoury_is_for_gms",
		"Changing the armoury takes Manage Server, or the GM role. `/gear list` shows it to anyone.")
	ArmouryFull = reason("armoury_full",
		"The armoury is at its limit of %d weapons. `/gear delete` makes room.")
	NoSuchGear = reason("no_such_gear",
		"This server has made no gear called “%.64s”, and stock gear cannot be deleted. `/gear list` shows what there is.")
	NoSuchWeapon = reason("no_such_weapon",
		"No weapon is called “%.64s”. Pick one from the list that opens as you type.")
	NoCharacterInUse = reason("no_character_in_use",
		"No character is in use here. `/fighter save` makes one, and `/fighter use` picks one.")
	NotCarried = reason("not_carried",
		"%s carries no weapon called “%.64s”. `/fighter list` shows what they have, and `/fighter save` gives them more.")
	WeaponInHand = reason("weapon_in_hand",
		"That is the weapon in hand. `/fighter equip` another first.")
)

// Refusals about themes.
var (
	ThemesAreForGMs = reason("themes_are_for_gms",
		"Changing this server's themes takes Manage Server, or the GM role. `/theme list` shows them to anyone.")
	NoSuchTheme = reason("no_such_theme",
		"No theme is called “%.64s”. `/theme list` shows what there is.")
	NotOwnTheme = reason("not_own_theme",
		"This server has imported no theme called “%.64s”, and stock themes cannot be deleted.")
	TooManyThemes = reason("too_many_themes",
		"This server is at its limit of %d themes. `/theme delete` makes room.")
)

// Refusals of an import.
var (
	NoFile = reason("no_file",
		"No file came with that. Attach one as `file`.")
	FileTooLarge = reason("file_too_large",
		"That file is over the limit of %d MiB. Save only the sheet of NPCs, as CSV UTF-8.")
	ThemeTooLarge = reason("theme_too_large",
		"That file is over the limit of %d KiB. A theme is a text file, such as `/theme export` gives.")
	FileNotFetched = reason("file_not_fetched",
		"I could not fetch that file from Discord (%s). Send it again.")
	UnreadableFile = reason("unreadable_file",
		"Nothing was imported. Mend the file and send it again:\n%s")
	PreviewGone = reason("preview_gone",
		"That preview has been confirmed already, has expired, or was replaced by a newer one. "+
			"`/npc list` shows your roster.")
)

// Refusals to work out odds.
var (
	NearlyAContender = reason("nearly_a_contender",
		"No character or NPC that you can use is called “%s”. Did you mean “%s”?")
	OddsTooSlow = reason("odds_too_slow",
		"That setup takes too long to work out here. Try lower health, composure or `max_rounds`.")
)

// Refusals about house rules.
var (
	NeedsManageServer = reason("needs_manage_server",
		"Changing the house rules takes Manage Server. `/duel config` without options shows them.")
)
