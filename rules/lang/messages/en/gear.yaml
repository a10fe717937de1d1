# The replies to /gear save. Weapon is a name.
gear.saved: "Saved {{.Weapon}}."
gear.saved_next: "Give it as `weapon` in `/fighter save` or `/npc save`. Anyone can see it in `/gear list`."
gear.changed: "Changed {{.Weapon}}."
gear.changed_next: "Duels under way keep the gear that they began with."
gear.changed_on_sheets:
  one: "It has changed on {{.Count}} sheet too."
  other: "It has changed on {{.Count}} sheets too."

# What a weapon is worth, under its description. Wins is a percentage.
gear.worth.fair: "⚖️ It **wins {{.Wins}} against a sword**: a fair match."
gear.worth.strong: "⚖️ It **wins {{.Wins}} against a sword**: stronger than any stock gear."
gear.worth.weak: "⚖️ It **wins {{.Wins}} against a sword**: weaker than any stock gear."
gear.worth.fair_with_skill: "⚖️ With the skill, this weapon **wins {{.Wins}} against a sword**: a fair match."
gear.worth.strong_with_skill: "⚖️ With the skill, this weapon **wins {{.Wins}} against a sword**: stronger than any stock gear."
gear.worth.weak_with_skill: "⚖️ With the skill, this weapon **wins {{.Wins}} against a sword**: weaker than any stock gear."
gear.worth.unknown: "⚖️ I am too busy to work out what it is worth. Save it again in a minute to see."
gear.worth.method: "Under best play, between two default fighters of 4 health. A draw counts as half. With more health, high damage is worth more: `/duel odds` compares your own sheets."

# /gear list. The title and the two headings are plain text.
gear.list.title:
  one: "The armoury: {{.Count}} weapon of this server's own"
  other: "The armoury: {{.Count}} weapons of this server's own"
gear.list.stock: "Stock gear, each a fair match for the sword"
gear.list.more_stock: "More stock gear"
gear.list.wins: "wins {{.Wins}} against a sword"
gear.list.advice: "A GM's `/gear save` makes or changes one, and `/duel rules` says what the effects do."

# The reply to /fighter equip. Weapon is a name.
gear.equipped: "{{.Fighter}} takes up {{.Weapon}}."
gear.equipped_next: "That is for the fights to come. In one that they have already joined, they keep the weapon that they had."

# A weapon that is gone. Weapon is a whole line: its name, its numbers and its effects.
gear.deleted: "Deleted from the armoury: {{.Weapon}}\nWhoever has one keeps it."
gear.dropped: "{{.Fighter}} has dropped a weapon: {{.Weapon}}"
gear.left_behind: "⚠️ A character carries {{.Limit}} spares at most, so the longest unused is left behind: {{.Weapon}}"

# A character's spare weapons, under the sheet. They are counted where a list has no room for their names.
gear.spares: "🎒 Also carries, for `/fighter equip`: {{.Weapons}}"
gear.spare_count:
  one: "🎒 {{.Count}} spare"
  other: "🎒 {{.Count}} spares"
