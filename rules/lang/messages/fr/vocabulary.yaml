# What is no sentence: single words, and names. rules/lang/vocabulary.go says what each part is for.
name: Français
locales: [fr]

sound_changes:
  - {word: "de ", becomes: "d'", before: "^([aàâeéèêiîoôuœ]|y[bcdfglmnprstvz])"}
  - {word: "que ", becomes: "qu'", before: "^([aàâeéèêiîoôuœ]|y[bcdfglmnprstvz])"}

rulebook:
  light: Léger
  heavy: Lourd
  defend: Défense
  counter: Contre
  evade: Esquive
  escape: Fuite
  protect: Protéger
  health: santé
  pressure: Pression
  weapon: arme
  round: Tour
  rock: pierre
  paper: feuille
  scissors: ciseaux
  fold: Rompre
  tokens: jetons
  exchange: Passe
  and: et

# The first name in each list is shown. All of them are found, whatever their case and accents.
foes:
  Minion: [Larbin, Larbins, Laquais]
  Mook: [Sbire, Sbires, Homme de main, Hommes de main]
  Thug: [Voyou, Voyous, Malfrat, Truand]
  Cutpurse: [Coupe-bourse, Coupe-bourses, Tire-laine]
  Sentry: [Sentinelle, Sentinelles]
  Bodyguard: [Garde du corps, Gardes du corps]
  Bruiser: [Cogneur, Cogneurs, Cogneuse, Gros bras]
  Duelist: [Duelliste, Duellistes]
  Captain: [Capitaine, Capitaines]
  Boss: [Boss, Boss]
  Bystander: [Badaud, Badauds, Badaude, Passant, Passante]
  Technician: [Technicien, Techniciens, Technicienne]
  Security Guard: [Vigile, Vigiles, Agent de sécurité, Agents de sécurité]
  Combat Drone: [Drone de combat, Drones de combat]
  Shock Trooper: [Soldat de choc, Soldats de choc, Soldate de choc]

weapons:
  sword: [épée, lame, épée à une main]
  maul: [maillet, maillet de guerre]
  rapier: [rapière]
  dagger: [dague, poignard]
  spear: [lance, épieu]
  shield: [bouclier, écu]
  flail: [fléau, "fléau d'armes"]
  unarmed: [poing, poings, mains nues, main nue, à mains nues, sans arme]
  staff: [bâton, bâton de combat, bâton long, bâton de mage]
  whip: [fouet]
  poisoned blade: [lame empoisonnée, dague empoisonnée]
  pistol: [pistolet]
  rifle: [fusil]
  shotgun: [fusil à pompe, fusil de chasse]
  stun baton: [matraque électrique, matraque]
  riot shield: [bouclier antiémeute]
  firebolt: [trait de feu]
  life drain: [drain de vie, drain vital]
  # These fight as: sword
  longsword: [épée longue, épée bâtarde]
  shortsword: [épée courte]
  broadsword: [épée large]
  katana: [katana]
  scimitar: [cimeterre]
  sabre: [sabre]
  saber: [sabre]
  cutlass: ["sabre d'abordage", coutelas]
  machete: [machette]
  axe: [hache]
  battleaxe: ["hache d'armes", hache de bataille, hache de guerre]
  handaxe: [hachette]
  laser sword: [sabre laser, épée laser]
  # These fight as: maul
  greataxe: [hache à deux mains, grande hache]
  greatsword: [épée à deux mains, espadon]
  greatclub: [massue]
  claymore: [claymore]
  warhammer: [marteau de guerre, "marteau d'armes"]
  sledgehammer: [masse de chantier, merlin]
  # These fight as: rapier
  smallsword: [épée de cour]
  épée: ["épée d'escrime", fleuret]
  # These fight as: dagger
  knife: [couteau]
  stiletto: [stylet]
  switchblade: ["cran d'arrêt", "couteau à cran d'arrêt"]
  sickle: [serpe, faucille]
  # These fight as: spear
  halberd: [hallebarde]
  glaive: [coutille, vouge]
  pike: [pique]
  lance: ["lance d'arçon", lance de cavalerie]
  trident: [trident]
  javelin: [javeline, javelot]
  # These fight as: shield
  buckler: [bocle, targe, rondache]
  # These fight as: flail
  morningstar: [morgenstern, étoile du matin]
  nunchaku: [nunchaku]
  # These fight as: unarmed
  unarmed strike: [frappe à mains nues, attaque à mains nues]
  brass knuckles: [poing américain]
  # These fight as: staff
  cane: [canne]
  # These fight as: poisoned blade
  blowgun: [sarbacane]
  # These fight as: pistol
  revolver: [revolver]
  handgun: [arme de poing]
  submachine gun: [mitraillette, pistolet-mitrailleur]
  blaster: [blaster]
  laser pistol: [pistolet laser]
  shortbow: [arc court]
  hand crossbow: [arbalète de poing]
  sling: [fronde]
  # These fight as: rifle
  longbow: [arc long]
  bow: [arc]
  crossbow: [arbalète]
  light crossbow: [arbalète légère]
  heavy crossbow: [arbalète lourde]
  musket: [mousquet]
  carbine: [carabine]
  assault rifle: ["fusil d'assaut"]
  sniper rifle: [fusil de précision, fusil de sniper]
  laser rifle: [fusil laser]
  # These fight as: shotgun
  blunderbuss: [tromblon]
  flamethrower: [lance-flammes]
  # These fight as: stun baton
  club: [gourdin]
  mace: ["masse d'armes", masse]
  baseball bat: [batte de baseball, batte]
  stun gun: [pistolet électrique, taser]
  # These fight as: riot shield
  tower shield: [pavois]
  # These fight as: firebolt
  wand: [baguette, baguette magique]
  fireball: [boule de feu]

