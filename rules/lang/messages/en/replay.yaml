# What `duelbot replay` says around the story, in plain text.
replay.stakes: "Stakes: {{.Stakes}}"
replay.unfinished: "The record stops here, waiting for {{.Fighters}}."
replay.goal.escape: "Goal of side {{.Side}}: escape, {{.Ticked}} of {{.Boxes}} boxes"
replay.goal.hold: "Goal of side {{.Side}}: hold, {{.Ticked}} of {{.Boxes}} boxes"

# How each fighter stands at the end. Status is one of the entries below, and health, Pressure and tokens the rulebook's words.
replay.with_health: "{{.Fighter}}: {{.Status}}, health {{.Health}}, Pressure {{.Pressure}}"
replay.with_tokens: "{{.Fighter}}: {{.Status}}, tokens {{.Tokens}}"
replay.status.fighting: "fighting"
replay.status.staggered: "staggered"
replay.status.down: "down"
replay.status.escaped: "escaped"
replay.status.yielded: "yielded"
replay.status.beaten: "beaten"
