# The party of a channel, with everyone's health. The title and the heading are plain text.
party.title: "The party of this channel"
party.wounded_npcs: "Wounded NPCs, which players do not see"
party.empty: "Nobody yet. A player joins it with `/fighter save` or `/fighter use`, or by fighting here."
party.wounds_on_request: "A fight starts from the wounds only with `carry:true`. `/party rest` heals."
party.wounds_carry: "In this server, fights start from the wounds. `/party rest` heals."

# The replies to /party rest. The first stands above a list of the healed.
party.rested: "🏕️ Rested, and back at full health:"
party.rested_next: "A fight under way keeps its numbers. One that has yet to start will start from these."
party.npc_unhurt: "{{.Name}} has no wounds to heal."
party.player_unhurt: "{{.Player}} has no wounds to heal here."
party.all_unhurt: "Nobody in this channel's party has wounds to heal. An NPC rests by name, with `npc`."
