name: brawl
language: fr
about: Des poings, des meubles et un public serviable, à la taverne ou dans la rue.
bodily_harm: true

words:
  light: Taloche
  heavy: Mandale
  defend: Blocage
  counter: Balayage
  evade: Esquive
  escape: Décamper
  protect: S'en mêler
  health: santé
  pressure: Rogne
  weapon: poing
  round: Tour
  rock: Gnon
  paper: Chaise
  scissors: Plaquage
  fold: Se dégonfler
  tokens: cran
  exchange: Passe
  and: et
  clean_win: Même pas mal
  costly_win: Avec des bleus
  narrow_win: À peine debout

icons:
  light: 👊
  heavy: 🥊
  defend: 💪
  counter: 🦶
  evade: 💨
  clash: 💥

weapons:
  sword: poing
  club: pied de chaise
  dagger: bouteille
  spear: balai
  shield: plateau
  maul: banc
  rapier: canne
  flail: saucisson
  unarmed: paluche
  bare hands: paluche
  fists: poing

schools:
  - à la criée
  - dans les baraques foraines
  - dans l'équipe de nuit
  - à fond de cale
  - dans la cour de la brasserie
  - à la prison pour dettes
  - dans les bas quartiers
  - dans une famille très nombreuse
  - à l'Oie boiteuse
  - sur le quai au charbon
  - aux foires à bestiaux
  - à la chorale

