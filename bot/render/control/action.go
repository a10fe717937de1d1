package control

// Action is what a control does. Its spelling is part of the custom id, and so never changes.
type Action string

// The actions. Where one takes an argument, it is named; a select's is its value.
const (
	Move         Action = "move" // a verb; Fold and Yield lead to a Confirm
	MoveAt       Action = "at"   // a seat and a verb
	ConfirmMove  Action = "sure" // a verb
	Aim          Action = "aim"  // a seat
	SwitchSeat   Action = "seat" // a seat
	Autopilot    Action = "auto"
	ExplainMoves Action = "moves?"
	OpenPanel    Action = "panel"

	// Describe opens a modal, whose own id is one of the other two. That ends in a hash of the modal's contents.
	Describe        Action = "describe"
	SealDescription Action = "prose" // a round and an index
	Finish          Action = "finish"

	OpenOrders   Action = "orders"
	OrderReads   Action = "reads"
	PlanMove     Action = "plan" // a round, an index and a verb
	CancelOrders Action = "noorders"

	Accept  Action = "accept"
	Decline Action = "decline"
	StayOut Action = "stayout"
	BackOut Action = "backout"
	Rematch Action = "rematch"
	NextFoe Action = "next"
	Join    Action = "join" // a side, or nothing
	Leave   Action = "leave"
	Begin   Action = "begin"

	// AskOffer opens a modal, whose own id is MakeOffer.
	AskOffer      Action = "offer?"  // a kind of offer
	MakeOffer     Action = "offer"   // a kind of offer
	AcceptOffer   Action = "terms"   // the seq of an offer
	RefuseOffer   Action = "noterms" // the same
	WithdrawOffer Action = "unoffer" // the same

	Extend        Action = "extend"
	Claim         Action = "claim"
	OpenGMPanel   Action = "gm"
	Odds          Action = "odds"
	AskForce      Action = "force?"
	AskUndo       Action = "undo?"
	AskEnd        Action = "end?"
	ConfirmForce  Action = "force" // a seat, or nothing
	ConfirmUndo   Action = "undo"  // a round
	ConfirmEnd    Action = "end"   // a side
	ConfirmCancel Action = "cancel"

	// PickStunt opens a modal, whose own id is RuleStunt. The seat of both is the fighter whom the stunt is for.
	AskStunt  Action = "stunts" // a seat, or nothing
	PickStunt Action = "stunt?" // a stunt
	RuleStunt Action = "stunt"  // a stunt

	// AskToSaveLobby opens a modal, whose own id is SaveLobby.
	AskToSaveLobby Action = "keep?"
	SaveLobby      Action = "keep"
	LeaveOut       Action = "absent"     // a member
	EncounterPage  Action = "encounters" // a page

	// The first part of each of these arguments is a tournament.
	Enter           Action = "t-join"
	Withdraw        Action = "t-leave"
	StartTournament Action = "t-start"
	AskCallOff      Action = "t-off?"
	ConfirmCallOff  Action = "t-off"
	ConfirmDrop     Action = "t-drop" // a seed
	ConfirmRuling   Action = "t-rule" // a seed and a pairing

	HistoryPage   Action = "history"   // a page, a player and an NPC's key
	ChroniclePage Action = "chronicle" // a page
	OpenChronicle Action = "match"     // a duel
	Review        Action = "review"
	SheetsPage    Action = "sheets"  // a page, a kind of sheet and a player
	GearPage      Action = "gear"    // a page
	ConfirmImport Action = "import"  // a draft
	IncludeRows   Action = "include" // a draft
	ConfirmForget Action = "forget"  // Everywhere, or nothing

	// These answer whether a high health is meant as hit points. All but the last take a draft.
	ConfirmSave      Action = "save"
	SaveHitPoints    Action = "save-hp"
	ImportHitPoints  Action = "import-hp"
	FightInHitPoints Action = "fight-hp"

	Learn Action = "learn" // a rule set, a digit for each earlier move, and a verb

	// These are the menu's. The first part of each argument is the rule set that the member has chosen.
	ShowMenu        Action = "menu"
	Practise        Action = "m-practise"
	ShowChallenge   Action = "m-challenge"
	ChallengeMember Action = "m-member"
	ChallengeAnyone Action = "m-anyone"
	ShowDuels       Action = "m-duels"
	ShowOpenDuel    Action = "m-open" // a duel
	ShowPastDuel    Action = "m-past" // a duel
	// AskName opens a modal, whose own id is MakeCharacter.
	AskName       Action = "m-name?"
	MakeCharacter Action = "m-name"
	// Each of these takes a CharacterEdit.
	ShowCharacter Action = "m-character"
	UseCharacter  Action = "m-use"
	EquipWeapon   Action = "m-weapon"
	SetHealth     Action = "m-health" // without a health, it opens a modal whose own id is SetHitPoints
	SetHitPoints  Action = "m-hp"
	// Each of these takes a FightDraft.
	ShowFight  Action = "m-fight"
	StartFight Action = "m-start"
	// AskToSaveFight opens a modal, whose own id is SaveFight.
	AskToSaveFight Action = "m-keep?"
	SaveFight      Action = "m-keep"

	RunEncounter Action = "m-run" // an encounter, and no rule set
)

// Everywhere is the argument of a ConfirmForget that is for all servers.
const Everywhere = "everywhere"
