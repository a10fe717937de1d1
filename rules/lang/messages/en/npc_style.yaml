# How the bot plays in each style. Each follows the style's name and a colon, in a choice of at most 100 characters.
npc_style.veteran: "slips enough for a fair fight, but notices a repeated move"
npc_style.master: "plays the equilibrium and has no habit to punish"
npc_style.hunter: "learns your habits during the duel and punishes them"
npc_style.brute: "swings heavy, and throws what it bid"
npc_style.guardian: "waits behind its guard, and answers your bids"
npc_style.trickster: "answers your last move, and bids to mislead"
npc_style.novice: "picks at random"
