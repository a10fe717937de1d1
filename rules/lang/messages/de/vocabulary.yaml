# What is no sentence: single words, and names. rules/lang/vocabulary.go says what each part is for.
name: Deutsch
locales: [de]

rulebook:
  light: Leicht
  heavy: Schwer
  defend: Abwehr
  counter: Konter
  evade: Ausweichen
  escape: Flucht
  protect: Schützen
  health: Leben
  pressure: Druck
  weapon: Waffe
  round: Runde
  rock: Stein
  paper: Papier
  scissors: Schere
  fold: Passen
  tokens: Marker
  exchange: Gang
  and: und

# The first name in each list is shown. All of them are found, whatever their case and accents.
foes:
  Minion: [Handlanger, Handlanger, Handlangerin, Lakai, Lakaien]
  Mook: [Scherge, Schergen, Schergin]
  Thug: [Schläger, Schläger, Schlägerin, Schlaeger]
  Cutpurse: [Taschendieb, Taschendiebe, Taschendiebin, Beutelschneider]
  Sentry: [Wache, Wachen, Wachposten]
  Bodyguard: [Leibwache, Leibwachen, Leibwächter, Leibwächterin]
  Bruiser: [Knochenbrecher, Knochenbrecher, Knochenbrecherin]
  Duelist: [Duellant, Duellanten, Duellantin]
  Captain: [Hauptmann, Hauptleute, Hauptmänner, Hauptfrau]
  Boss: [Boss, Bosse, Endgegner]
  Bystander: [Passant, Passanten, Passantin]
  Technician: [Techniker, Techniker, Technikerin]
  Security Guard: [Wachmann, Wachleute, Wachmänner, Wachfrau, Sicherheitskraft]
  Combat Drone: [Kampfdrohne, Kampfdrohnen]
  Shock Trooper: [Elitesoldat, Elitesoldaten, Elitesoldatin, Sturmsoldat]

