package refusal

// Refusals to save, find or run an encounter.
var (
	EncounterWithoutFoes = reason("encounter.refusal.without_foes")
	LobbyWithoutFoes     = reason("encounter.refusal.lobby_without_foes")
	EncounterIsForGM     = reason("encounter.refusal.for_gm")
	MistypedNPC          = reason("encounter.refusal.mistyped_npc")
	TooManyEncounters    = reason("encounter.refusal.too_many")
	EncounterExists      = reason("encounter.refusal.exists")
	NoSuchEncounter      = reason("encounter.refusal.unknown")
	SeveralEncounters    = reason("encounter.refusal.several")
	CoGMsEncounter       = reason("encounter.refusal.of_co_gm")
	NoParty              = reason("encounter.refusal.no_party")
	PartyTooLarge        = reason("encounter.refusal.party_too_large")
	TooLateToLeaveOut    = reason("encounter.refusal.too_late_to_leave_out")
	AllAbsent            = reason("encounter.refusal.all_absent")
	NotInParty           = reason("encounter.refusal.not_in_party")
	SeveralInParty       = reason("encounter.refusal.several_in_party")
)
