condition.unhurt: "unverletzt"
condition.hurt: "verletzt"
condition.badly_hurt: "schwer verletzt"
condition.down: "am Boden"
