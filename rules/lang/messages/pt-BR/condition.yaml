condition.unhurt: "sem ferimentos"
condition.hurt: "com ferimentos"
condition.badly_hurt: "em estado grave"
condition.down: "caiu"
