# /duel help. A heading takes 256 characters, and its lines 1,024 together. A command that can be clicked takes about 20 more than it shows.
help.intro: "Duels settle a fight; your table decides what it was about. You press a move on the duel's card, nobody sees it until all are in, and the card then tells what happened and why."
help.fight.heading: "Fight"
help.fight.lines: |-
  `/duel learn` is a private first lesson, of a few presses
  `/duel start opponent:` challenges someone
  `/duel start` is an open challenge
  `/duel start npc:Mook` is practice against the bot
  `pace:quick` and **Standing orders** shorten a duel by post
  `/duel rules` explains both games: `pressure` and `swords`
  `/duel review` shows what decided your last duel
help.tell.heading: "Tell it your way"
help.tell.lines: |-
  **Describe** seals a few sentences with your move, and gives the winner a finishing line
  `/duel say` is a taunt or an epilogue
  `theme:` sets the fight among guns, spells or sharp words: see `/theme list`
  `/fighter save portrait:` puts a face beside your words
help.come_back.heading: "Come back"
help.come_back.lines: |-
  **My panel** on a card shows all that you know
  `/duel status` brings the card to the foot of the channel
  `/duel list`, `/duel history`, `/duel stats`, `/duel yield`
  `/fighter save` makes a character of your own, with a `weapon` and a `skill`
  `/fighter equip` changes weapons, and `/gear list` is the armoury
  `/party show` has everyone's wounds, and `/party rest` heals
help.run.heading: "Run a game"
help.run.lines: |-
  `/duel start opponent: npc:Cutpurse` sets an NPC on a player
  `/duel skirmish npcs:Minion x2, Captain` opens a group fight for three
  `difficulty:` on either fits the NPCs to the players
  `carry:true` starts from the wounds, and `until:` stops short of death
  `/gm` has your powers, `/npc` your roster, and `/duel odds` the chances
  `/gear save` makes a weapon, and says what it is worth
  `/tournament open` runs a knockout or a league by itself
  `/duel config` sets the house rules
help.data.heading: "Your data"
help.data.lines: |-
  `/duel forget` takes you out of all that I keep.

# The last two headings of /duel rules.
help.rules.in_this_server: "In this server"
help.rules.credit: "Credit"
