package refusal

// Refusals about sheets.
var (
	OthersCharacters = reason("refusal.others_characters")
	SheetsAreForGMs  = reason("refusal.sheets_are_for_gms")
	RestIsForGMs     = reason("refusal.rest_is_for_gms")
	RestOneOrOther   = reason("refusal.rest_one_or_other")
	SeveralSheets    = reason("refusal.several_sheets")
	NoLongerSaved    = reason("refusal.no_longer_saved")
	NoSuchSheet      = reason("refusal.no_such_sheet")
	TooManySheets    = reason("refusal.too_many_sheets")
)

// Refusals about gear.
var (
	ArmouryIsForGMs  = reason("refusal.armoury_is_for_gms")
	ArmouryFull      = reason("refusal.armoury_full")
	NoSuchGear       = reason("refusal.no_such_gear")
	NoSuchWeapon     = reason("refusal.no_such_weapon")
	NoCharacterInUse = reason("refusal.no_character_in_use")
	NotCarried       = reason("refusal.not_carried")
	WeaponInHand     = reason("refusal.weapon_in_hand")
)

// Refusals about themes.
var (
	ThemesAreForGMs = reason("refusal.themes_are_for_gms")
	NoSuchTheme     = reason("refusal.no_such_theme")
	NotOwnTheme     = reason("refusal.not_own_theme")
	TooManyThemes   = reason("refusal.too_many_themes")
)

// Refusals of an import.
var (
	NoFile         = reason("refusal.no_file")
	FileTooLarge   = reason("refusal.file_too_large")
	ThemeTooLarge  = reason("refusal.theme_too_large")
	FileNotFetched = reason("refusal.file_not_fetched")
	UnreadableFile = reason("refusal.unreadable_file")
	PreviewGone    = reason("refusal.preview_gone")
)

// Refusals about hit points.
var (
	TooLateToScale    = reason("refusal.too_late_to_scale")
	QuestionGone      = reason("refusal.question_gone")
	HitPointsAsHealth = reason("refusal.hit_points_as_health")
)

// Refusals to work out odds.
var (
	NearlyAContender = reason("refusal.nearly_a_contender")
	OddsTooSlow      = reason("refusal.odds_too_slow")
)

// Refusals about house rules.
var (
	NeedsManageServer = reason("refusal.needs_manage_server")
)
