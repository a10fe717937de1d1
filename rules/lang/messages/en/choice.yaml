# The choices of options, by the option's name and the value. They count towards their command's 8,000 characters.
# A translation keeps the value, which other messages and the manual name, and explains it: "quick: schnell".
choice.bidding.simultaneous: "simultaneous"
choice.bidding.alternating: "alternating"
choice.cards.live: "live"
choice.cards.every_step: "every_step"
choice.control.bot: "bot"
choice.control.me: "me"
choice.damage.pool: "pool"
choice.damage.sum: "sum"
choice.damage.flat: "flat"
choice.format.knockout: "knockout"
choice.format.league: "league"
choice.melee.flank: "flank"
choice.melee.open: "open"
choice.pace.full: "full"
choice.pace.quick: "quick"
choice.surprise.players: "players"
choice.surprise.npcs: "npcs"
choice.surprise.challenger: "challenger"
choice.surprise.opponent: "opponent"
choice.until.down: "down"
choice.until.bloodied: "bloodied"
choice.until.first_blood: "first_blood"

# It takes away what an encounter has saved.
choice.none: "none"
# In /gm set. Effect is its name in this language, and the word "cure" need not stay.
choice.cure: "cure {{.Effect}}"
