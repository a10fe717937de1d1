package sheets

import (
	"slices"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// ImportPreview is what confirming an import would do.
type ImportPreview struct {
	// Draft names the import until it is confirmed.
	Draft server.InteractionID
	File  roster.File
	// New has how each new NPC differs from the server's default sheet.
	New, Changed []ImportedNPC
	Unchanged    int
	// HighHealthCount counts the NPCs whose health is probably meant as hit points.
	HighHealthCount int
	// HidesReadyMade lists those of New that have the name of a ready-made foe.
	HidesReadyMade []string
	// PlainSwords lists the weapons that are in no armoury, and have no numbers of their own either.
	PlainSwords []string
	// CommonWeapons lists the weapons that fight as a stock one under a name of their own.
	CommonWeapons []sheet.CommonWeapon
	// OldNumbers names the NPCs whose row has a new weapon's name beside their old weapon's numbers.
	OldNumbers []string
}

// ImportedNPC is what an import changes of one NPC.
type ImportedNPC struct {
	Name    string
	Changes []roster.Change
}

// previewOf sorts a file's NPCs into new, changed and unchanged.
func previewOf(file roster.File, existing []sheet.Fighter, server serverDefaults) ImportPreview {
	preview := ImportPreview{File: file, PlainSwords: plainSwords(file.NPCs, server.armoury)}
	preview.CommonWeapons = commonWeapons(file.NPCs)
	preview.HighHealthCount = file.CountLikelyHitPoints(server.house.Health)
	inRoster, readyMade := byKey(existing), byKey(sheet.ReadyMade(server.language))
	for _, npc := range file.NPCs {
		old, found := inRoster[names.Key(npc.Name)]
		if !file.HasWounds && npc.Wounds == 0 {
			npc.Sheet = sheet.WithWounds(npc.Sheet, old.Wounds)
		}
		switch {
		case !found:
			preview.New = append(preview.New, ImportedNPC{npc.Name, server.differencesOf(npc)})
		case old != npc:
			preview.Changed = append(preview.Changed, ImportedNPC{npc.Name, roster.Changes(old, npc)})
			if server.keepsOldNumbers(old.Weapon, npc.Weapon) {
				preview.OldNumbers = append(preview.OldNumbers, npc.Name)
			}
		default:
			preview.Unchanged++
		}
		if _, hides := readyMade[names.Key(npc.Name)]; hides && !found {
			preview.HidesReadyMade = append(preview.HidesReadyMade, npc.Name)
		}
	}
	return preview
}

// serverDefaults is what a row of a file starts from.
type serverDefaults struct {
	house    server.HouseRules
	armoury  roster.Armoury
	language lang.Code
}

// differencesOf lists a new NPC's health, and whatever else is not the default or the weapon's own.
func (d serverDefaults) differencesOf(npc sheet.Fighter) []roster.Change {
	usual := blank(d.house, npc.Name)
	usual.Unit, usual.Health = npc.Unit, 0
	if listed, found := d.armoury.Find(npc.Weapon.Name); found {
		listed.Name = usual.Weapon.Name
		usual.Weapon = listed
	}
	return roster.Changes(usual, npc)
}

// keepsOldNumbers reports whether a row names another known weapon, and gives it the numbers of the one before.
func (d serverDefaults) keepsOldNumbers(before, after pressure.Weapon) bool {
	listed, isKnown := d.armoury.Find(after.Name)
	isRenamed := before.Name != after.Name
	before.Name = after.Name
	return isRenamed && isKnown && after == before && after != listed
}

func plainSwords(npcs []sheet.Fighter, armoury roster.Armoury) []string {
	var unknown []string
	for _, npc := range npcs {
		if _, known := armoury.Find(npc.Weapon.Name); !known && npc.Weapon == pressure.WeaponNamed(npc.Weapon.Name) {
			unknown = append(unknown, npc.Weapon.Name)
		}
	}
	slices.Sort(unknown)
	return slices.Compact(unknown)
}

func commonWeapons(npcs []sheet.Fighter) []sheet.CommonWeapon {
	var found []sheet.CommonWeapon
	listed := map[string]bool{}
	for _, npc := range npcs {
		common, isCommon := sheet.AsCommonWeapon(npc.Weapon)
		if key := names.Key(common.Name); isCommon && !listed[key] {
			listed[key] = true
			found = append(found, common)
		}
	}
	return found
}
