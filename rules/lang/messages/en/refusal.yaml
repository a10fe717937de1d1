# Why a request is turned down, and what to do instead. rules/refusal has a name in Go for each.

# Refusals of a press at the wrong time.
refusal.not_begun: "Duel #{{.Duel}} has not begun yet. Use the buttons on its card."
refusal.called_off: "Duel #{{.Duel}} was called off before it began. Start another with `/duel start`."
refusal.over: "Duel #{{.Duel}} is over. See it with `/duel history match:{{.Duel}}`, or start another with `/duel start`."
refusal.earlier_step: "That button belongs to an earlier step, so nothing was done. Use the newest card, or `/duel status`."
refusal.late_move: "That button belongs to an earlier step, so it was not played. Here is where the duel stands now."
refusal.awaits_accept: "The duel begins once everyone has pressed **Accept** on its card."

# Refusals of a move.
refusal.not_fighting: "You are not fighting in duel #{{.Duel}}. You can watch, or start your own with `/duel start`."
refusal.accept_first: "You are asked into this fight, but not in it yet. Press **Accept** on its card."
refusal.gm_has_no_seat: "You are this duel's GM and play none of its fighters. `/gm panel` has your controls."
refusal.seat_given_away: "That fighter is no longer yours to play."
refusal.not_asked: "This step does not ask you for a move, so nothing was played."
refusal.older_press: "That press is no newer than your last one, which stands."
refusal.double_tap: "That was a double tap, so your move was played only once. To make it again, press again."
refusal.illegal_move: "That move is not open to you now. These are."
refusal.illegal_target: "That is not a foe you can aim at now."
refusal.no_npc_to_play: "None of your NPCs is still to choose."
refusal.out_of_the_fight: "{{.Fighter}} is already out of the fight."

# Refusals of standing orders.
refusal.nothing_to_order: "There is nothing that you can order ahead now."
refusal.late_order: "That step has passed, so nothing was ordered. Here is where the duel stands now."

# Refusals at the end of a step's time.
refusal.time_is_not_up: "The clock has not run out, or has been extended. The newest card shows the deadline."
refusal.not_yours_to_extend: "More time is for the GM to give or, without one, for a fighter who has moved. If you are awaited, just make your move."
refusal.not_yours_to_claim: "Only a fighter who has moved can claim, and only in a duel without a GM. If you are awaited, just make your move."

# Refusals of a GM's power.
refusal.no_powers: "That is for the GM of duel #{{.Duel}}, or a member with Manage Server who has not played in it. Ask one of them."
refusal.nothing_to_set: "Say what to set: `health`, `pressure`, `tokens` or `effect`. For narration alone, use `/gm say`."
refusal.nothing_to_say: "There is nothing to say. Write a few words, and try again."
refusal.changing_sides: "Nobody may play on one side after holding a seat on another. Give it to someone else, or to the bot."
refusal.player_seat_for_gm: "A player's seat never goes to the GM. Give it to another member, or leave out `to` for the bot."
refusal.has_seen_sheets: "That member has used a GM's powers in this duel, and so has seen its NPCs' sheets. They cannot have a player's seat in it."
refusal.not_accepted: "The challenge has not been accepted, and nobody can be forced into it. Wait, or use `/gm remove`, `assign` or `end`."
refusal.begun_meanwhile: "The fight has begun since you asked, so it was not called off. Run `/gm end` again to end it."
refusal.nobody_to_add: "Say whom to add: `npcs`, or a `player` who comes with their own character."
refusal.only_for_two: "A duel of {{.Rules}} is for two, so nobody can be added. `/gm assign` hands a seat to someone else."
refusal.already_fighting: "That member has a fighter in this duel already. `/gm assign` gives it back to them, and `/gm set` raises one who is down."
refusal.gm_cannot_play: "Whoever runs a fight cannot be one of its players. Add `npcs` with `control:me` instead."
refusal.not_in_lobby: "That works once the fight has begun. In a lobby you can `add`, `remove` and `assign`."
refusal.player_in_lobby: "Only an NPC can change hands in a lobby. Start the fight first, or `remove` the player."
refusal.not_awaited: "The duel is not waiting for that fighter. Leave out `fighter` for all who are absent."
refusal.nobody_awaited: "Nobody is awaited: the bot is already choosing."

