package bot

import "testing"

func TestAResetKeepsTheGMRoleAndNamesWhatItChanges(t *testing.T) {
	table := newTable(t)
	mod, coGM := table.Manager("Mod"), table.Member("CoGM")
	coGM.Roles = []string{"77"}
	mod.Run("/duel config", "gm_role:77", "health:9", "damage:flat", "players_edit_sheets:false")
	mod.Run("/duel config", "reset:true").Want(
		"Was: health 9", "Was: damage flat", `Was: players\_edit\_sheets false`, "!Was: rules",
		"The GM role stays", `gm\_role <@&77>`, "health 4")
	coGM.Run("/gear save", "name:Club").Want("Saved")
	mod.Run("/duel config", "reset:true", "gm_role:"+table.channel.Guild).Want(`gm\_role none`, "!stays")
}

func TestTheRulesSayWhetherWoundsCarry(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel rules").Want("carry not set")
	table.Manager("Mod").Run("/duel config", "carry:true")
	ayla.Run("/duel rules").Want("carry true: a fight starts from the wounds")
	ayla.Run("/duel rules", "rules:swords").Want("!carry")
}