weapons:
  sword: [Schwert]
  maul: [Zweihandhammer, Großhammer]
  rapier: [Rapier, Florett]
  dagger: [Dolch]
  spear: [Speer, Spieß]
  shield: [Schild]
  flail: [Flegel, Streitflegel, Kriegsflegel]
  unarmed: [Faust, Fäuste, unbewaffnet, waffenlos]
  staff: [Stab, Kampfstab]
  whip: [Peitsche]
  poisoned blade: [Giftklinge, Giftdolch]
  pistol: [Pistole]
  rifle: [Gewehr, Büchse]
  shotgun: [Schrotflinte, Flinte]
  stun baton: [Schockstab, Schlagstock]
  riot shield: [Einsatzschild, Polizeischild]
  firebolt: [Feuerpfeil, Feuerblitz]
  life drain: [Lebensentzug]
  # These fight as: sword
  longsword: [Langschwert]
  shortsword: [Kurzschwert]
  broadsword: [Breitschwert]
  katana: [Katana]
  scimitar: [Krummsäbel, Krummschwert]
  sabre: [Säbel]
  saber: [Säbel]
  cutlass: [Entermesser, Entersäbel]
  machete: [Machete]
  axe: [Axt]
  battleaxe: [Streitaxt]
  handaxe: [Beil, Handaxt, Handbeil]
  laser sword: [Laserschwert]
  # These fight as: maul
  greataxe: [Zweihandaxt, Großaxt]
  greatsword: [Zweihänder, Zweihandschwert, Bidenhänder]
  greatclub: [Zweihandkeule, Zweihandknüppel]
  claymore: [Claymore]
  warhammer: [Kriegshammer, Streithammer]
  sledgehammer: [Vorschlaghammer]
  # These fight as: rapier
  smallsword: [Hofdegen, Galanteriedegen]
  épée: [Degen]
  # These fight as: dagger
  knife: [Messer]
  stiletto: [Stilett]
  switchblade: [Springmesser, Klappmesser]
  sickle: [Sichel]
  # These fight as: spear
  halberd: [Hellebarde]
  glaive: [Glefe]
  pike: [Pike]
  lance: [Lanze]
  trident: [Dreizack]
  javelin: [Wurfspeer]
  # These fight as: shield
  buckler: [Faustschild, Buckler]
  # These fight as: flail
  morningstar: [Morgenstern]
  nunchaku: [Nunchaku]
  # These fight as: unarmed
  unarmed strike: [Faustschlag]
  brass knuckles: [Schlagring]
  # These fight as: staff
  cane: [Gehstock, Spazierstock]
  # These fight as: poisoned blade
  blowgun: [Blasrohr]
  # These fight as: pistol
  revolver: [Revolver]
  handgun: [Faustfeuerwaffe]
  submachine gun: [Maschinenpistole]
  blaster: [Blaster]
  laser pistol: [Laserpistole]
  shortbow: [Kurzbogen]
  hand crossbow: [Handarmbrust]
  sling: [Schleuder]
  # These fight as: rifle
  longbow: [Langbogen]
  bow: [Bogen]
  crossbow: [Armbrust]
  light crossbow: [Jagdarmbrust, leichte Armbrust]
  heavy crossbow: [Kriegsarmbrust, schwere Armbrust]
  musket: [Muskete]
  carbine: [Karabiner]
  assault rifle: [Sturmgewehr]
  sniper rifle: [Präzisionsgewehr, Scharfschützengewehr]
  laser rifle: [Lasergewehr]
  # These fight as: shotgun
  blunderbuss: [Donnerbüchse]
  flamethrower: [Flammenwerfer]
  # These fight as: stun baton
  club: [Keule, Knüppel]
  mace: [Streitkolben]
  baseball bat: [Baseballschläger]
  stun gun: [Elektroschocker]
  # These fight as: riot shield
  tower shield: [Turmschild]
  # These fight as: firebolt
  wand: [Zauberstab]
  fireball: [Feuerball]

skills:
  Raised Shield: [Schild hoch]
  Fury: [Raserei]
  Turn of the Wrist: [Lockeres Handgelenk]
  Parting Cut: [Abschiedsschnitt]
  Body Blow: [Körperhaken]
  Patient Aim: [Ruhige Hand]
  Lingering Curse: [Zehrender Fluch]
  Scramble: [Wegducken]

archetypes:
  knight: [Ritter, Ritterin]
  berserker: [Berserker, Berserkerin]
  fencer: [Fechter, Fechterin]
  rogue: [Schurke, Schurkin]
  brawler: [Raufbold, Raufboldin]
  marksman: [Schütze, Schützin]
  mage: [Magier, Magierin]
  civilian: [Zivilist, Zivilistin]

