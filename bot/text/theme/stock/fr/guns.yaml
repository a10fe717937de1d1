name: guns
language: fr
about: Abris, angles morts et fractions de seconde, dans un parking ou une soute.
bodily_harm: true

words:
  light: Au jugé
  heavy: Barrage
  defend: Abri
  counter: Visée
  evade: Plongeon
  escape: Décrocher
  protect: Couvrir
  health: santé
  pressure: Stress
  weapon: arme
  round: Tour
  rock: Affût
  paper: Flanc
  scissors: Charge
  fold: Repli
  tokens: adrénaline
  exchange: Passe
  and: et
  clean_win: Travail propre
  costly_win: Avec de la casse
  narrow_win: Sur le fil

icons:
  light: 🔫
  heavy: 💣
  defend: 🧱
  counter: 🎯
  evade: 💨
  clash: 💥

weapons:
  sword: revolver
  club: fusil à pompe
  dagger: derringer
  spear: carabine
  shield: fusil antiémeute
  maul: canon
  rapier: pistolet de tir
  flail: mitraillette
  unarmed: poing
  bare hands: poing
  fists: poing

schools:
  - dans les commandos
  - aux douanes
  - dans la protection rapprochée
  - dans une milice privée
  - chez les contrebandiers
  - dans le maquis
  - chez les chasseurs de primes
  - dans les escortes de convoi
  - dans une unité qui n'a jamais existé
  - à la brigade du port
  - chez les pilleurs d'épaves
  - dans la garnison orbitale