lines:
  opening:
    - "Un verre se renverse, et c'est parti : {fighters} contre {foes}."
    - "Le patron regarde {fighters}, puis {foes}, et décroche le miroir."
    - "Il paraît que le poisson n'est pas frais : {fighters} contre {foes}."
    - "L'accordéon se tait. On écarte les tabourets de {fighters} et de {foes}."
    - "La soirée était calme, avant la rencontre de {fighters} et de {foes}."
    - "Faites vos jeux : {fighters} côté poêle, {foes} côté porte."
  arrival:
    - "{fighter} vide sa chope et fonce dans le tas."
    - "Quelqu'un vient de marcher sur le chapeau de {fighter}."
    - "{fighter} demande si c'est privé, et n'attend pas la réponse."
  removal:
    - "On emmène {fighter} par l'oreille."
    - "Une grosse main trouve le col de {fighter}, et voilà."
    - "La maison ne sert plus {fighter}, avec effet immédiat."
  yield:
    - "{fighter} agite un torchon presque blanc."
    - "Réflexion faite, {fighter} préfère payer la tournée."
    - "{fighter} dit pouce tant qu'il reste des dents pour le dire."
    - "Ça va, ça va. {fighter} a sa dose."
    - "{fighter} capitule, de dessous une table."
    - "C'était pour rire, paraît-il, et {fighter} jette l'éponge."
  out_of_time:
    - "On ferme, et {fighter} retrousse encore sa manche."
    - "La salle compte pour {fighter}, recompte, et se lasse."
    - "{fighter} arrive, juste après ce verre. Et le suivant."
  rout:
    - "Il est soudain grand temps de dormir pour {fighters}."
    - "Au fond, tout ça n'a jamais regardé {fighters}."
    - "Plus personne à épater : l'envie passe à {fighters}."
  victory:
    - "{fighter} trouve le seul verre encore plein, et se l'adjuge."
    - "Il s'avère que tout le monde avait parié sur {fighter}."
    - "On remet à {fighter} la victoire, puis l'addition."
    - "À {fighter} le butin : la bonne place près du poêle."
    - "Le patron inscrit {fighter} au tableau d'honneur, avec une faute."
    - "Un ban pour {fighter}, et gare au verre cassé !"
  group_victory:
    - "{fighters} remettent une table sur ses pieds et commandent."
    - "{fighters} sortent bras dessus, bras dessous, en chantant faux."
    - "{fighters} ont gagné, et ne remettront plus les pieds ici."
  no_winner:
    - "Les paris sont annulés. Celui qui les tenait a filé."
    - "Le seul gagnant, c'est le menuisier."
    - "On sort la serpillière, et on remet ça à samedi."
  after_clean_win:
    - "Le camp gagnant a ce qu'il voulait, et l'autre paie la casse en prime."
    - "Le camp gagnant a ce qu'il voulait, et l'autre lui doit un coup de main."
    - "Qui gagne rafle la mise, et prend une chose dans les poches d'en face."
  after_costly_win:
    - "Qui gagne rafle la mise, et dit ce qui fera encore mal demain."
    - "Qui gagne rafle la mise, et désigne dans la salle une rancune toute neuve."
    - "Qui gagne rafle la mise, et annonce le montant de son ardoise."
  after_narrow_win:
    - "Le camp gagnant rafle la mise, mais l'autre dit ce que la salle retiendra."
    - "Le camp gagnant rafle la mise, mais l'autre dit avec quoi il repart."
    - "Le camp gagnant rafle la mise, mais l'autre fixe le soir de la revanche."
  after_win:
    - "Le camp gagnant rafle la mise, et l'autre dit ce qu'il perd en sous ou en fierté."
    - "Le camp gagnant rafle la mise, et l'autre dit qui a vu la raclée."
    - "Le camp gagnant rafle la mise, et l'autre dit où il se réveille."

  read:
    - "{fighter} avait un cousin qui faisait pareil."
    - "Le premier rang grimace d'avance, et {fighter} comprend."
    - "La salle souffle un conseil, et pour une fois {fighter} écoute."
    - "{fighter} voit tout le plan dans la glace du comptoir."
    - "C'est gros comme une maison. {fighter} sait ce qui arrive."
    - "{fighter} remarque de quel côté penchent les paris."
  rethink:
    - "{fighter} a une autre idée, le record de la soirée."
    - "Un saut, un juron, et {fighter} change son fusil d'épaule."
    - "{fighter} fait comme si c'était prévu depuis le début."
    - "Minute, papillon. {fighter} vient de penser à un truc."
    - "{fighter} dérape dans la sciure et essaie autre chose."
    - "Au grand dam des parieurs, {fighter} change de programme."
  light_hit:
    - "« Essaie, pour voir », dit {foe}. {fighter} a déjà essayé."
    - "Une taloche de {fighter} efface le sourire en coin de {foe}."
    - "{foe} tend la jambe. {fighter} l'enjambe, et gifle."
    - "D'un coup de {weapon}, {fighter} tape {foe} en plein dans la ruse."
    - "{foe} surveille les pieds, et récolte un coup de {weapon} de {fighter}."
    - "{fighter} pose une question à {foe}, et cogne pendant la réponse."
  heavy_hit:
    - "{foe} s'abrite derrière un tabouret. {fighter} cogne le lot."
    - "{fighter} tape si fort que {foe} prend sa propre garde dans le nez."
    - "{foe} se met en boule, et {fighter} expédie le paquet."
    - "{fighter} prend son élan depuis la cave, et {foe} reçoit tout."
    - "Un coup de {weapon} de {fighter}, et {foe} porte l'étagère en collier."
    - "{foe} bloque {fighter}, pour ce que ça change. Les chopes sautent."
  counter_hit:
    - "Du pied, {fighter} glisse un tabouret dans l'élan de {foe}."
    - "{foe} arrive en beuglant, et {fighter} fournit le chambranle."
    - "{fighter} s'écarte, et {foe} fait la connaissance d'un tonneau."
    - "{foe} mouline, glisse, et embrasse un coup de {weapon} de {fighter}."
    - "La mandale est superbe, et {fighter} envoie {foe} la rejoindre."
    - "{foe} charge. {fighter} tire le tapis."
  glancing_hit:
    - "{fighter} attrape un morceau de {foe}, mais pas un gros."
    - "Ce qui traîne de {foe} prend un coup de {weapon} de {fighter}."
    - "{fighter} accompagne le départ de {foe} d'une bonne claque."
    - "D'un coup de {weapon}, {fighter} ôte un peu de vernis à {foe}."
    - "{foe} en évite le plus gros. {fighter} livre le solde."
    - "Une demi-baffe pour {foe}, mais {fighter} la comptera entière."
  open_hit:
    - "La salle renvoie gentiment {foe} sous le coup de {weapon} de {fighter}."
    - "{foe} demande une minute. {fighter} n'a qu'un coup de {weapon} à offrir."
    - "{fighter} fait glisser {foe} sur tout le zinc, verres compris."
    - "{fighter} époussette {foe}, rajuste son col, et cogne."
    - "Ce n'est pas très sport, mais {fighter} assaisonne {foe} quand même."
    - "{foe} passe à portée en zigzag, et {fighter} ne résiste pas."
  blindside:
    - "« Derrière toi ! » crie la salle, et {fighter} sonne {foe}."
    - "D'un coup de {weapon}, {fighter} interrompt l'autre bagarre de {foe}."
    - "Du haut d'une table, {fighter} passe dire bonjour à {foe}."
    - "{fighter} tapote l'épaule de {foe}, et cogne au demi-tour."
    - "{foe} n'a pas commandé ce coup de {weapon}. {fighter} le sert quand même."
    - "{fighter} surgit du comptoir comme Guignol, et {foe} déguste."
  harmless_hit:
    - "{fighter} cogne {foe}, qui demande quand ça commence."
    - "{fighter} fait mouche, et guérit le hoquet de {foe}."
    - "{foe} reçoit le meilleur coup de {fighter} d'un air compatissant."
    - "À coups de {weapon}, {fighter} dépoussière un peu {foe}."
  block:
    - "{foe} tape, {fighter} lève un couvercle. Joli son."
    - "{foe} se précipite, et {fighter} ouvre une porte en travers."
    - "{fighter} n'est que coudes, et {foe} en trouve un."
    - "{fighter} oppose à {foe} une miche de la semaine dernière."
    - "D'une main sur le front, {fighter} laisse {foe} mouliner."
    - "{foe} tente un coup en douce sur {fighter}, et cabosse un pichet."
  clash:
    - "{fighter} et {foe} empoignent le même tabouret, et se le partagent."
    - "{fighter} et {foe} s'agrippent et valsent jusqu'au mur."
    - "{fighter} et {foe} cognent ensemble, et c'est une tourte qui prend."
    - "{fighter} et {foe} roulent sous une table et ressortent au bout."
    - "Beaucoup de bruit chez {fighter} et {foe}, et pas un bleu."
    - "{fighter} et {foe} chargent, et se coincent dans la même porte."
  standoff:
    - "« Viens-y », dit {fighter}. « Non, toi », dit {foe}."
    - "{fighter} et {foe} font le tour d'une table, puis en sens inverse."
    - "{fighter} et {foe} crient « Retenez-moi ! » Personne ne se propose."
    - "Le garçon passe avec son plateau entre {fighter} et {foe}."
    - "{fighter} fait les gros yeux. {foe} aussi. Quelqu'un bâille."
    - "Le chat s'assoit entre {fighter} et {foe}, et fait sa toilette."
  idle_guard:
    - "{fighter} se défend vaillamment contre les râles de {foe}."
    - "La salle supplie {fighter} de regarder dans quel état est {foe}."
    - "{foe} flageole, et {fighter} prend ça pour du jeu de jambes."
  lull:
    - "Une assiette tourne sur le carrelage, et prend son temps."
    - "Le chat traverse la bagarre, la queue en l'air."
    - "Quelqu'un en profite pour demander le plat du jour."
  evade:
    - "{fighter} disparaît sous une table."
    - "{fighter} se range prestement derrière un gros client."
    - "{fighter} saute le comptoir dans une volée de chopes."
    - "{fighter} traverse la salle par le lustre."
    - "Une glissade dans la bière tire {fighter} d'affaire."
    - "Une farandole passe, et {fighter} part avec."
  failed_evade:
    - "{fighter} plonge dans la foule, qui fait un retour à l'envoyeur."
    - "{fighter} pousse de toutes ses forces une porte qui se tire."
    - "Le dessous du banc n'est pas à la taille de {fighter}."
    - "{fighter} se cache derrière le portemanteau. Ça dépasse."
    - "Le lustre descend, avec {fighter} toujours au bout."
    - "{fighter} feinte à gauche, à droite, et revient au même endroit."
  miss:
    - "{fighter} rate {foe} et terrasse le portemanteau."
    - "{fighter} donne une bonne leçon à la chaise vide de {foe}."
    - "{fighter} vise {foe} et atteint la soupe."
    - "{fighter} cogne vers {foe}, et doit des excuses à un inconnu."
    - "Pas de {foe} ici, et {fighter} vient de mettre un fût en perce."
    - "La salle fait « ouh ». {fighter} a raté {foe} d'une bonne table."
  out_of_reach:
    - "Il y a toute une noce entre {fighter} et {foe}."
    - "{fighter} court après {foe}, et se retrouve dans la queue du bar."
    - "{fighter} braille à travers la salle. {foe} fait coucou."
  wasted:
    - "{fighter} en gardait une belle pour {foe}, et ne sait plus où la mettre."
    - "On explique à {fighter} que {foe} ne joue plus."
    - "{fighter} lève le bras sur {foe}, trop tard, et se gratte la tête."
  cut_short:
    - "{fighter} jurera toujours que la prochaine était la bonne."
    - "Tant pis pour l'élan de {fighter}."
    - "{fighter} n'en était encore qu'aux menaces."
  withdraw:
    - "{fighter} refait surface au fond de la salle, avec le verre d'un autre."
    - "Pas mal de mobilier protège désormais {fighter}."
    - "La foule se referme derrière {fighter} comme de la purée."
    - "{fighter} monte la moitié de l'escalier et fait une pause."
    - "Mine de rien, {fighter} se retrouve tout près de la porte."
    - "Si on cherche {fighter}, c'est là-bas, au fond."
  escape:
    - "{fighter} sort par la fenêtre, sans l'ouvrir."
    - "Un fracas en cuisine, un chien qui aboie, et plus de {fighter}."
    - "{fighter} a mis les voiles, et sans payer."
  stagger:
    - "{fighter} met le pied dans un seau. C'est la goutte de trop."
    - "{fighter} souffle comme un phoque et se cramponne au buffet."
    - "Une nappe a atterri, on ne sait comment, sur {fighter}."
    - "La salle tourne, et {fighter} essaie de la suivre."
    - "La moutarde monte si haut que {fighter} n'y voit plus rien."
    - "Quelqu'un a déplacé le plancher, et {fighter} tangue."
  fall:
    - "La dernière table intacte amortit la chute de {fighter}."
    - "{fighter} lève un doigt pour dire quelque chose, et bascule."
    - "{fighter} s'étale, et on va chercher un coussin."
    - "Gare dessous ! Les habitués font de la place à {fighter} par terre."
    - "{fighter} roule sous la table, et y passera la nuit."
    - "On ferme pour {fighter}, qui tombe comme un sac de patates."
  beaten:
    - "« Ça suffit », dit le patron, et {fighter} doit en convenir."
    - "{fighter} compte ses bosses, et ne tient pas à recompter."
    - "{fighter} se retire sur un tabouret, une escalope sur l'œil."
    - "Des pièces changent de poche. {fighter} a perdu."
    - "Des amis remorquent {fighter}, qui conteste encore."
    - "{fighter} a perdu, et accuse le carrelage."
  face_many:
    - "Prix de gros : {fighter} prend {foes} dans le même lot."
    - "{fighter} a assez de rogne pour {foes}, et il en restera."
    - "En beuglant, {fighter} fait le moulin vers {foes}."
  step_in:
    - "Personne ne tape {ally}, sauf {fighter}. {foe} l'apprend à l'instant."
    - "{fighter} confie son verre à {ally} et se plante devant {foe}."
    - "{foe} a commandé {ally}, mais on sert {fighter}."
  harry:
    - "{fighter} renverse les cornichons tout autour de {foe}."
    - "Par-derrière, {fighter} passe en revue les ancêtres de {foe}."
    - "Depuis l'escalier, {fighter} bombarde {foe} de cacahuètes."
    - "Un torchon mouillé frôle {foe}. {fighter} sifflote."
    - "{fighter} fait rouler des tonneaux vides vers {foe}."
    - "{foe} pourrait se concentrer, si {fighter} cessait de chanter."
  pressed:
    - "Où que {fighter} aille, il y a un coude."
    - "On fait la queue pour taper sur {fighter}."
    - "{fighter} va bientôt manquer de mur à longer."
    - "Il commence à y avoir foule autour de {fighter}."
    - "{fighter} aimerait qu'on vienne à tour de rôle, merci."
    - "On bouscule {fighter} de partout, et ça commence à bouillir."
  skill:
    - "On met les verres à l'abri. {fighter} sort son numéro : {skill}."
    - "Bien des bistrots ont chassé {fighter} pour ça : {skill}."
    - "{fighter} sert à {foe} une spécialité apprise {school} : {skill}."
  brutal:
    - "{fighter} ne sourit plus, et le premier rang recule."
    - "Même la mère du patron détourne les yeux de {fighter}."
    - "{fighter} se rappelle à qui était ce verre."
  rattle:
    - "La cote de {foe} s'effondre, à voix haute."
    - "Quelqu'un ricane, et les oreilles de {foe} chauffent."
    - "{foe} cherche ses amis. Ils étudient le fond de leur verre."
  steady:
    - "{fighter} emprunte une chope qui passait, et ça va mieux."
    - "{fighter} renifle, remonte sa ceinture, et c'est reparti."
    - "Quelqu'un évente {fighter} avec un torchon."
  daze:
    - "{foe} provoque un manteau pendu à sa patère."
    - "{foe} demande qu'on aille ouvrir : ça sonne."
    - "L'eau de vaisselle coiffe {foe}, qui n'y voit plus goutte."
  stun:
    - "{foe} sourit tendrement au mur."
    - "Un jambon tombe des poutres, et {foe} s'arrête pour y réfléchir."
    - "Il y a de la lumière chez {foe}, mais plus personne."
  poison:
    - "Dans la mêlée, {foe} avale du tord-boyaux maison. Y a de la pomme."
    - "{foe} préfère ignorer dans quoi {fighter} a traîné."
    - "Quelque chose fait crac chez {foe}, et promet d'empirer."
  poison_works:
    - "{fighter} prend la couleur de la soupe aux pois."
    - "Les entrailles de {fighter} déposent une nouvelle plainte."
    - "{fighter} gémit, sans l'aide de personne."
  disarm:
    - "{fighter} coince {foe} dans la rampe : finis, les coups de {foe_weapon}."
    - "{fighter} emballe le bras de {foe} dans un rideau. Plus de {foe_weapon} !"
    - "Un pot de mélasse bien placé par {fighter} prive {foe} de {foe_weapon}."
  drain:
    - "{fighter} finit le verre de {foe}, et se requinque."
    - "Plus {foe} a mauvaise mine, mieux {fighter} se porte."
    - "{fighter} repart en mâchant le dîner de {foe}."
  armour:
    - "{fighter} glisse un plateau sous sa chemise."
    - "{fighter} se coiffe d'une marmite, avec dignité."
    - "{fighter} cale un coussin là où il servira le plus."
  focus:
    - "D'un seul coup, {fighter} dessoûle."
    - "{fighter} ferme un œil, et ne voit plus {foe} en double."
    - "Un pilier de comptoir souffle à {fighter} les manies de {foe}."
  riposte:
    - "{fighter} rend sa monnaie à {foe}, pourboire compris."
    - "Comme {foe} passait par là, {fighter} offre une tournée de baffes."
    - "Le tour de {foe} est fini, et un marron de {fighter} le confirme."

  runs_free:
    - "Personne ne regarde, alors {fighter} flâne vers la porte."
    - "{fighter} longe tout le comptoir à quatre pattes, sans encombre."
    - "{fighter} attrape un plateau et passe pour le personnel."
    - "Tout le monde a les mains prises, et {fighter} gagne quelques tables."
    - "{fighter} est soudain bien plus près de la cuisine."
    - "Pas un poing de libre pour {fighter}, qui en profite."
  slips_past:
    - "La mandale survole {fighter}, qui ne reste pas pour l'admirer."
    - "{fighter} passe entre des jambes et poursuit sa route."
    - "Quelqu'un tient la veste de {fighter}, et rien dedans."
    - "{fighter} se baisse, et c'est un client qui prend."
    - "{fighter} file sous le coup, sur une traînée de bière."
    - "Un tabouret éclate à l'endroit que {fighter} vient de quitter."
  clears_the_way:
    - "Ça libère un bout de plancher, et {fighter} le prend."
    - "{fighter} joue des coudes et gagne une table vers la rue."
    - "Après avoir vu ça, la foule laisse passer {fighter}."
    - "{fighter} pose la main sur le dossier du dernier banc."
    - "Un obstacle de moins entre {fighter} et l'air frais."
    - "{fighter} fait un trou dans la mêlée et s'y enfonce."
  got_away:
    - "La porte bat encore derrière {fighters}."
    - "L'addition est toujours là, mais aucune trace de {fighters}."
    - "Une fenêtre, un fracas dans la cour, et adieu {fighters}."
  run_down:
    - "Si près de la porte, et voilà un col dans la poigne de {fighters}."
    - "Personne ne sort, par ordre de {fighters}."
    - "La sortie est bien là, mais derrière {fighters}."
  after_getaway:
    - "Qui a filé est tranquille, et dit ce qui est resté sur la table."
    - "Qui a filé nomme le bistrot où mieux vaut ne plus boire."
    - "Le camp resté dedans dit ce qu'il raconte à la maréchaussée."
  digs_in:
    - "On fiche la paix à {fighter}, qui ajoute un banc à la pile."
    - "{fighter} s'adosse à la porte et a le temps d'une gorgée."
    - "Ça ne tente personne, alors {fighter} renverse une autre table."
    - "{fighter} garde les poings levés, et la pendule fait le travail."
    - "{fighter} roule un tonneau dans la brèche."
    - "Pas d'amateurs. {fighter} se met à l'aise."
  holds_firm:
    - "Ça rebondit sur {fighter}, qui n'ira nulle part."
    - "{fighter} arrête ça avec un plateau, et garde le plateau."
    - "{fighter} bouche la porte, et continue de la boucher."
    - "La bourrade arrive, et {fighter} n'en veut pas, merci."
    - "{fighter} éponge le coup comme une serpillière."
    - "Quelqu'un a mal à la main, et {fighter} a toujours l'escalier."
  buys_time:
    - "La file d'attente devant {fighter} raccourcit un peu."
    - "La salle a de quoi causer, et {fighter} de quoi souffler."
    - "{fighter} gagne des applaudissements et un petit répit."
    - "Devant {fighter}, on se fait soudain des politesses pour passer."
    - "{fighter} reprend le bon bout du comptoir."
    - "Tout le monde s'arrête pour faire « aïe », ce qui arrange {fighter}."
  held_out:
    - "On siffle dans la rue, et le coin est toujours à {fighters}."
    - "Le patron sonne la fermeture, avec {fighters} encore debout."
    - "La meute a soif, et laisse tomber {fighters}."
  overrun:
    - "Les meubles cèdent, et voici les godillots de {fighters}."
    - "Changement de propriétaire : le coin passe à {fighters}."
    - "La maréchaussée arrive à temps pour enjamber l'œuvre de {fighters}."
  after_holding_out:
    - "La défense garde son coin, et dit qui paiera les meubles."
    - "On sépare tout le monde. La défense dit qui la maréchaussée va croire."
    - "Ceux d'en face renoncent pour ce soir, et disent quand ils reviendront."

  blinds:
    - "« On ne mord pas », dit {fighter}. {foe} accepte un peu vite."
    - "{fighter} et {foe} confient leurs vestes à un inconnu, qui s'en va."
    - "{fighter} a un plan, {foe} a un plan, le patron a une facture."
  rock_bid:
    - "{fighter} fait craquer ses doigts, un par un."
    - "Lentement, {fighter} change sa bague de main."
    - "{fighter} montre son poing à {foe}, de face et de profil."
    - "{fighter} s'enroule un torchon autour des phalanges."
    - "{fighter} demande si {foe} tient beaucoup à ce nez."
    - "{fighter} casse une noix d'un seul doigt."
  paper_bid:
    - "{fighter} demande si cette chaise est libre."
    - "Une main de {fighter} s'égare sur un dossier."
    - "{fighter} soupèse un tabouret, fait la moue, et en prend un plus gros."
    - "On déloge doucement un papi de la chaise voisine de {fighter}."
    - "{fighter} demande au patron si c'est du chêne."
    - "Du bout du pied, {fighter} rapproche le mobilier."
  scissors_bid:
    - "{fighter} recule de quelques pas, puis de quelques autres."
    - "Tête basse, {fighter} gratte la sciure du pied."
    - "{fighter} regarde {foe}, puis la fenêtre derrière {foe}."
    - "Sur un geste de {fighter}, la salle dégage une allée."
    - "{fighter} s'accroupit comme pour attraper un cochon."
    - "L'épaule de {fighter} vise le dîner de {foe}."
  split_bid:
    - "La moitié de la salle crie « {shape} ! » à {fighter}, l'autre « {other_shape} ! »"
    - "{fighter} présente le menu à {foe} : {shape} ou {other_shape}."
    - "Les paris sur {fighter} se partagent entre {shape} et {other_shape}."
    - "{fighter} mime {shape}, puis {other_shape}, et trouve du charme à tout."
    - "En entrée, {shape} ; en dessert, {other_shape}. Parole de {fighter}."
    - "Pile {shape}, face {other_shape}. {fighter} lance la pièce, et la perd."
  fold:
    - "{fighter} se découvre un lacet défait, très urgent."
    - "Sous les caquètements, {fighter} passe derrière une table."
    - "{fighter} ne faisait que s'étirer, et recule pour le prouver."
    - "Il paraît qu'on appelle {fighter}, là-bas, au fond."
    - "{fighter} laisse ce bout de plancher à {foe}. Il collait."
    - "{fighter} regarde mieux {foe}, et passe son tour."
  throw:
    - "La salle rugit : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "Un verre tombe. {fighter} tente {shape}, {foe} tente {foe_shape}."
    - "Gare aux verres : {shape} de {fighter} contre {foe_shape} de {foe}."
    - "{fighter} y va façon {shape}, {foe} façon {foe_shape}."
    - "Et {shape} pour {fighter}, et {foe_shape} pour {foe}, ça marche !"
    - "Le chien préfère sortir : {shape} chez {fighter}, {foe_shape} chez {foe}."
  last_throw:
    - "Dernière tournée : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "On vide les fonds de cuve : {shape} de {fighter}, {foe_shape} de {foe}."
    - "Rien ne va plus : {fighter} joue {shape}, {foe} joue {foe_shape}."
  rock_wins:
    - "Un uppercut de {fighter} remet {foe} à la verticale."
    - "{foe} fournit la vitesse, et {fighter} l'arrêt brutal."
    - "{foe} charge, mais {fighter} a laissé traîner un gnon."
    - "{foe} plonge, et {fighter} composte le billet."
    - "Le plaquage de {foe} se passe bien, jusqu'au crochet de {fighter}."
    - "Une châtaigne de {fighter}, et {foe} repart en marche arrière."
  paper_wins:
    - "{foe} boxe du chêne massif, et {fighter} livre le reste du meuble."
    - "{fighter} offre un siège à {foe}, par le haut."
    - "{foe} apporte un gnon. {fighter} apporte de quoi s'asseoir."
    - "{fighter} casse un tabouret sur {foe}. Ce sera sur l'ardoise."
    - "Une chaise a plus d'allonge, comme {fighter} le montre à {foe}."
    - "{foe} arme encore son poing quand le mobilier de {fighter} arrive."
  scissors_wins:
    - "{foe} lève la chaise bien haut, et {fighter} passe dessous."
    - "{fighter} emmène {foe}, chaise comprise, à travers la porte du cellier."
    - "La chaise reste en l'air. {foe} part avec {fighter}."
    - "{foe} choisit encore son tabouret quand {fighter} déboule."
    - "{fighter} range {foe} dans le vaisselier. Tout le service y passe."
    - "Pas facile d'esquiver avec une chaise : {fighter} emballe {foe}."
  stake_wins:
    - "C'est {shape} partout, mais {fighter} y met plus de cœur que {foe}."
    - "Côté {shape}, {foe} a du talent. {fighter} a de la rancune."
    - "Les petits esprits se rencontrent, et {fighter} écrase {foe}."
    - "{fighter} et {foe} se tamponnent, et c'est {foe} qui rebondit."
    - "Même combine, mais {fighter} a mieux dîné que {foe}."
    - "Dans l'épreuve {shape}, la salle note {fighter} bien au-dessus de {foe}."
  tie:
    - "{fighter} et {foe} rebondissent en lâchant le même gros mot."
    - "Tournée générale de {shape}, et des bosses assorties."
    - "Tout le monde tombe sur son séant, et la salle dit match nul."
  final_blow:
    - "{foe} tient debout par miracle. {fighter} se penche, et souffle."
    - "{fighter} finit {foe} façon {shape}. L'histoire grossira avec les années."
    - "{fighter} regarde une étagère se vider sur {foe}, cruche après cruche."
    - "{fighter} sert à {foe} un petit dernier pour la route."
    - "La suie tombe de la cheminée : {fighter} solde l'ardoise de {foe}."
    - "On l'entend d'en face : {fighter} éparpille {foe} façon puzzle."
  spent:
    - "{fighter} prétend gagner, et s'allonge pour le prouver."
    - "La sciure a l'air confortable, et {fighter} l'essaie."
    - "{fighter} s'accoude au comptoir, qui est ailleurs."
    - "{fighter} s'assoit un instant et se met à ronfler."
    - "À court de cran, {fighter} se replie comme une table de camping."
    - "On pose un torchon sur ce qui reste de {fighter}."
  both_spent:
    - "{fighter} et {foe} se tiennent debout mutuellement, puis plus du tout."
    - "La même brouette ramène {fighter} et {foe}."
    - "Le patron balaie autour de {fighter} et de {foe}, puis éteint."
