package menu

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	pressuregame "duelbot/bot/game/pressure"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// characterScreen renders one character, or the lack of one.
type characterScreen struct {
	lang.Language
	sheets.CharacterChoices
	// unchanged leads to this same screen.
	unchanged control.CharacterEdit
}

// GearPage says what the select of weapons shows. The zero value is the first page of weapons.
type GearPage struct {
	Number          int
	ListsArchetypes bool
}

// Character renders a member's character, with the selects that change it or pick another.
func Character(l lang.Language, set game.RuleSet, choices sheets.CharacterChoices, page GearPage) render.Message {
	s := characterScreen{l, choices, control.CharacterEdit{Rules: set.Name()}}
	if s.Shown != nil {
		s.unchanged.Character = sheet.HashOf(s.Shown.Name)
	}
	message := render.Notice(markdown.JoinLines(s.lines()...))
	s.addCharacterSelect(&message)
	if s.Shown != nil && slices.Contains(set.SheetColumns(), roster.WeaponColumn) {
		if page.ListsArchetypes && s.MayEdit {
			s.addArchetypeSelect(&message)
		} else {
			s.addWeaponSelect(&message, page.Number)
		}
		if s.MayEdit {
			s.addHealthSelect(&message)
		}
	}
	message.AddButtons(s.buttons()...)
	return message
}

// ExistingCharacter says above a character's screen that it was not made just now.
func ExistingCharacter(l lang.Language, screen render.Message) render.Message {
	screen.Content = markdown.JoinLines(l.Say("menu.character_exists"), screen.Content)
	return screen
}

func (s characterScreen) lines() []string {
	if s.Shown == nil {
		if !s.MayEdit {
			return []string{s.Say("menu.no_character"), markdown.Subtext(s.Say("menu.gm_makes_characters"))}
		}
		return []string{s.Say("menu.no_character")}
	}
	name := lang.Text("Name", markdown.BoldName(s.Shown.Name))
	status := s.Say("menu.character_in_use", name)
	if s.Shown.Name != s.InUse {
		status = s.Say("menu.character_not_in_use", name)
	}
	numbers := rulesets.Rulebook(s.Language, s.unchanged.Rules).WholeSheet(s.Shown.Sheet, s.Shown.Unit)
	lines := []string{status, markdown.Subtext(numbers)}
	if lost := s.Shown.LeftBehind; lost != nil {
		weapon := pressuregame.WeaponLine(s.Language, markdown.BoldName(s.Vocabulary().Weapons.Show(lost.Name)), *lost)
		lines = append(lines, s.Say("menu.spare_left_behind", lang.Text("Weapon", weapon)))
	}
	return lines
}

func (s characterScreen) buttons() (buttons []discordgo.MessageComponent) {
	if s.Shown != nil && s.Shown.Name != s.InUse {
		use := control.Standalone(control.UseCharacter, s.unchanged.Spell())
		buttons = append(buttons, render.Button(s.Say("menu.use_here"), render.Green, use))
	}
	if s.MayEdit && len(s.All) < sheets.MaxCharacters {
		style := render.Grey
		if len(s.All) == 0 {
			style = render.Blue
		}
		askName := control.InMenu(control.AskName, s.unchanged.Rules)
		buttons = append(buttons, render.Button(s.Say("menu.new_character"), style, askName))
	}
	return append(buttons, backButton(s.Language, control.ShowMenu, s.unchanged.Rules))
}

// addCharacterSelect adds the choice of the character in use.
func (s characterScreen) addCharacterSelect(m *render.Message) {
	if len(s.All) == 0 {
		return
	}
	var options []discordgo.SelectMenuOption
	for _, character := range s.All {
		// In a full select, the one in use makes room for none.
		if character.Name != s.InUse || len(s.All) < maxOptions {
			use := control.CharacterEdit{Rules: s.unchanged.Rules, Character: sheet.HashOf(character.Name)}
			options = append(options, option(character.Name, "", use.Spell(), false))
		}
	}
	if s.InUse != "" {
		none := control.CharacterEdit{Rules: s.unchanged.Rules}
		options = append(options, option(s.Say("menu.yourself"), s.Say("menu.about_yourself"), none.Spell(), false))
	}
	m.AddSelect(control.Standalone(control.UseCharacter, ""), s.Say("menu.pick_character"), options)
}

func (s characterScreen) addWeaponSelect(m *render.Message, page int) {
	pages := slices.Collect(slices.Chunk(s.Weapons, PageLength-1)) // One option leads to the archetypes.
	page %= len(pages)
	var options []discordgo.SelectMenuOption
	if s.MayEdit {
		options = append(options, s.archetypesOption())
	}
	for _, weapon := range pages[page] {
		equip := s.unchanged
		equip.Weapon = sheet.HashOf(weapon.Name)
		label := s.Say("menu.weapon", lang.Text("Weapon", s.Vocabulary().Weapons.Show(weapon.Name)))
		numbers := strings.TrimSpace(strings.TrimPrefix(pressuregame.WeaponLine(s.Language, "", weapon), s.Colon()))
		options = append(options, option(label, numbers, equip.Spell(), weapon == s.Shown.Weapon))
	}
	if len(pages) > 1 {
		next := s.unchanged
		next.WeaponPage = page + 1
		options = append(options, moreOption(s.Language, page, len(pages), next.Spell()))
	}
	m.AddSelect(control.Standalone(control.EquipWeapon, ""), s.Say("menu.pick_weapon"), options)
}

// The health that the menu offers lies around the default. /fighter save takes any.
const leastHealth, mostHealth = 2, 8

func (s characterScreen) addHealthSelect(m *render.Message) {
	hasHitPoints := s.Shown.Unit == sheet.InHitPoints
	// The option without a health leads to the form for hit points.
	options := []discordgo.SelectMenuOption{
		option(s.Say("menu.hit_points"), s.Say("menu.about_hit_points"), s.unchanged.Spell(), false),
	}
	for health := leastHealth; health <= mostHealth; health++ {
		edit := s.unchanged
		edit.Health = health
		label := s.Say("menu.health", lang.Number("Health", health))
		options = append(options, option(label, "", edit.Spell(), health == s.Shown.Health && !hasHitPoints))
	}
	current := s.Say("menu.health", lang.Number("Health", s.Shown.Health))
	if hasHitPoints {
		current = s.Say("menu.current_hit_points", lang.Number("HitPoints", s.Shown.Health))
	}
	m.AddSelect(control.Standalone(control.SetHealth, ""), current, options)
}

// NameForm renders the form that asks for a new character's name.
func NameForm(l lang.Language, chosen rules.Name) render.Message {
	submits := control.InMenu(control.MakeCharacter, chosen)
	return render.OneLineForm(l.Say("menu.new_character"), l.Say("menu.name"), submits)
}

// HitPointsForm renders the form that asks for a character's hit points.
func HitPointsForm(l lang.Language, edit control.CharacterEdit) render.Message {
	submits := control.Standalone(control.SetHitPoints, edit.Spell())
	return render.OneLineForm(l.Say("menu.hit_points_title"), l.Say("menu.hit_points_label"), submits)
}