# Refusals of an undo.
refusal.never_fought: "Duel #{{.Duel}} has no round to undo."
refusal.nothing_to_undo: "Duel #{{.Duel}} has no finished round in which a member chose, and no change of a GM's, so there is nothing to undo."
refusal.yield_stands: "An undo never takes back a yield, and without whoever yielded there is no fight. Start a new duel instead."
refusal.moved_on: "The duel has moved on since you asked, so nothing was undone. Run `/gm undo` again if you still want to."

# Refusals to open a duel.
refusal.bot_lacks_permissions: "I cannot run a duel here without these permissions: {{.Permissions}}. Ask an admin to give them to me, or use another channel."
refusal.too_many_started: "You have started {{.Limit}} duels that are still open, which is the limit. Finish or withdraw one first, or have a manager end it: `/duel list` shows them."
refusal.too_many_in_server: "This server has {{.Limit}} open duels, which is the limit. Try again when one has ended."
refusal.bot_as_player: "A bot cannot take a seat. To fight me, name an NPC: `/duel start npc:Mook`."
refusal.misplaced_challenger: "`challenger` is for a GM who referees two players. Give it with `opponent`, and without `npc`."
refusal.self_challenge: "Nobody can duel themselves. Pick someone else, or practise with `/duel start npc:Mook`."
refusal.both_sides: "With `control:me` you would play both sides. Name the player as `opponent`, or leave the NPC to the bot."
refusal.nothing_to_carry: "An open challenge is fought on equal sheets, so nothing can `carry`. Name an `opponent`."
refusal.too_many_foes: "A duel of {{.Rules}} is for two, and `npc` names several foes. Name one, or fight them all under {{.GroupRules}}."
refusal.mixed_rule_sets: "The option {{.Option}} belongs to {{.Rules}}, but {{.OtherOption}} asks for {{.OtherRules}}. Leave one of them out."
refusal.options_without_npc: "The options `style`, `control`, `difficulty`, `npc_health` and `npc_tokens` are about NPCs. Name them too, with `npc` or in a skirmish `npcs`."
refusal.no_such_ambush: "`surprise` names the side that is ambushed: `challenger` or `opponent`, or with NPCs `players` or `npcs`."
refusal.unreadable_clock: "I cannot read “{{.Typed}}” as a time. Give a number and a unit, such as `90s`, `10 min`, `2h` or `1 day`, or `none`."
refusal.clock_out_of_range: "A clock runs from 30 seconds to 14 days per step, and “{{.Typed}}” is outside that."
refusal.fight_full: "A fight has room for {{.Limit}} fighters, and that is the limit."

# Refusals of an answer to a challenge.
refusal.challenge_taken: "This challenge is already taken. Post your own with `/duel start`."
refusal.not_invited: "That button is for whoever the GM has asked into the fight. To join too, ask the GM to add you."
refusal.own_challenge: "This is your own challenge, so someone else must accept it. **Decline** withdraws it."
refusal.not_yours_to_decline: "This is not yours to decline. Only whoever started it, or was challenged, can call it off."
refusal.under_way: "The duel has been accepted and is under way. To give it up, press **Yield**."

# Refusals in a lobby.
refusal.lobby_closed: "The fight has begun and its lobby is closed. Its newest card has the controls."
refusal.gm_cannot_join: "You are this fight's GM, and can Join only against ready-made foes that I play. Press **Start** when the players have joined."
refusal.runner_cannot_join: "You have had a GM's hand in this fight's NPCs, so you cannot be one of its players too."
refusal.not_joined: "You have not joined this fight. **Join** takes a seat."
refusal.not_yours_to_start: "Only whoever opened this lobby can start the fight. Press **Join** to be in it."
refusal.party_changed: "The lobby kept changing while I fitted the NPCs to the party. Press **Start** again."
refusal.odds_are_for_gm: "The odds are for this fight's GM, who finds them on `/gm panel`."
refusal.empty_side: "Each side needs a fighter first. Wait for players to press **Join**."

# Refusals of a rematch.
refusal.not_over: "Duel #{{.Duel}} is not over, so there is no rematch yet."
refusal.no_stronger_foe: "That fight has no win to follow up any more. Pick a foe with `/duel start`."
refusal.other_duel_follows: "Duel #{{.Duel}} has already followed from this one, against other foes. Finish that first, or use `/duel start`."
refusal.rematch_is_for_gm: "This was a GM's duel, so a rematch is the GM's to call. Ask them to press **Rematch**."
refusal.rematch_is_for_fighters: "Only those who fought can ask for a rematch. Start your own duel with `/duel start`."
refusal.fighter_forgotten: "Someone in this duel has since been forgotten. Start a new one with `/duel start`."