skills:
  Raised Shield: [Bouclier levé]
  Fury: [Furie]
  Turn of the Wrist: [Tour de poignet]
  Parting Cut: ["Entaille d'adieu"]
  Body Blow: [Coup au corps]
  Patient Aim: [Visée patiente]
  Lingering Curse: [Malédiction tenace]
  Scramble: [Sauve-qui-peut]

archetypes:
  knight: [chevalier, chevalière, chevaleresse]
  berserker: [berserker, berserk]
  fencer: [escrimeur, escrimeuse]
  rogue: [roublard, roublarde]
  brawler: [bagarreur, bagarreuse]
  marksman: [tireur, tireuse]
  mage: [mage]
  civilian: [civil, civile]

# The rest is only ever typed by members.
classes:
  knight: [guerrier, guerrière, paladin, paladine, clerc, champion, championne, cavalier, cavalière, croisé, templier, gardien, gardienne, garde, garde du corps, "homme d'armes", policier, policière, flic]
  berserker: [barbare, viking, pillard, pillarde, maraudeur, maraudeuse, tueur de trolls, pourfendeur, brute, loup-garou, colosse]
  fencer: [duelliste, bretteur, bretteuse, barde, samouraï, rônin, mousquetaire, pirate, corsaire, épéiste, spadassin, noble]
  rogue: [voleur, voleuse, assassin, assassine, ninja, cambrioleur, cambrioleuse, vaurien, contrebandier, contrebandière, espion, espionne, agent, hacker, hackeuse, escroc, acrobate]
  brawler: [moine, moniale, boxeur, boxeuse, lutteur, lutteuse, artiste martial, pugiliste, gladiateur, gladiatrice, videur, voyou, cogneur, mécanicien, mécanicienne]
  marksman: [rôdeur, rôdeuse, archer, archère, chasseur, chasseuse, éclaireur, éclaireuse, "tireur d'élite", pistolero, arquebusier, soldat, soldate, mercenaire, chasseur de primes, pilote, détective, investigateur, investigatrice]
  mage: [magicien, magicienne, ensorceleur, ensorceleuse, sorcier, sorcière, occultiste, druide, druidesse, chaman, chamane, prêtre, prêtresse, nécromancien, nécromancienne, alchimiste, artificier, psionique, technomancien]
  civilian: [roturier, roturière, paysan, paysanne, marchand, marchande, érudit, érudite, professeur, professeure, étudiant, étudiante, scientifique, ingénieur, ingénieure, technicien, médecin, journaliste, diplomate]

headings:
  name: [nom, noms]
  health: [santé]
  hp: [pv, points de vie, pdv, pv max, pdv max, points de vie max, pv maximum, points de vie maximum]
  reflexes: [réflexes, réflexe]
  agility: [agilité, agi]
  composure: [sang-froid]
  initiative: [initiative, init]
  tokens: [jetons]
  weapon: [arme, armes]
  light: [léger]
  heavy: [lourd]
  counter: [contre]
  effects: [effets, effet]
  style: [style, style de jeu]
  flees_at: [fuit à, seuil de fuite]
  faces: [fronts]
  vital: [rôle clé, personnage clé]
  wounds: [blessures]
  skill: [technique]
  portrait: [portrait, image, illustration]
  archetype: [archétype]
  class: [classe]
  npc: [pnj, monstre, créature, ennemi, adversaire, personnage]
  npcs: [pnjs, monstres, créatures, ennemis, adversaires, personnages]

keywords:
  none: [aucun, aucune, rien]
  never: [jamais]
  "on": [sur]
  day: [jour, jours, j]
  hour: [heure, heures, h]
  minute: [minute, minutes, min, mn]
  second: [seconde, secondes, sec, s]

small_words:
  and: [et]
  articles: [le, la, les, "l'", des, du, mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, leur, leurs]
  numbers: {un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11, douze: 12}
  plural_endings:
    - {plural: s, singular: ""}
    - {plural: aux, singular: al}
    - {plural: x, singular: ""}
    - {plural: aux, singular: ail}
