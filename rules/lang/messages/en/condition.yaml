# How hurt an NPC looks, whose health is kept from the players.
condition.unhurt: "unhurt"
condition.hurt: "hurt"
condition.badly_hurt: "badly hurt"
condition.down: "down"