# Refusals that depend on where a command is given.
refusal.no_threads_here: "I cannot open a thread in an announcement channel or in a voice channel's chat. Leave out `thread` to fight right here, or use a text channel."
refusal.not_in_server: "{{.Member}} is not in this server, and so could never answer. Invite them first, or pick someone else."
refusal.cannot_see_channel: "{{.Member}} cannot see this channel, and so could never answer. Have an admin let them in, or fight in a channel that they can see."

# Refusals of any command or press.
refusal.invalid: "That will not work: {{.Cause}}."
refusal.already_done: "That has already been done."
refusal.direct_message: "Duels are fought in a server, not in direct messages. Use this command in a channel there."
refusal.restarting: "I am restarting, and had to stop working on that. Ask again in a minute."
refusal.too_fast: "That is more than the limit of {{.Limit}} presses a second, so this one was not played. Wait a moment."
refusal.unknown_command: "I do not know that command. `/duel help` lists the ones I do."
refusal.unknown_control: "I do not know that button. `/duel status` brings a fresh card."
refusal.description_too_long: "The limit for a description is {{.Limit}} characters, and that has {{.Length}}. Shorten it and try again."
refusal.speech_too_long: "The limit for speech is {{.Limit}} characters, and that has {{.Length}}. Shorten it and try again."
refusal.finishing_line_too_long: "The limit for a finishing line is {{.Limit}} characters, and that has {{.Length}}. Shorten it and try again."
refusal.narration_too_long: "The limit for narration is {{.Limit}} characters, and that has {{.Length}}. Shorten it and try again."
refusal.stakes_too_long: "The limit for stakes is {{.Limit}} characters, and that has {{.Length}}. Shorten it and try again."

# Refusals to find the duel or the fighter that a command means.
refusal.no_such_duel: "There is no duel #{{.Duel}} in this server. `/duel list` and `/duel history` show the numbers."
refusal.no_duel_of_yours: "You are in no open duel here. Start one with `/duel start`, or see the server's with `/duel list`."
refusal.no_duel_to_run: "There is no duel here for you to run. Open one with `/duel start` or `/duel skirmish`, or give its `match` number."
refusal.only_elsewhere: "You have no duel in this channel. Use the command where your duel is, or give its number as `match`: {{.Duels}}."
refusal.several_duels: "That could mean several duels: {{.Duels}}. Say which with the `match` option; `/duel list` shows them."
refusal.other_channel: "Duel #{{.Duel}} is not yours, and is in another channel. Ask for it there."
refusal.no_such_fighter: "No fighter in duel #{{.Duel}} is called “{{.Typed}}”. Pick one from the list that opens as you type."
refusal.several_fighters: "Several fighters fit “{{.Typed}}”. Pick one from the list that opens as you type."

# Refusals to review a duel.
refusal.nothing_to_review: "You have finished no duel of two in this server. To review another's, give its `match` number."
refusal.review_too_early: "Duel #{{.Duel}} is not over, and a review would tell you how to play it. Ask again when it has ended."
refusal.review_of_no_fight: "Duel #{{.Duel}} was never fought, so there is nothing to review. `/duel history` lists those that were."
refusal.review_of_group: "Duel #{{.Duel}} had more than two fighters, and best play is known only for two. `/duel history` tells its story."
refusal.review_too_large: "Duel #{{.Duel}} is too large for me to solve: it has too much health, or too many effects that last. `/duel history` tells its story."

# Refusals about sheets.
refusal.others_characters: "Another player's characters take Manage Server, or the GM role. Leave out `player` for your own."
refusal.sheets_are_for_gms: "In this server, sheets are edited by GMs. Ask one to do it with the `player` option."
refusal.rest_is_for_gms: "In this server, only GMs edit sheets, so a rest is theirs to give. Ask one to run `/party rest`."
refusal.rest_one_or_other: "Give `player` or `npc`, not both. Without either, the whole party rests."
refusal.several_sheets:
  one: "{{.Count}} sheet fits “{{.Typed}}”. Pick one from the list that opens as you type."
  other: "{{.Count}} sheets fit “{{.Typed}}”. Pick one from the list that opens as you type."
