condition.unhurt: "sin heridas"
condition.hurt: "con heridas"
condition.badly_hurt: "grave"
condition.down: "fuera de combate"
