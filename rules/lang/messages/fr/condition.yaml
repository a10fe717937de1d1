condition.unhurt: "indemne"
condition.hurt: "blessure légère"
condition.badly_hurt: "blessure grave"
condition.down: "à terre"