lines:
  opening:
    - "Le marché tombe à l'eau. Reste {fighters} contre {foes}."
    - "Peu d'issues, peu de lumière, peu d'abris : {fighters} contre {foes}."
    - "Le rapport citera {fighters}, puis {foes}, puis les dégâts."
    - "Les caméras se coupent sur {fighters} et {foes}."
    - "L'ascenseur s'ouvre sur {fighters}. Au fond du parking : {foes}."
    - "Pas de renforts, ni pour {fighters} ni pour {foes}."
  arrival:
    - "Une porte claque, et {fighter} entre tête baissée."
    - "{fighter} dérape jusqu'à un abri et demande qui mène."
    - "Un écho de plus au radar : c'est {fighter}."
  removal:
    - "On retire {fighter} du dispositif."
    - "Plus rien ne vient de la position de {fighter}."
    - "Ordre du central : {fighter} quitte la zone."
  yield:
    - "{fighter} sort lentement, les mains en l'air."
    - "On ne paie pas assez {fighter} pour ça. Terminé."
    - "Un chiffon blanc s'agite du côté de {fighter}."
    - "{fighter} refait ses calculs et arrête les frais."
    - "Plutôt le placard que la morgue : {fighter} se rend."
    - "Sur le canal ouvert, {fighter} annonce sa reddition."
  out_of_time:
    - "On appelle {fighter}. Rien que de la friture."
    - "{fighter} a trouvé une bonne planque, et compte y vieillir."
    - "{fighter} attend toujours le moment idéal."
  rout:
    - "L'opération est grillée : rideau pour {fighters}."
    - "Le plan ne prévoyait pas ça. Une trêve arrange soudain {fighters}."
    - "Après ça, plus rien à craindre de {fighters}."
  victory:
    - "{fighter} vérifie les angles. Rien à signaler."
    - "Une alarme hurle quelque part. {fighter} a gagné, et laisse sonner."
    - "C'est fini. {fighter} peut enfin se permettre de trembler."
    - "{fighter} relève son col et sort par la grande porte."
    - "Zone sécurisée, et c'est {fighter} qui le dit."
    - "Qui gagne écrit le rapport. Ce sera {fighter}."
  group_victory:
    - "Tour à tour, {fighters} annoncent que la voie est libre."
    - "{fighters} se relèvent et comptent leurs abattis."
    - "{fighters} tiennent les lieux, ou ce qu'il en reste."
  no_winner:
    - "Le rapport parlera d'un incident."
    - "Le vacarme cesse. Seul l'immeuble a perdu."
    - "Toute cette casse, pour une affaire classée sans suite."
  after_clean_win:
    - "Le camp gagnant atteint son objectif, et l'autre lâche quelque chose en prime."
    - "Qui gagne atteint son objectif, et choisit quelles traces subsistent."
    - "Qui gagne atteint son objectif, et soutire un tuyau à l'autre camp."
  after_costly_win:
    - "Qui gagne atteint son objectif, et nomme une complication à venir."
    - "Qui gagne atteint son objectif, et dit quel matériel y est resté."
    - "Qui gagne atteint son objectif, et dit qui est désormais au courant."
  after_narrow_win:
    - "Le camp gagnant atteint son objectif, mais l'autre dit ce qui déraille ensuite."
    - "Le camp gagnant obtient presque tout. L'autre dit ce qui manque."
    - "Le camp gagnant atteint son objectif, mais l'autre dit qui est déjà en route."
  after_win:
    - "Le camp gagnant atteint son objectif, et l'autre dit ce qu'il laisse sur place."
    - "Le camp gagnant contrôle la zone, et l'autre dit ce qu'il doit lâcher."
    - "Le camp gagnant atteint son objectif, et l'autre dit où il atterrit."

  read:
    - "Un reflet dans une vitre brisée renseigne {fighter}."
    - "{fighter} voit l'ombre bouger avant son propriétaire."
    - "Un petit déclic, et {fighter} connaît la suite."
    - "{fighter} suit tout sur un écran de surveillance."
    - "Tactique standard. {fighter} a lu le même manuel."
    - "Du gravier crisse, et {fighter} tient tout le plan."
  rethink:
    - "{fighter} jure et jette son plan aux orties."
    - "Il faut un autre angle, et {fighter} le prend."
    - "En plein décompte, {fighter} a une meilleure idée."
    - "On annule. {fighter} passe au plan B."
    - "Nouvelle info, nouveau plan : {fighter} s'adapte."
    - "{fighter} stoppe net et improvise."
  light_hit:
    - "{foe} ajuste encore quand {fighter} touche."
    - "D'un coup de {weapon}, {fighter} gâche la belle visée de {foe}."
    - "{foe} veut l'instant parfait. {fighter} se contente de celui-ci."
    - "{fighter} jaillit de l'angle et cueille {foe}."
    - "{foe} vise sans bouger : idéal pour le coup de {weapon} de {fighter}."
    - "Une fraction de seconde suffit à {fighter} pour toucher {foe}."
  heavy_hit:
    - "{fighter} démolit l'abri, avec {foe} encore derrière."
    - "La cloison est plus mince que {foe} n'espérait. {fighter} le prouve."
    - "{foe} fait confiance à une caisse. {fighter} frappe au travers."
    - "À coups de {weapon}, {fighter} ne laisse à {foe} qu'un trou pour abri."
    - "Le plâtre, les tuyaux, puis {foe} : {fighter} traverse tout."
    - "Aucune porte ne protège {foe} du coup de {weapon} de {fighter}."
  counter_hit:
    - "{foe} sort pour tout balayer. {fighter} était au rendez-vous."
    - "{foe} touche tout le décor. {fighter} ne touche que {foe}."
    - "{fighter} laisse passer l'orage, puis cueille {foe} d'un coup de {weapon}."
    - "Tout ce raffut indique à {fighter} où toucher {foe}."
    - "{foe} y va en force, et prend un coup de {weapon} de {fighter}."
    - "Un trou dans le déluge de {foe}, et {fighter} présente l'addition."
  glancing_hit:
    - "L'essentiel de {foe} passe. {fighter} érafle le reste."
    - "{fighter} accroche {foe} juste avant l'abri."
    - "{fighter} suit {foe} et place un coup de {weapon}, de justesse."
    - "À un pas du salut, {foe} récolte une écorchure signée {fighter}."
    - "C'est du travail bâclé, mais {fighter} marque {foe} au passage."
    - "{foe} parlera d'une égratignure. {fighter}, d'un coup au but."
  open_hit:
    - "Loin de tout abri, {foe} prend le coup de {weapon} de {fighter}."
    - "{foe} reste à découvert, et {fighter} ne fait pas de cadeau."
    - "{fighter} a le temps de choisir son angle avant de toucher {foe}."
    - "Même à l'exercice, {fighter} n'a pas eu cible plus facile que {foe}."
    - "Sous les projecteurs, {foe} encaisse tout ce que {fighter} a en stock."
    - "{foe} devrait bouger. {fighter} fait rentrer la leçon."
  blindside:
    - "L'abri de {foe} est du mauvais côté quand {fighter} frappe."
    - "{fighter} trouve une porte de service, et touche {foe} de là."
    - "{foe} s'occupe ailleurs, et prend un coup de {weapon} de {fighter}."
    - "{foe} a mal compté l'ennemi. {fighter} envoie un rectificatif."
    - "Personne ne surveille le dos de {foe}, sauf {fighter}, qui frappe."
    - "Depuis la passerelle, {fighter} cueille {foe} à froid."
  harmless_hit:
    - "{fighter} touche. {foe} vérifie : pas de trou."
    - "{fighter} abîme le blouson de {foe}, sans plus."
    - "L'attaque de {fighter} arrive sur {foe} en bout de course."
  block:
    - "{fighter} se baisse, et {foe} blesse un pilier."
    - "L'attaque éclair de {foe} ne fait qu'écailler l'abri de {fighter}."
    - "{foe} tente sa chance, et {fighter} laisse le mur encaisser."
    - "Un chambranle arrête {foe} à un doigt de {fighter}."
    - "{fighter} reste à couvert, et {foe} trahit sa position."
    - "Le distributeur prend ce que {foe} réservait à {fighter}."
  clash:
    - "{fighter} et {foe} se déchaînent. Seuls les néons y passent."
    - "Les attaques se croisent, et {fighter} rate autant que {foe}."
    - "{fighter} et {foe} démolissent tout, sauf leur cible."
    - "{fighter} et {foe} tombent nez à nez, et refluent en vrac."
    - "Il pleut du verre sur {fighter} et {foe}. Pas une égratignure."
    - "Quelques secondes de folie, et rien pour {fighter} ni pour {foe}."
  standoff:
    - "{fighter} dit à {foe} de sortir. {foe} suggère l'inverse."
    - "{fighter} écoute {foe}, qui écoute {fighter}."
    - "Un couloir vide, dont ni {fighter} ni {foe} ne veut."
    - "Un tuyau goutte quelque part entre {fighter} et {foe}."
    - "{fighter} et {foe} étudient la même porte, de part et d'autre."
    - "L'ascenseur arrive et repart. {fighter} et {foe} ne bougent pas."
  idle_guard:
    - "C'est trop calme du côté de {foe}. {fighter} reste en planque."
    - "{foe} ne menace plus rien, mais personne n'a prévenu {fighter}."
    - "{fighter} guette une attaque que {foe} ne peut pas lancer."
  lull:
    - "Personne ne bouge. Une dalle du plafond se décroche."
    - "La fumée dérive dans le couloir désert."
    - "On entendrait grésiller les néons."
  evade:
    - "{fighter} passe une rambarde la tête la première."
    - "{fighter} glisse sous un rideau de fer qui descend."
    - "Un sprint, un plongeon, et {fighter} sort du champ."
    - "Un jet de vapeur, et plus de {fighter} en vue."
    - "{fighter} roule sous un camion."
    - "La lumière saute. Quand elle revient, {fighter} a bougé."
  failed_evade:
    - "{fighter} fonce vers une porte. Verrouillée."
    - "{fighter} plonge vers un abri et atterrit bien avant."
    - "Un câble qui traîne retient {fighter} en pleine vue."
    - "{fighter} démarre, et dérape sur une flaque d'huile."
    - "La gaine d'aération est trop étroite pour {fighter}."
    - "Un projecteur épingle {fighter} à mi-chemin de nulle part."
  miss:
    - "{fighter} ravage le mur juste derrière {foe}."
    - "{foe} a filé, et {fighter} règle son compte à un panneau."
    - "L'attaque de {fighter} traverse la poussière laissée par {foe}."
    - "Bon endroit, mauvaise seconde : {fighter} rate {foe}."
    - "Une vitrine écope de ce que {fighter} destinait à {foe}."
    - "{fighter} perd {foe} dans la fumée, et devine de travers."
  out_of_reach:
    - "À cette distance, {fighter} ne fait qu'envoyer un message à {foe}."
    - "Il y a trop de béton entre {fighter} et {foe}."
    - "{fighter} essaie, mais n'a aucun angle sur {foe}."
  wasted:
    - "Le temps que {fighter} trouve l'angle, {foe} est hors jeu."
    - "{fighter} pivote vers {foe}, et relâche la pression."
    - "{fighter} s'épargne la peine : {foe} n'est plus un problème."
  cut_short:
    - "{fighter} avait pourtant un si bel angle."
    - "L'attaque de {fighter} ne partira pas."
    - "Il a manqué un rien de temps à {fighter}."
  withdraw:
    - "En rasant les murs, {fighter} prend de la distance."
    - "{fighter} recule d'une porte, puis d'une autre."
    - "{fighter} n'est bientôt qu'une silhouette au fond du hangar."
    - "{fighter} passe derrière une rangée de conteneurs."
    - "Un étage plus haut, {fighter} souffle un coup."
    - "{fighter} se replie jusqu'en vue de la sortie."
  escape:
    - "Un sas claque, et {fighter} est du bon côté."
    - "Un moteur démarre et s'éloigne, avec {fighter} à bord."
    - "{fighter} sait toujours où est la sortie de service."
  stagger:
    - "C'est la frayeur de trop : {fighter} se fige à découvert."
    - "{fighter} rate un geste répété depuis toujours."
    - "Le bruit entre dans le crâne de {fighter}, et le métier en sort."
    - "C'était par où, l'abri ? {fighter} ne sait plus."
    - "Alarmes, fumée, cris : {fighter} disjoncte."
    - "{fighter} déboule en pleine lumière, et reste là."
  fall:
    - "{fighter} glisse le long du mur et n'en bouge plus."
    - "Un bruit de ferraille : {fighter} est au tapis."
    - "{fighter} fait la moitié du chemin vers l'abri, et s'écroule."
    - "{fighter} se couche, et cette fois ce n'est pas tactique."
    - "Sur le radar, l'écho de {fighter} ne bouge plus."
    - "Un toubib ! {fighter} est à terre et ne se relève pas."
  beaten:
    - "Cette fois, il faut un toubib, et {fighter} le sait."
    - "{fighter} constate les dégâts et dit stop."
    - "{fighter} a son compte, et n'en redemande pas."
    - "{fighter} marche encore, mais plus pour cette mission."
    - "Le central en a assez vu, et rappelle {fighter}."
    - "{fighter} s'en remettra, mais a perdu."
  face_many:
    - "Un seul angle couvre {foes}, et {fighter} le trouve."
    - "{fighter} pivote pour traiter {foes} d'un coup."
    - "Pas le temps de choisir : {fighter} prend {foes} en même temps."
  step_in:
    - "{foe} a le champ libre sur {ally}, jusqu'à ce que {fighter} s'y mette."
    - "{fighter} plaque {ally} au sol et attire l'attention de {foe}."
    - "{fighter} hurle à {ally} de bouger et coupe la route à {foe}."
  harry:
    - "{fighter} oblige {foe} à baisser la tête."
    - "{fighter} donne à {foe} une porte de plus à surveiller."
    - "Faute d'angle sur {foe}, {fighter} fait du boucan."
    - "Une étagère s'écrase près de {foe}, de la part de {fighter}."
    - "{fighter} passe et repasse au bord du champ de vision de {foe}."
    - "{foe} entend sans cesse {fighter}, dans l'allée d'à côté."
  pressed:
    - "L'abri de {fighter} n'a plus de bon côté."
    - "Les issues de {fighter} se ferment les unes après les autres."
    - "{fighter} est dans la nasse."
    - "Contact à gauche, contact à droite : {fighter} ne suit plus."
    - "La souricière se referme, avec {fighter} au milieu."
    - "{fighter} ne peut plus lever le nez, et ça commence à peser."
  skill:
    - "Ce n'est dans aucun manuel, mais {fighter} a un nom pour ça : {skill}."
    - "Le dossier lu par {foe} omettait un talent de {fighter} : {skill}."
    - "{fighter} a retenu une chose de ses années {school} : {skill}."
  brutal:
    - "Froidement, {fighter} choisit l'endroit qui compte."
    - "{fighter} en a fini avec les sommations."
    - "{fighter} oublie les règles d'engagement."
  rattle:
    - "{foe} se met à penser au prochain coup."
    - "Tous les abris paraissent soudain trop petits à {foe}."
    - "Un tremblement gagne les mains de {foe}, et s'installe."
  steady:
    - "Le métier reprend le dessus, et le pouls de {fighter} redescend."
    - "Inspirer, souffler, bloquer. {fighter} se calme."
    - "{fighter} recompte les issues et se sent mieux."
  daze:
    - "Une gerbe d'étincelles éblouit {foe}."
    - "{foe} n'entend plus qu'un long sifflement."
    - "Du plâtre plein les yeux, {foe} perd la trace de {fighter}."
  stun:
    - "Un plafonnier se décroche pile sur {foe}."
    - "Le choc tétanise {foe}."
    - "{foe} fixe le vide, comme un écran planté."
  poison:
    - "La plaie de {foe} va empirer avant qu'on la soigne."
    - "Ce que {fighter} a employé sur {foe} est interdit dans tous les ports."
    - "Une saleté toxique passe dans le sang de {foe}."
  poison_works:
    - "Le pansement de {fighter} perd la partie."
    - "L'engourdissement monte encore un peu chez {fighter}."
    - "{fighter} tousse, un goût de métal dans la bouche."
  disarm:
    - "Un choc sec, et {foe} se retrouve sans {foe_weapon}."
    - "Grâce à {fighter}, {foe} devra faire sans {foe_weapon}."
    - "{foe} comptait sur un coup de {foe_weapon}. {fighter} y a mis bon ordre."
  drain:
    - "{foe} lâche une trousse de secours, et {fighter} en fait bon usage."
    - "Voir flancher {foe} fait à {fighter} plus de bien qu'un toubib."
    - "À mesure que {foe} faiblit, {fighter} retrouve du souffle."
  armour:
    - "{fighter} se cale derrière un bloc moteur."
    - "{fighter} tire une tôle en travers."
    - "Le prochain coup devra percer un casier pour atteindre {fighter}."
  focus:
    - "{foe} a ses habitudes, et {fighter} prend des notes."
    - "Un bout de rétroviseur donne à {fighter} vue sur {foe}."
    - "{fighter} se met à chronométrer {foe}."
  riposte:
    - "{fighter} réplique dans le même axe, et {foe} accuse le coup."
    - "{foe} s'attarde pour voir le résultat. {fighter} le fournit."
    - "La réponse de {fighter} cueille {foe} hors de son abri."

  runs_free:
    - "Personne ne regarde {fighter}, qui sprinte vers la porte suivante."
    - "{fighter} traverse l'esplanade à l'insu de tous."
    - "Personne n'a l'angle, et {fighter} avale un couloir de plus."
    - "{fighter} dévale l'escalier sans croiser un chat."
    - "Un trou dans le cordon, et {fighter} s'y faufile."
    - "{fighter} passe un badge sur une serrure de plus, en toute tranquillité."
  slips_past:
    - "Le sol éclate derrière {fighter}, toujours avec un pas de retard."
    - "{fighter} glisse sous l'attaque, puis sous la barrière."
    - "Le verre dégringole autour de {fighter}, qui court toujours."
    - "{fighter} tourne le coin au moment où le coin part en miettes."
    - "{fighter} fait un crochet, et le coup tombe à côté."
    - "Le panneau de sortie explose juste au-dessus de {fighter}."
  clears_the_way:
    - "Les têtes se baissent, et {fighter} gagne une porte."
    - "{fighter} ouvre un passage et y fait quelques pas."
    - "{fighter} recule vers la sortie sans baisser la garde."
    - "Le cordon cède un peu là où {fighter} a poussé."
    - "{fighter} gagne quelques secondes, et autant de mètres."
    - "Un angle de moins couvre l'itinéraire de {fighter}."
  got_away:
    - "L'ascenseur se referme sur {fighters}, et le bruit cesse."
    - "Des pneus, des sirènes, puis plus trace de {fighters}."
    - "Les caméras perdent {fighters} au grillage."
  run_down:
    - "À un bout du couloir, une porte blindée. À l'autre, {fighters}."
    - "Toutes les issues sont sous le contrôle de {fighters}."
    - "Fin de cavale, annonce à la radio la voix de {fighters}."
  after_getaway:
    - "Qui s'en sort garde son chargement, et dit ce que les caméras ont vu."
    - "La piste est froide. Le camp poursuivant nomme son seul indice."
    - "Qui s'en sort dit où se mettre au vert, et ce qui est tombé en route."
  digs_in:
    - "Rien ne vient, et {fighter} pousse une armoire contre la porte."
    - "{fighter} souffle en paix et regarde sa montre."
    - "Personne n'insiste, alors {fighter} consolide son abri."
    - "{fighter} surveille un couloir vide. Le chrono tourne."
    - "{fighter} profite de l'accalmie pour bloquer une autre serrure."
    - "La radio annonce à {fighter} que les renforts approchent."
  holds_firm:
    - "L'abri encaisse tout, et {fighter} reste en place."
    - "La poussière de béton retombe sur {fighter}, qui n'a pas bougé."
    - "L'offensive cale devant {fighter}."
    - "{fighter} laisse passer la grêle, et tient toujours la porte."
    - "Ça secoue la barricade, mais pas {fighter}."
    - "Encore un assaut perdu sur le mur qui couvre {fighter}."
  buys_time:
    - "{fighter} renvoie l'ennemi à ses plans."
    - "La progression s'arrête, le temps de localiser {fighter}."
    - "{fighter} fait monter le prix du couloir."
    - "Encore quelques secondes, offertes par {fighter}."
    - "{fighter} refoule l'ennemi jusqu'au dernier coude."
    - "Plus personne n'est pressé de tester {fighter}."
  held_out:
    - "Enfin des rotors, et la position est toujours à {fighters}."
    - "Le chrono s'arrête, avec {fighters} toujours en travers."
    - "Le vacarme faiblit, puis cesse. La nuit est à {fighters}."
  overrun:
    - "La porte saute de ses gonds, et la pièce est à {fighters}."
    - "La position tombe aux mains de {fighters}, juste avant les renforts."
    - "Le dernier abri ne résiste pas à {fighters}."
  after_holding_out:
    - "La position a tenu. La défense dit ce qui arrive, ou ce qui s'achève."
    - "Le camp assaillant décroche, et dit ce qu'il a appris du dispositif."
    - "Le colis est intact. La défense dit de quoi elle est à court."

  blinds:
    - "{fighter} compte les issues, {foe} les pas. La lumière s'éteint."
    - "De part et d'autre de la soute, {fighter} et {foe} arrêtent un plan."
    - "{fighter} lance une dernière offre. {foe} casse l'ampoule."
  rock_bid:
    - "Une caisse racle le sol. {fighter} a l'air d'emménager."
    - "{fighter} invite {foe} à venir en discuter."
    - "{fighter} se poste derrière un muret et ne bouge plus."
    - "{fighter} surveille la seule porte que {foe} puisse prendre."
    - "Une barricade pousse autour de {fighter}."
    - "Au ras du sol, {fighter} étudie patiemment le terrain découvert."
  paper_bid:
    - "{fighter} s'intéresse de près au couloir latéral."
    - "Ça grince sur la passerelle. Peut-être {fighter}."
    - "{fighter} jette une canette à gauche et se coule à droite."
    - "Une grille d'aération pend, et on n'entend plus {fighter}."
    - "La voix de {fighter} ne vient plus tout à fait du même endroit."
    - "{fighter} éteint une à une les lampes le long du mur."
  scissors_bid:
    - "{fighter} se déleste de tout ce qui gêne pour courir."
    - "On respire vite et fort du côté de {fighter}."
    - "Un fumigène roule dans l'allée centrale, signé {fighter}."
    - "{fighter} entame un compte à rebours, à voix haute."
    - "{fighter} cale un pied contre le mur, comme au départ d'un sprint."
    - "{fighter} gagne une caisse d'un bond, {weapon} en avant."
  split_bid:
    - "{fighter} choisit un coin bon pour tout : {shape} ou {other_shape}."
    - "{fighter} fait le signe {shape}, puis {other_shape}, peut-être à personne."
    - "Les bruits du côté de {fighter} annoncent {shape} ou {other_shape}."
    - "{fighter} pèse à mi-voix l'option {shape}, puis l'option {other_shape}."
    - "Un aperçu de {fighter} suggère {shape}. Le suivant, {other_shape}."
    - "Plan A : {shape}. Plan B : {other_shape}. À en croire {fighter}."
  fold:
    - "Ça sent le traquenard, et {fighter} évacue la pièce."
    - "Tous les angles sont mauvais. {fighter} recule en rampant."
    - "{fighter} laisse à {foe} un coin encore tiède, mais vide."
    - "Ça n'en vaut pas la peine. {fighter} recule d'une rue."
    - "{fighter} lâche un fumigène et abandonne le couloir à {foe}."
    - "Un mauvais pressentiment fait redescendre {fighter} d'un étage."
  throw:
    - "Top. {fighter} part sur {shape}, {foe} sur {foe_shape}."
    - "Fin de l'attente : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "Une vitre éclate : {shape} de {fighter} contre {foe_shape} de {foe}."
    - "Une alarme se déclenche. {fighter} joue {shape}, {foe} joue {foe_shape}."
    - "À l'écran : {fighter} en mode {shape}, {foe} en mode {foe_shape}."
    - "Silence radio. {fighter} tranche : {shape}. {foe} aussi : {foe_shape}."
  last_throw:
    - "Personne ne viendra. {fighter} choisit {shape}, {foe} choisit {foe_shape}."
    - "Des sirènes. Dernier essai : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "Tout se joue là : {shape} de {fighter}, {foe_shape} de {foe}."
  rock_wins:
    - "{foe} fonce sur la porte, et {fighter} la couvrait."
    - "Le hall est long à traverser. {fighter} arrête {foe} au milieu."
    - "{foe} jaillit de son abri, droit sur un coup de {weapon} de {fighter}."
    - "{fighter} ne bouge pas, et {foe} arrive pile à l'heure."
    - "La vitesse mène {foe} jusqu'à la barricade de {fighter}. Terminus."
    - "{foe} fait irruption. {fighter} avait choisi l'endroit pour ça."
  paper_wins:
    - "{foe} garde l'entrée à merveille. {fighter} frappe par le côté."
    - "{fighter} fait le tour des caisses et trouve {foe} à découvert."
    - "{fighter} frappe du seul angle que {foe} ne surveille pas."
    - "Du fond de sa planque, {foe} ne peut se retourner vers {fighter}."
    - "Une dalle du plafond tombe derrière {foe}. {fighter} aussi."
    - "{foe} a bâti une forteresse. {fighter} en a trouvé l'entrée de service."
  scissors_wins:
    - "Sur la pointe des pieds, {foe} rencontre {fighter} au pas de charge."
    - "{foe} prend le chemin le plus long. {fighter}, le plus court."
    - "{fighter} fonce plein axe et cueille {foe} loin de tout abri."
    - "{foe} sort à moitié d'une gaine quand {fighter} débarque."
    - "Sans finesse, {fighter} percute le détour de {foe}."
    - "{fighter} tombe sur {foe} avant la partie astucieuse du plan."
  stake_wins:
    - "{foe} a le même plan, mais {fighter} l'a eu avant."
    - "Même option, {shape}, mais {fighter} a le meilleur angle sur {foe}."
    - "Même exercice, et {fighter} bat le chrono de {foe}."
    - "Le scénario {shape}, {foe} l'a répété. {fighter} l'a vécu."
    - "C'est une affaire de nerfs, et {foe} craque avant {fighter}."
    - "{fighter} rend coup pour coup à {foe}, avec un de rab."
  tie:
    - "{fighter} et {foe} sortent visiblement du même stage."
    - "Option {shape} de part et d'autre, et tout le monde y laisse des plumes."
    - "Beaucoup de casse, et rien de réglé."
  final_blow:
    - "Pour une fois, rien ne gêne. {fighter} en finit avec {foe}."
    - "{foe} n'a plus d'options, et {fighter} tenait le compte."
    - "Un dernier coup de {weapon} de {fighter} sur {foe}. Puis l'écho."
    - "Plus un abri entre {foe} et la dernière attaque de {fighter}."
    - "{foe} cherche la sortie. {fighter} est dans l'encadrement."
    - "Opération {shape} : {fighter} classe le dossier {foe}."
  spent:
    - "{fighter} rampe vers un abri, et n'y arrive pas."
    - "Sur le dos, {fighter} compte les trous du plafond."
    - "{fighter} s'affale contre une caisse et y reste."
    - "L'adrénaline retombe, et {fighter} avec."
    - "Plus de nerfs, plus de plan, pas de renforts. {fighter} s'écroule."
    - "{fighter} se laisse glisser sur le béton et attend les sirènes."
  both_spent:
    - "La fumée se dissipe, et ni {fighter} ni {foe} n'est debout."
    - "{fighter} et {foe} glissent au pied du même pilier."
    - "À terre, {fighter} et {foe} appellent le même toubib."
