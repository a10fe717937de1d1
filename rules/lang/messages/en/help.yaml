# /duel help. A heading takes 256 characters, and its lines 1,024 together.
# A command without options becomes a mention, which takes 22 characters more than it shows.
help.intro: "`/duel menu` has buttons for all the common things: learn, practise, challenge, make a character, run a fight."
help.fight.heading: "Fight"
help.fight.lines: |-
  `/duel start` challenges an `opponent`, an `npc`, or anyone
  `/duel rules` explains both games
  `/duel say` is a taunt, and **Describe** seals words with your move
  `/duel status` brings your card back
  `/duel review`, `/duel history` and `/duel stats` look back
  `/fighter save` makes a character in full
help.run.heading: "Run a game"
help.run.lines: |-
  `/duel skirmish` opens a group fight, and `/gm panel` has your powers
  `/encounter save` prepares one in secret
  `/npc list`, `/gear list`, `/party show` and `/theme list` are your campaign
  `/tournament open` runs a knockout or a league
  `/duel config` sets the house rules
help.data.heading: "Your data"
help.data.lines: "`/duel forget` takes you out of all that I keep."

# The last two headings of /duel rules.
help.rules.in_this_server: "In this server"
help.rules.credit: "Credit"