refusal.no_longer_saved: "Something that you picked is no longer saved. Press **Back**, and pick again."
refusal.no_such_sheet: "No saved sheet is called “{{.Typed}}”. Pick one from the list that opens as you type."
refusal.too_many_sheets: "That would make {{.Total}} sheets, and the limit is {{.Limit}}. Delete some first."

# Refusals about gear.
refusal.armoury_is_for_gms: "Changing the armoury takes Manage Server, or the GM role. `/gear list` shows it to anyone."
refusal.armoury_full: "The armoury is at its limit of {{.Limit}} weapons. `/gear delete` makes room."
refusal.no_such_gear: "This server has made no gear called “{{.Typed}}”, and stock gear cannot be deleted. `/gear list` shows what there is."
refusal.no_such_weapon: "No weapon is called “{{.Typed}}”. Pick one from the list that opens as you type."
refusal.no_character_in_use: "No character is in use here. `/fighter save` makes one, and `/fighter use` picks one."
refusal.not_carried: "{{.Fighter}} carries no weapon called “{{.Typed}}”. `/fighter list` shows what they have, and `/fighter save` gives them more."
refusal.weapon_in_hand: "That is the weapon in hand. `/fighter equip` another first."

# Refusals about themes.
refusal.themes_are_for_gms: "Changing this server's themes takes Manage Server, or the GM role. `/theme list` shows them to anyone."
refusal.no_such_theme: "No theme is called “{{.Typed}}”. `/theme list` shows what there is."
refusal.not_own_theme: "This server has imported no theme called “{{.Typed}}”, and stock themes cannot be deleted."
refusal.too_many_themes: "This server is at its limit of {{.Limit}} themes. `/theme delete` makes room."

# Refusals of an import.
refusal.no_file: "No file came with that. Attach one as `file`."
refusal.file_too_large: "That file is over the limit of {{.Limit}} MiB. Save only the sheet of NPCs, without pictures, as .xlsx or CSV UTF-8."
refusal.theme_too_large: "That file is over the limit of {{.Limit}} KiB. A theme is a text file, such as `/theme export` gives."
refusal.file_not_fetched: "I could not fetch that file from Discord. Send it again."
refusal.unreadable_file: "Nothing was imported. Mend the file and send it again:\n{{.Cause}}"
refusal.question_gone: "That question has been answered already, or has expired. If the sheet was not saved, give the command again."
refusal.hit_points_as_health: "`health` is not in hit points. In this fight, the {{.Full}} hp of {{.Fighter}} are {{.Health}} health. For {{.Typed}} hp, give `health:{{.Meant}}`."
refusal.too_late_to_scale: "This fight is scaled already, or is too far along for that. For the next one, give `hp` in `/fighter save` or `/npc save`."
refusal.preview_gone: "That preview has been confirmed already, has expired, or was replaced by a newer one. `/npc list` shows your roster."

# Refusals to work out odds.
refusal.nearly_a_contender: "No character or NPC that you can use is called “{{.Typed}}”. Did you mean “{{.Nearest}}”?"
refusal.odds_too_slow: "That setup takes too long to work out here. Try lower health, composure or `max_rounds`."

# Refusals about house rules.
refusal.needs_manage_server: "Changing the house rules takes Manage Server. `/duel config` without options shows them."

# Refusals of more than one member's share of the bot.
refusal.too_much_at_once: "I am still working on your earlier requests, and take {{.Limit}} of this kind at a time. Try again in a moment."
refusal.over_allowance: "Odds, reviews or other long work have used up your share of my time, or this server's. Try again in {{.Seconds}} s. Your duels go on as usual."
refusal.busy: "I am too busy for that just now, and have done nothing. Try again in a minute."
refusal.chosen_too_often: "You have chosen {{.Limit}} times in this step, which is the limit. Your last choice stands."
refusal.too_many_changes: "The limit is {{.Changes}} changes and lines of narration in one step, and {{.Entries}} entries in a duel's log. Play on, or end the duel."

