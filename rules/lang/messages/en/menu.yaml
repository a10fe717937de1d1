# /duel menu. Three buttons share a row, which must fit a phone.
# A select's placeholder, its options and the lines under them are plain text, of up to 100 characters.

# The first screen
menu.welcome: "I referee duels of hidden moves. New here? **Learn** takes a few presses, and **Practise** is a duel against me."
menu.learn: "Learn"
menu.practise: "Practise"
menu.challenge: "Challenge"
menu.character: "Character"
menu.my_duels: "My duels"
menu.run_a_fight: "Run a fight"
menu.game: "Game: {{.Rules}}"
menu.about_game.pressure: "Attack, defend, and read your foe"
menu.about_game.swords: "Bid and bluff on rock, paper, scissors"

# The button that leads here from the end of a lesson
menu.menu: "Menu"

# The last option of a long select
menu.more: "More…"
menu.page: "This is page {{.Page}} of {{.Pages}}"

# Challenge
menu.whom_to_challenge: "Whom do you challenge to a duel of {{.Rules}}?"
menu.pick_opponent: "Pick a member"
menu.anyone: "Whoever accepts"

# Character
menu.no_character: "You fight as yourself here, with the usual numbers."
menu.gm_makes_characters: "In this server, a GM makes the characters."
menu.character_in_use: "You fight as {{.Name}} here."
menu.character_not_in_use: "{{.Name}} is saved, but not in use here."
menu.spare_left_behind: "⚠️ This spare was left behind, to make room: {{.Weapon}}"
menu.character_exists: "You have a character of that name already. This is the one."
menu.pick_character: "Change who you fight as"
menu.yourself: "Yourself"
menu.about_yourself: "No character, and the usual numbers"
menu.pick_weapon: "Pick a weapon"
menu.weapon: "Weapon: {{.Weapon}}"
menu.health: "Health: {{.Health}}"
menu.hit_points: "Hit points…"
menu.about_hit_points: "From your own game. Each fight scales them."
menu.current_hit_points: "Hit points: {{.HitPoints}}"
# The form that it opens. Each takes 45 characters.
menu.hit_points_title: "Hit points"
menu.hit_points_label: "The maximum, such as 44"
menu.use_here: "Use here"
# A button, and the title of its form. That and the form's label take 45 characters.
menu.new_character: "New character"
menu.name: "Name"

# My duels
menu.duels_waiting:
  one: "⏳ {{.Count}} duel is waiting for you."
  other: "⏳ {{.Count}} duels are waiting for you."
menu.more_duels:
  one: "{{.Count}} more of yours is open. It shows here as the others end."
  other: "{{.Count}} more of yours are open. They show here as the others end."
menu.none_waiting: "No duel is waiting for you."
menu.none_open: "You have no open duel."
menu.pick_open_duel: "Go to an open duel"
menu.pick_past_duel: "Read a finished duel"
menu.duel: "#{{.Duel}} {{.Fighters}}"
menu.waits_for_you: "Waiting for you"
menu.waits_for_others: "Waiting for someone else"

# Run a fight
menu.which_preset: "You are the GM, and I play the foes. What kind of fight is it?"
menu.pick_preset: "Pick a kind of fight"
menu.preset.formal: "Formal duel"
menu.about_preset.formal: "One against one, until either is at half health"
menu.preset.strike: "Single strike"
menu.about_preset.strike: "One against one, and the first blow that lands decides"
menu.preset.argument: "Argument"
menu.about_preset.argument: "One against one, with words for weapons"
menu.preset.skirmish: "Skirmish"
menu.about_preset.skirmish: "A group fight, for whoever joins"
menu.preset.brawl: "Brawl"
menu.about_preset.brawl: "A group fight with fists and furniture"
menu.preset.ambush: "Ambush"
menu.about_preset.ambush: "A group fight in which the foes strike first"
menu.preset.getaway: "Getaway"
menu.about_preset.getaway: "A group fight that the players win by getting away"
menu.preset.stand: "Last stand"
menu.about_preset.stand: "A group fight that the players win by holding out"
menu.preset.chase: "Chase"
menu.about_preset.chase: "A group fight in which the foes try to get away"
menu.other_rules: "This kind of fight is always played in {{.Rules}}."
menu.pick_foe: "Pick a foe"
menu.add_foe: "Add another foe"
menu.change_foe: "Change a foe's number"
menu.foe: "Foe: {{.Name}}"
menu.foes: "Foes: {{.Foes}}"
menu.room_for_players:
  one: "That leaves room for {{.Count}} player."
  other: "That leaves room for {{.Count}} players."
menu.counted_foe: "{{.Name}} ×{{.Number}}"
menu.remove_foe: "Remove {{.Name}}"
menu.no_difficulty: "Difficulty: as they are"
menu.about_no_difficulty: "The foes keep their own numbers"
menu.difficulty.easy: "Difficulty: easy"
menu.difficulty.fair: "Difficulty: fair"
menu.difficulty.hard: "Difficulty: hard"
menu.difficulty.deadly: "Difficulty: deadly"
menu.about_difficulty: "The foes are fitted so that players win {{.Chance}}"
menu.pick_player: "Pick the player, to start"
menu.open_lobby: "Open the lobby"