# The rest is only ever typed by members.
classes:
  knight: [Kämpfer, Kämpferin, Krieger, Kriegerin, Paladin, Paladinin, Kleriker, Klerikerin, Geweihter, Geweihte, Gardist, Gardistin, Templer, Kreuzritter, Ordenskrieger, Wächter, Leibwächter, Polizist, Polizistin]
  berserker: [Barbar, Barbarin, Wikinger, Wikingerin, Thorwaler, Thorwalerin, Stammeskrieger, Stammeskriegerin, Plünderer, Werwolf, Wüterich]
  fencer: [Duellant, Duellantin, Barde, Bardin, Schwertgeselle, Schwertgesellin, Musketier, Pirat, Piratin, Freibeuter, Draufgänger, Straßensamurai, Adliger, Adlige]
  rogue: [Dieb, Diebin, Streuner, Streunerin, Assassine, Assassinin, Meuchler, Einbrecher, Einbrecherin, Gauner, Gaunerin, Schmuggler, Schmugglerin, Spion, Spionin, Agentin, Gaukler, Gauklerin, Spitzbube, Decker]
  brawler: [Mönch, Nonne, Boxerin, Ringer, Ringerin, Kampfkünstler, Kampfkünstlerin, Faustkämpfer, Gladiatorin, Türsteher, Schläger, Schlägerin, Ki-Adept, Mechaniker, Mechanikerin]
  marksman: [Waldläufer, Waldläuferin, Bogenschütze, Bogenschützin, Jäger, Jägerin, Kundschafter, Kundschafterin, Späher, Scharfschütze, Scharfschützin, Revolverheld, Soldat, Soldatin, Söldner, Söldnerin, Kopfgeldjäger, Detektiv, Ermittler, Ermittlerin]
  mage: [Zauberer, Zauberin, Hexenmeister, Hexenmeisterin, Hexe, Hexer, Druide, Druidin, Schamane, Schamanin, Priester, Priesterin, Nekromant, Nekromantin, Alchemistin, Gildenmagier, Magieschmied, Mystiker, Okkultist]
  civilian: [Bürger, Bürgerin, Passant, Bauer, Bäuerin, Händler, Händlerin, Gelehrter, Gelehrte, Professorin, Studentin, Wissenschaftler, Wissenschaftlerin, Ingenieur, Techniker, Arzt, Ärztin, Heiler, Heilerin, Journalistin]

headings:
  name: [Name, Namen, Bezeichnung]
  health: [Leben, Gesundheit]
  hp: [TP, Trefferpunkte, LP, LeP, Lebenspunkte, Lebensenergie, max TP, TP max, max LP, LP max, max LeP, LeP max, maximale Trefferpunkte, maximale Lebenspunkte]
  reflexes: [Reflexe]
  agility: [Agilität, Agilitaet, Gewandtheit, Beweglichkeit]
  composure: [Fassung, Nervenstärke]
  initiative: [Initiative, Ini]
  tokens: [Marker, Spielmarken]
  weapon: [Waffe, Waffen, Bewaffnung]
  light: [Leicht, Schaden leicht, leichter Schaden]
  heavy: [Schwer, Schaden schwer, schwerer Schaden]
  counter: [Konter, Schaden Konter]
  effects: [Effekte, Effekt, Waffeneffekte]
  style: [Stil, Kampfstil, Spielstil]
  flees_at: [flieht bei, Flucht bei, flieht ab]
  faces: [bindet, Gegner zugleich]
  vital: [Schlüsselfigur, Schluesselfigur]
  wounds: [Wunden]
  skill: [Talent]
  portrait: [Porträt, Portrait, Bild]
  archetype: [Archetyp]
  class: [Klasse, Charakterklasse]
  npc: [NSC, Nichtspielercharakter, Monster, Kreatur, Gegner, Feind, Wesen, Ungeheuer, Figur, Charakter]
  npcs: [NSCs, Nichtspielercharaktere, Kreaturen, Feinde, Figuren, Charaktere]

keywords:
  none: [keine, kein, keiner, keins, keines, nichts, ohne]
  never: [nie, niemals]
  "on": [bei]
  day: [Tag, Tage]
  hour: [Stunde, Stunden, Std]
  minute: [Minute, Minuten, Min]
  second: [Sekunde, Sekunden, Sek]

small_words:
  and: [und, sowie]
  articles: [der, die, das, den, dem, ein, eine, einen, einem, einer, sein, seine, seinen, ihr, ihre, ihren, mein, meine, meinen]
  # "elf" is left out, since "Elf Magier" is more likely one elf than eleven.
  numbers: {ein: 1, eine: 1, einen: 1, eins: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, fuenf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, zwölf: 12, zwoelf: 12}
  plural_endings:
    - {plural: "innen", singular: "in"}
    - {plural: "leute", singular: "mann"}
    - {plural: "e", singular: ""}
    - {plural: "s", singular: ""}
    - {plural: "n", singular: ""}
    - {plural: "en", singular: ""}
    - {plural: "er", singular: ""}