# Refusals of more than a member can store in a day.
refusal.too_many_duels_today: "That would take you past the limit of {{.Limit}} new duels a day, with those of your tournaments. Try again in {{.Hours}} h, or have somebody else start it."
refusal.too_many_words_today: "That would take you past the limit of {{.Limit}} KB of speech, descriptions, terms and narration a day. You can still make your moves, and write again in {{.Hours}} h."
refusal.too_many_themes_today: "You have imported {{.Limit}} themes in a day, which is the limit. Try again in {{.Hours}} h."
refusal.too_many_entries_today: "Your very long duels have had {{.Limit}} moves in a day, with those of NPCs, and that is the limit. You can yield or end this one, or play on in {{.Hours}} h."

# Refusals to open or find a tournament.
refusal.too_many_tournaments: "The limit is {{.PerServer}} open tournaments in a server, and {{.PerOrganiser}} for one organiser. Wait for one to end, or have its organiser or a manager call it off."
refusal.no_such_tournament: "There is no tournament #{{.Tournament}} in this server."
refusal.no_tournament_here: "This channel has had no tournament. `/tournament open` starts one, and `number` names one elsewhere."
refusal.several_tournaments: "That could mean several tournaments: {{.Tournaments}}. Say which with `number`."
refusal.tournament_elsewhere: "Tournament #{{.Tournament}} is not yours, and is in another channel. Ask for it there."
refusal.no_such_entrant: "No one entrant fits “{{.Typed}}”. Pick one from the list that opens as you type."

# Refusals in a tournament's lobby.
refusal.entries_closed: "That tournament has started, so its entries are closed."
refusal.tournament_over: "That tournament is over. `/tournament status` shows how it ended."
refusal.knockout_full: "A knockout has room for {{.Limit}} entrants, NPCs included."
refusal.league_full: "A league has room for {{.Limit}} entrants, NPCs included."
refusal.not_entered: "You are not in that tournament."
refusal.too_few_entrants: "A tournament needs two entrants. Wait for someone to press **Join**."

# Refusals of an organiser's powers.
refusal.not_organiser: "That is for the tournament's organiser, or someone with Manage Server or the GM role."
refusal.own_favour: "You are still in this tournament, and that could be in your own favour. Ask someone with Manage Server or the GM role who is not."
refusal.already_out: "{{.Entrant}} is out of the tournament already."
refusal.nothing_to_rule_on: "{{.Entrant}} has had no such duel in this tournament. Give the `match` of one of theirs, or leave it out for their latest."
refusal.ruling_too_late: "The next round has used that result, so it stands. You can still drop an entrant, or rule on the later pairing."

# Refusals in a tournament's duel.
refusal.result_used: "Duel #{{.Duel}} cannot be undone: its tournament has used the result, for a later duel, a ruling or the title. `/tournament gm rule` can still decide a pairing that nothing rests on."
refusal.no_rematch_in_tournament: "A tournament opens its own duels. For one outside it, use `/duel start`."
refusal.cast_is_fixed: "A tournament's duel is for its two entrants alone. `/tournament gm drop` takes one out."

# Refusals of descriptions and speech.
refusal.no_npc_to_voice: "No NPC in this duel is yours to write for. `/gm say` narrates."
refusal.no_move_to_describe: "You are out of the fight, so there is no move to describe. `/duel say` has your last words."
refusal.not_yours_to_describe: "That fighter is out of the fight, or in other hands now."
refusal.late_prose: "That move was revealed while you wrote, so nobody has seen this. Use it for the next, or in `/duel say`."
refusal.older_prose: "You have written a newer description since, and that one stands."
refusal.not_your_voice: "You can speak only as a fighter whom you play or, as the GM, as an NPC."
refusal.write_there: "Duel #{{.Duel}} is in another channel, and words for it must be written there."
refusal.cannot_write: "You may not send messages in the channel that this is for, so I will not post it for you. A moderator can change that. You can still make your moves."
refusal.words_are_off: "This server has turned off descriptions, speech and terms through me. Write in the channel instead."
refusal.say_as_whom: "Say who speaks, with `as`."
refusal.too_many_speeches: "That fighter has reached the limit of {{.Limit}} speeches in one duel."
refusal.no_duel_to_speak_in: "You have no duel in this channel. Say it where the duel is."
refusal.finish_is_for_winner: "The finishing line is the winner's. `/duel say` has an epilogue for anyone who fought."
refusal.reopened: "The GM has reopened the duel, so nobody has won it yet."
refusal.already_finished: "The finishing line has been written. `/duel say` has room for more."
