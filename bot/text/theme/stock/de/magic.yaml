name: magic
language: de
about: Bannkreise, Flüche und versengte Luft, in einem Duell der Zauberkundigen.
bodily_harm: true

words:
  light: Funke
  heavy: Donner
  defend: Bann
  counter: Spiegel
  evade: Huschen
  escape: Verschwinden
  protect: Beschirmen
  health: Lebenskraft
  pressure: Spannung
  weapon: Magie
  round: Runde
  rock: Fels
  paper: Dorn
  scissors: Flamme
  fold: Auflösen
  tokens: Mana
  exchange: Gang
  and: und
  clean_win: Meisterhaft
  costly_win: Sieg mit Opfern
  narrow_win: Um ein Haar

icons:
  light: ✨
  heavy: ☄️
  defend: 🛡️
  counter: 🔮
  evade: 🌫️
  clash: ⚡

weapons:
  sword: Zauberstab
  club: Zepter
  dagger: Fluch
  spear: Runenstab
  shield: Amulett
  maul: Donnerkeil
  rapier: Mondstrahl
  flail: Wirbelwind
  unarmed: Fingerzauber
  bare hands: Fingerzauber
  fists: Fingerzauber

schools:
  - den Weisen des Neunten Turms
  - den Hütern der Versunkenen Bibliothek
  - den Brockenhexen
  - der Aschenen Fakultät
  - den Feen des Winterhofs
  - der Loge des Salzkreises
  - den Blinden Sterndeutern
  - den Gesellen der Schwarzen Mühle
  - den Gärtnern des Gläsernen Hains
  - der Synode der Irrlichter
  - den Wettermachern
  - der Lichtlosen Akademie

lines:
  opening:
    - "Alle Vorzeichen dieser Woche sagen dasselbe: {fighters} gegen {foes}."
    - "Im ganzen Tal wird die Milch sauer: {fighters} gegen {foes}."
    - "Der Kreis ist gezogen, und darin stehen {fighters} und {foes}."
    - "Die Raben sind früh gekommen, um {fighters} und {foes} zu sehen."
    - "Zwischen {fighters} und {foes} brennen alle Kerzen blau."
    - "Es war einmal ein Zwist zwischen {fighters} und {foes}, und zwar heute."
  arrival:
    - "Eine Tür geht auf, wo keine Wand ist, und {fighter} tritt heraus."
    - "Niemand hat {fighter} beschworen. {fighter} erscheint trotzdem."
    - "Es riecht nach Gewitter, und da steht {fighter} von {school}."
  removal:
    - "Eine ältere Macht ruft {fighter} zu sich."
    - "Der Kreis wird neu gezogen, und {fighter} steht draußen."
    - "Es macht plopp, und dem Duell fehlt {fighter}."
  yield:
    - "{fighter} wischt eine Lücke in den Kreis und unterwirft sich."
    - "{fighter} möchte lieber keine Kröte werden und gibt auf."
    - "{fighter} schwört der Zauberei für heute ab."
    - "{fighter} befragt noch einmal die Sterne und ergibt sich."
    - "{fighter} löscht Rune um Rune und gibt sich geschlagen."
    - "{fighter} spricht die alte Formel der Unterwerfung."
  out_of_time:
    - "Die Sanduhr ist leer, und {fighter} blättert noch im Zauberbuch."
    - "{fighter} sinkt in einen Dornröschenschlaf."
    - "Die Sterne standen günstig, aber sie warten nicht auf {fighter}."
  rout:
    - "Es braucht keine Kristallkugel, um {fighters} das Ende zu zeigen."
    - "Das Band ist zerrissen, und die Magie weicht aus {fighters}."
    - "Das ist {fighters} Omen genug. Der Gesang verstummt."
  victory:
    - "Die letzten Funken sinken, und der Kreis gehört {fighter}."
    - "{fighter} hat gesiegt und will es vorhergesehen haben."
    - "Bei {school} wird der Sieg von {fighter} bald Prüfungsstoff."
    - "Die Geister beraten sich und verneigen sich vor {fighter}."
    - "Nur ein Zauber summt noch, und es ist der von {fighter}."
    - "Zu Ehren von {fighter} geht ein kleiner neuer Stern auf."
  group_victory:
    - "{fighters} treten siegreich die kleineren Brände aus."
    - "{fighters} haben gesiegt und leben vergnügt bis zum nächsten Fluch."
    - "{fighters} haben gewonnen und streiten, wessen Zauber es war."
  no_winner:
    - "Niemand siegt, und hier wächst auf Jahre kein Gras mehr."
    - "Die Magie verflackert, und nichts ist bewiesen."
    - "Alle Orakel, die einen Sieg verhießen, schulden eine Erklärung."
  after_clean_win:
    - "Der Wille der Siegerseite geschieht. Wer verliert, gibt dazu ein Geheimnis preis."
    - "Der Wille der Siegerseite geschieht. Wer verliert, schwört einen bindenden Eid."
    - "Wer siegt, hat einen Wunsch frei und nimmt ein Pfand der besiegten Macht."
  after_costly_win:
    - "Wer siegt, setzt sich durch und nennt das Mal, das die Magie hinterlässt."
    - "Wer siegt, setzt sich durch und sagt, welche Kraft bis zur Rast versiegt."
    - "Wer siegt, setzt sich durch und sagt, was den Zauber bemerkt hat."
  after_narrow_win:
    - "Der Wille der Siegerseite geschieht, doch wer verliert, nennt den Haken daran."
    - "Der Wille der Siegerseite geschieht, doch wer verliert, spricht einen kleinen Fluch."
    - "Der Wille der Siegerseite geschieht, doch wer verliert, sagt, wann der Zauber endet."
  after_win:
    - "Der Wille der Siegerseite geschieht. Wer verliert, sagt, was die Magie sich nimmt."
    - "Der Wille der Siegerseite geschieht. Wer verliert, sagt, welches Zeichen bleibt."
    - "Der Wille der Siegerseite geschieht. Wer verliert, sagt, welche Gabe nun eine Weile ruht."

  read:
    - "Eine Silbe genügt: {fighter} kennt diesen Spruch."
    - "{fighter} erinnert sich an den nächsten Augenblick."
    - "Die Farbe der wachsenden Macht warnt {fighter}."
    - "Diese Runen liest {fighter} auch rückwärts."
    - "Ein dienstbarer Geist flüstert {fighter} den Plan zu."
    - "Der Rauch buchstabiert es für {fighter}."
  rethink:
    - "{fighter} verschluckt den angefangenen Spruch und beginnt einen neuen."
    - "{fighter} stellt eine Rune auf den Kopf."
    - "{fighter} dichtet der Formel ein neues Ende."
    - "Diese Zukunft taugt nichts. {fighter} nimmt eine andere."
    - "Das Leuchten um {fighter} schlägt von Rot in Grün um."
    - "Hastig schickt {fighter} einen Geist heim und ruft dessen Vetter."
  light_hit:
    - "Der Spiegel von {foe} ist noch trüb, da ist der Funke von {fighter} schon durch."
    - "{foe} erwartet eine Strophe. {fighter} braucht nur eine Silbe, und die brennt."
    - "Mit {weapon} und List schiebt {fighter} einen Funken unter den Spiegel von {foe}."
    - "Zu flink zum Spiegeln: Der Funke von {fighter} versengt {foe}."
    - "{fighter} spart sich den Gesang und zwickt {foe} per {weapon}."
    - "Schnipp! Der kleinste Zauber von {fighter} ist zuerst bei {foe}."
  heavy_hit:
    - "Mit {weapon} und Donnerhall sprengt {fighter} den Bann von {foe}."
    - "{fighter} spricht die lange Fassung, und der Bann von {foe} stürzt ein."
    - "Rune um Rune brennt sich {fighter} zu {foe} durch, {weapon} voran."
    - "Der Bann von {foe} taugt für Niesel. {fighter} schickt das Unwetter."
    - "Ein Donnerschlag von {fighter}, und der Bann von {foe} liegt in Scherben."
    - "Der Bann von {foe} hält, wölbt sich und lässt den Blitz von {fighter} ein."
  counter_hit:
    - "Vor {fighter} wird die Luft zum Spiegel, und {foe} bekommt alles zurück."
    - "{fighter} sagt den großen Spruch rückwärts auf, und er fliegt heim zu {foe}."
    - "Die Geister, die {foe} rief, schickt {fighter} postwendend zurück."
    - "Mit {weapon} und Schwung biegt {fighter} den Strahl auf {foe} zurück."
    - "{foe} ruft den Blitz, und {fighter} ändert die Anschrift."
    - "{fighter} fängt den Feuerball und bringt ihn {foe} artig wieder."
  glancing_hit:
    - "{fighter} versengt den Teil von {foe}, der zu langsam verblasst."
    - "Der Saum des Zaubers von {fighter} streift {foe}."
    - "{foe} ist noch halb da, und diese Hälfte trifft {fighter}."
    - "{fighter} sprüht Funken, {weapon} voran, und einer findet {foe}."
    - "{fighter} kostet {foe} nur ein paar angesengte Haare."
    - "Der Blitz von {fighter} schrammt an {foe} entlang. Es riecht brenzlig."
  open_hit:
    - "Keine Rune schützt {foe} mehr, und {fighter} trifft, {weapon} voran."
    - "{fighter} trifft {foe} genau wie auf dem Holzschnitt im Lehrbuch."
    - "{foe} steht ohne Bann da, und {fighter} trifft mit {weapon} und aller Macht."
    - "{foe} ist wehrlos, und bei {fighter} sitzt jede Silbe."
    - "{foe} sucht noch den Gegenzauber, da schlägt der Blitz von {fighter} ein."
    - "{fighter} zieht einen makellosen Kreis um {foe} und füllt ihn mit Feuer."
  blindside:
    - "{foe} ist anderweitig beschäftigt, als der Zauber von {fighter} zubeißt."
    - "Von {fighter} stand nichts im Horoskop von {foe}."
    - "{fighter} lenkt einen Fluch im Bogen zur offenen Seite von {foe}."
    - "{foe} schaut nach vorn, und {fighter} heizt per {weapon} von hinten ein."
    - "Der Fluch von {fighter} klettert aus dem Schatten von {foe} und beißt."
    - "{foe} achtet auf den falschen Zauber, und {fighter} trifft."
  harmless_hit:
    - "Der Zauber von {fighter} erreicht {foe} als warmer Luftzug."
    - "{fighter} trifft per {weapon}, und {foe} duftet leicht nach Lebkuchen."
    - "{fighter} bringt {foe} zum Leuchten, sonst fehlt {foe} nichts."
    - "Alles, was {foe} von {fighter} abbekommt, ist Feenstaub."
  block:
    - "Der Funke von {foe} verglüht am Bann von {fighter} wie eine Motte."
    - "{fighter} drückt den Zauber von {foe} aus wie einen Docht."
    - "Der Bann von {fighter} kräuselt sich. Mehr erreicht {foe} nicht."
    - "Ein Drudenfuß von {fighter} genügt gegen den Funken von {foe}."
    - "Der Fluch von {foe} prasselt an {fighter} ab wie Hagel auf Schiefer."
    - "{fighter} sagt Nein in der alten Sprache, und der Zauber von {foe} gehorcht."
  clash:
    - "{fighter} und {foe} zaubern zugleich, und die Sprüche fressen einander."
    - "Mitten zwischen {fighter} und {foe} wird der Boden zu Glas."
    - "Die Zauber von {fighter} und {foe} kreuzen sich. Es regnet kurz Frösche."
    - "Zwischen {fighter} und {foe} kreischt die Luft."
    - "Feuer von {fighter}, Frost von {foe}, und sehr viel Nebel."
    - "Die Flüche von {fighter} und {foe} verknoten sich zu einer Schleife."
  standoff:
    - "{fighter} und {foe} sind hervorragend gegen nichts geschützt."
    - "Die Luft summt zwischen {fighter} und {foe}, doch niemand zaubert."
    - "{fighter} und {foe} haben beide ein Wort hinter den Zähnen."
    - "Raureif wächst, während {fighter} auf den Spruch von {foe} wartet."
    - "Ein Falter besichtigt erst den Bann von {fighter}, dann den von {foe}."
    - "{fighter} glimmt argwöhnisch. {foe} glimmt zurück."
  idle_guard:
    - "{fighter} bannt sorgsam, dabei brächte {foe} keine Kerze zum Brennen."
    - "{fighter} fürchtet Blendwerk und lässt {foe} in Frieden."
    - "Von {foe} kommt kein Zauber, aber {fighter} wäre bereit."
  lull:
    - "Asche rieselt, und niemandem fällt ein Spruch ein."
    - "Die Magie hat Ebbe."
    - "Irgendwo knistert ein vergessener Funke vor sich hin."
  evade:
    - "{fighter} ist unvermittelt woanders."
    - "Ein Schwarm Motten, und {fighter} nimmt weiter hinten Gestalt an."
    - "{fighter} tritt in einen Schatten hinein und aus einem anderen heraus."
    - "{fighter} dreht sich quer zur Welt und schlüpft hindurch."
    - "Wo {fighter} war, klatscht die Luft zusammen."
    - "Lauter Trugbilder stieben davon, und eines davon ist {fighter}."
  failed_evade:
    - "{fighter} flackert und erscheint am selben Fleck."
    - "Nur der Schatten von {fighter} kommt davon."
    - "Eine prächtige Rauchwolke, und {fighter} steht noch darin."
    - "{fighter} wird unsichtbar, bis auf das meiste."
    - "Ein falscher Vokal, und {fighter} reist einen Fingerbreit."
    - "{fighter} öffnet eine Tür in der Luft. Sie ist zugemauert."
  miss:
    - "{fighter} vernichtet ein Nachbild von {foe} restlos."
    - "Der Zauber von {fighter} schnüffelt nach {foe} und gibt auf."
    - "{fighter} schmilzt den Fleck, den {foe} gerade verlassen hat."
    - "{fighter} zielt auf {foe} und verwandelt einen Busch in eine Gans."
    - "{foe} ist fort, und der Blitz von {fighter} reist weiter zum Horizont."
    - "{fighter} verflucht {foe}, doch {foe} ist unbekannt verzogen."
  out_of_reach:
    - "Der Zauber von {fighter} dröselt sich weit vor {foe} auf."
    - "{fighter} schleudert einen Fluch, doch {foe} ist außer Hörweite."
    - "Aus der Ferne findet {foe} den Zauber von {fighter} recht hübsch."
  wasted:
    - "{fighter} vollendet einen schönen Fluch, den {foe} nicht mehr braucht."
    - "{foe} ist aus dem Spiel, und {fighter} lässt den Zauber versickern."
    - "{fighter} hat Macht für {foe} gesammelt, und nun für niemanden."
  cut_short:
    - "Dem Spruch von {fighter} fehlt auf ewig das letzte Wort."
    - "Die Rune, die {fighter} gerade zeichnete, verblasst."
    - "Ungewirkt verrinnt die Magie von {fighter}."
  withdraw:
    - "Der Boden dehnt sich und trägt {fighter} außer Reichweite."
    - "In sicherer Ferne klopft {fighter} ein paar Glutnester aus."
    - "{fighter} zieht einen langen Nebelvorhang hinter sich zu."
    - "{fighter} tut einen Schritt wie in Siebenmeilenstiefeln."
    - "Ein gefälliger Wind setzt {fighter} am Rand des Kreises ab."
    - "{fighter} ist nur noch ein Irrlicht zwischen den Steinen."
  escape:
    - "{fighter} faltet sich zusammen wie ein Brief und ist fort."
    - "Ein Rabe flattert davon, und {fighter} ward nicht mehr gesehen."
    - "{fighter} malt eine Tür, geht hindurch und wischt sie weg."
  stagger:
    - "Zu viele Zauber auf einmal, und {fighter} lässt alle fallen."
    - "Die Macht staut sich, und {fighter} hustet Funken."
    - "Im Kopf von {fighter} wird jede Rune zu Gekritzel."
    - "Die Schutzzauber von {fighter} flackern und erlöschen."
    - "Der Zauber reißt sich los und wirbelt {fighter} im Kreis."
    - "Die Not ist groß: {fighter} wird die Geister nicht mehr los."
  fall:
    - "Das Leuchten erlischt, und {fighter} sinkt in sich zusammen."
    - "{fighter} kippt um und qualmt leise."
    - "Die Schwerkraft erinnert sich plötzlich an {fighter}."
    - "Die Runen stieben auseinander, und {fighter} fällt mitten hinein."
    - "{fighter} geht aus wie eine Kerze im Wind."
    - "Der letzte Zauber, der {fighter} aufrecht hielt, lässt los."
  beaten:
    - "Auf der Seite von {fighter} wird der Kreis dunkel. Das entscheidet."
    - "{fighter} ist gezeichnet und hat nach altem Recht verloren."
    - "Angesengt und ausgezaubert: {fighter} ist am Ende."
    - "Die Bannglocke läutet. {fighter} darf nicht mehr zaubern."
    - "Die Kerze von {fighter} erlischt, und mit ihr der Anspruch."
    - "Besiegt, doch in eigener Gestalt verlässt {fighter} den Kreis."
  face_many:
    - "{fighter} gabelt einen Zauber gegen {foes}."
    - "{fighter} webt die Namen von {foes} in einen einzigen Gesang."
    - "Die Magie von {fighter} reicht für {foes} zugleich."
  step_in:
    - "{fighter} wirft einen Bann über {ally} und zieht den Zauber von {foe} auf sich."
    - "{foe} zielt auf {ally}, doch die Magie biegt zu {fighter} ab."
    - "Ein Flimmern, und vor {foe} steht {fighter} statt {ally}."
  harry:
    - "Hinter {foe} wispert es mit der Stimme von {fighter}."
    - "{fighter} singt die Formel von {foe} mit, aber falsch."
    - "{fighter} hetzt einen Schwarm Irrlichter auf {foe}."
    - "Ein Kobold von {fighter} zupft unentwegt an {foe}."
    - "{fighter} zaubert Schritte dicht hinter {foe}."
    - "Es nieselt, und zwar nur auf {foe}. {fighter} summt."
  pressed:
    - "Der Bann von {fighter} knarrt an allen Ecken."
    - "So vielen Gesängen kann {fighter} nicht folgen."
    - "Um {fighter} wird fremde Magie dick wie Brei."
    - "Flüche umkreisen {fighter} wie Krähen den Galgen."
    - "{fighter} flickt einen Bann, und schon leckt der nächste."
    - "Die Luft um {fighter} wimmelt von Verwünschungen."
  skill:
    - "{fighter} spricht ein Wort aus dem verbotenen Regal: {skill}."
    - "Die Schatten beugen sich vor, denn {fighter} wirkt etwas Seltenes: {skill}."
    - "Bei {school} wagt das kaum jemand, {fighter} schon: {skill}."
  brutal:
    - "{fighter} fügt die Strophe an, die im Unterricht ausgelassen wird."
    - "Das Licht gerinnt, während {fighter} Macht sammelt."
    - "Der Schein um {fighter} nimmt eine hässliche Farbe an."
  rattle:
    - "Etwas flüstert den wahren Namen von {foe}."
    - "Der Schatten von {foe} rückt vorsichtig ab."
    - "In den Gesang von {foe} schleicht sich ein Stottern."
  steady:
    - "{fighter} lässt die überschüssige Macht in die Erde rinnen."
    - "Die Runen um {fighter} finden zurück auf ihre Bahn."
    - "{fighter} sagt das Hexeneinmaleins auf und wird ruhiger."
  daze:
    - "Grüne Flecken treiben durch die Visionen von {foe}."
    - "Das innere Auge von {foe} tränt heftig."
    - "Für {foe} sehen alle Vorzeichen gleich aus."
  stun:
    - "Frost bannt {foe} mitten in der Geste."
    - "Die Zeit geht ein Weilchen ohne {foe} weiter."
    - "{foe} gibt vorerst ein überzeugendes Standbild ab."
  poison:
    - "Eine kleine schwarze Rune schlägt in {foe} Wurzeln."
    - "{fighter} lässt einen Fluch zurück, und der hat Hunger."
    - "Tief in {foe} glimmt ein Rest des Zaubers weiter."
  poison_works:
    - "Der Fluch nimmt noch einen Bissen von {fighter}."
    - "Schwarze Schrift kriecht ein Stück weiter über {fighter}."
    - "{fighter} hustet ein Wölkchen fremder Magie aus."
  disarm:
    - "{foe} versucht es per {foe_weapon}, doch die Macht antwortet nicht."
    - "{fighter} setzt ein Siegel, und {foe} muss ohne {foe_weapon} zaubern."
    - "Wie ging das noch mit {foe_weapon}? {foe} hat es glatt vergessen."
  drain:
    - "Ein roter Faden löst sich von {foe}, und {fighter} wickelt ihn auf."
    - "{fighter} strahlt heller, während {foe} verblasst."
    - "{fighter} leiht sich etwas Leben von {foe}, auf Nimmerwiedersehen."
  armour:
    - "Runen schließen sich über {fighter} wie Drachenschuppen."
    - "Die Haut von {fighter} nimmt die Maserung von Granit an."
    - "Die Luft um {fighter} erstarrt zu Bernstein."
  focus:
    - "{fighter} öffnet das innere Auge und richtet es auf {foe}."
    - "Die Aura von {foe} ist für {fighter} jetzt Großdruck."
    - "{fighter} hört die Sprüche von {foe} schon ein wenig vorher."
  riposte:
    - "{fighter} schickt einen Schlag durch den missglückten Zauber zurück zu {foe}."
    - "Auf ein Wort von {fighter} beißen die Fetzen des Zaubers nach {foe}."
    - "Der Zauber von {foe} kommt heim, mit einem Stachel von {fighter} darin."

  runs_free:
    - "Kein Zauber sucht {fighter}, und die nächste Wand ist nur Nebel."
    - "Unbeobachtet faltet {fighter} einen Gang zusammen und steigt darüber."
    - "{fighter} zeichnet den nächsten Strich des Heimwegs."
    - "Nichts hindert {fighter} daran, plötzlich viel weiter weg zu sein."
    - "{fighter} geht von Schatten zu Schatten, ohne das Stück dazwischen."
    - "Die Luft um {fighter} wird dünn, und niemand verhindert es."
  slips_past:
    - "Der Zauber zerplatzt an einem Trugbild. {fighter} ist längst weiter."
    - "{fighter} ist Rauch, als es einschlägt, und der Wind steht günstig."
    - "{fighter} reitet auf der Druckwelle zur Pforte."
    - "Der Fluch schnappt dicht hinter {fighter} zu."
    - "{fighter} lässt ein Spiegelbild zum Treffen da und geht."
    - "Feuer läuft über den Boden, und {fighter} läuft schneller."
  clears_the_way:
    - "Wo {fighter} zuschlägt, franst der Bann über dem Ort aus."
    - "{fighter} brennt ein kurzes Stück Weg frei."
    - "Im blendenden Licht gewinnt {fighter} ein paar Schritte."
    - "Vor {fighter} liegt ein Siegel weniger."
    - "{fighter} reißt das Zaubernetz etwas weiter auf."
    - "{fighter} wirft einen Kamm hinter sich, und es wird ein Dickicht daraus."
  got_away:
    - "Hinter {fighters} schnappt das Portal zu."
    - "Von {fighters} bleibt nur ein Geruch nach Regen."
    - "Kein Spieglein an keiner Wand weiß etwas von {fighters}."
  run_down:
    - "Das halb offene Portal wird von {fighters} ausgeblasen."
    - "Jeder Pfad biegt sich zurück zu {fighters}."
    - "Der Kreis schließt sich, und gezogen wurde er von {fighters}."
  after_getaway:
    - "Wer entkommen ist, sagt, wohin der Ausweg wirklich geführt hat."
    - "Den Verfolgern bleibt ein Haar oder ein Faden. Sie sagen, was sich damit finden lässt."
    - "Wer entkommen ist, ist frei und nennt, was nicht mit durchs Portal kam."
  digs_in:
    - "Ungestört fügt {fighter} dem Kreis einen Ring hinzu."
    - "Kein Zauber kommt, und {fighter} spricht die nächste Strophe des Ritus."
    - "{fighter} entzündet noch eine Kerze, und sie bleibt an."
    - "In der Stille härtet der Bann von {fighter} aus wie Glas."
    - "{fighter} hat Zeit, die Kreide nachzuziehen."
    - "Nichts prüft {fighter}, und die Sterne wandern weiter."
  holds_firm:
    - "Der Zauber bricht sich an {fighter} wie Brandung am Riff."
    - "Der Bann von {fighter} klingt hell und hält."
    - "{fighter} leitet den Blitz ab und lässt kein Wort aus."
    - "Die Flammen ducken sich, doch {fighter} hält die Kerzen am Brennen."
    - "{fighter} verfüttert den Angriff an den Kreis."
    - "Zu Füßen von {fighter} verrutscht kein Körnchen Salz."
  buys_time:
    - "{fighter} verdirbt den nächsten Spruch, ehe er begonnen ist."
    - "Das Dunkel weicht einen Schritt vor {fighter} zurück."
    - "{fighter} gibt der Gegenseite etwas zum Löschen."
    - "Das bringt {fighter} ein paar Körner im Stundenglas."
    - "An {fighter} gerät die Belagerung aus dem Versmaß."
    - "{fighter} treibt die Kälte von der Schwelle."
  held_out:
    - "Das letzte Wort ist gesprochen, und der Kreis von {fighters} ist heil."
    - "Der Hahn kräht, und der Spuk lässt von {fighters} ab."
    - "Die Stunde schlägt, und nichts kann {fighters} mehr etwas anhaben."
  overrun:
    - "Vor {fighters} erlischt eine Kerze nach der anderen."
    - "Der Kreidekreis wird von {fighters} verwischt."
    - "Der Ritus stirbt in der letzten Strophe, durch die Hand von {fighters}."
  after_holding_out:
    - "Das Werk ist vollbracht. Wer standhielt, sagt, was es verändert hat."
    - "Die Angreifer weichen und nennen das Omen ihrer Rückkehr."
    - "Der Bann hat gehalten. Wer ihn hielt, sagt, was er dem Ort entzogen hat."

  blinds:
    - "{fighter} und {foe} vergraben je eine Rune und tun, als wäre nichts."
    - "{fighter} von {school} grüßt {foe}. Beide murmeln schon."
    - "Der Kreis schließt sich um {fighter}, {foe} und manch geheimen Pakt."
  rock_bid:
    - "Kiesel steigen auf und umkreisen {fighter}."
    - "{fighter} summt einen Ton, den das Urgestein kennt."
    - "{fighter} steht still, {weapon} gesenkt, und grauer Staub rieselt."
    - "{fighter} sagt etwas Langsames in der Sprache der Berge."
    - "Der Boden sackt unter dem jähen Gewicht von {fighter} ein."
    - "Tief unter {foe} dreht sich etwas Schweres im Schlaf um."
  paper_bid:
    - "In den Fußspuren von {fighter} drängt Grün empor."
    - "{fighter} verstreut Samen, wie aus Versehen."
    - "{fighter} zieht Kreise, {weapon} voran, und es duftet nach Heckenrosen."
    - "Der Schatten von {fighter} treibt Dornen."
    - "Eine Ranke interessiert sich für den Knöchel von {foe}."
    - "{fighter} flüstert den Wurzeln zu, es sei Frühling."
  scissors_bid:
    - "Von den Worten von {fighter} kräuselt sich Rauch."
    - "Die Luft flirrt vor Hitze um {fighter} samt {weapon}."
    - "{fighter} betrachtet {foe}, wie man Reisig betrachtet."
    - "Rings um {fighter} verdampft der Tau."
    - "{fighter} ruft das Feuer beim Kosenamen."
    - "Ein Glutfunke erwacht und umtanzt {fighter}."
  split_bid:
    - "{fighter} singt von {shape} und malt das Zeichen für {other_shape}."
    - "Um {fighter} kreisen die Runen für {shape} und {other_shape}."
    - "{fighter} verflicht {shape} mit {other_shape}."
    - "Auf den Ruf von {fighter} regen sich {shape} und {other_shape}."
    - "Der Schatten von {fighter} ist halb {shape}, halb {other_shape}."
    - "{fighter} macht {shape} und {other_shape} dieselben Versprechungen."
  fold:
    - "{fighter} misstraut den Zeichen und trennt den Zauber wieder auf."
    - "{fighter} bricht den Gesang ab, und gutes Mana verdunstet."
    - "{fighter} schickt die Elemente heim und entschuldigt sich."
    - "{fighter} schmeckt die Magie von {foe} in der Luft und lässt es bleiben."
    - "Falscher Mond. {fighter} lässt den Zauber ausgehen."
    - "In die Ecke, Besen: {fighter} nimmt den Spruch zurück."
  throw:
    - "Die Gesänge enden: {shape} von {fighter}, {foe_shape} von {foe}."
    - "{fighter} entfesselt {shape}, und {foe} beschwört {foe_shape}."
    - "Die Luft reißt auf: {shape} bei {fighter}, {foe_shape} bei {foe}."
    - "„{shape}!“, ruft {fighter}. „{foe_shape}!“, ruft {foe}."
    - "Dem Ruf von {fighter} folgt {shape}, dem von {foe} folgt {foe_shape}."
    - "Die Runen lodern auf, {shape} für {fighter} und {foe_shape} für {foe}."
  last_throw:
    - "Der Kreis birst. {fighter} ruft {shape}, {foe} ruft {foe_shape}."
    - "Fremde Sterne sehen das Ende: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "Ein Zauber noch: {shape} von {fighter}, {foe_shape} von {foe}."
  rock_wins:
    - "{fighter} lässt einen Berghang auf das Feuer von {foe} fallen."
    - "Die Glut von {foe} wärmt nur den Findling, den {fighter} geschickt hat."
    - "Auf ein Wort von {fighter} regnet es Kies, und das Feuer von {foe} erstickt."
    - "Granit brennt nicht, wie {fighter} an {foe} vorführt."
    - "{fighter} sperrt die Flamme von {foe} in eine Gruft aus Schiefer."
    - "{foe} schickt ein Höllenfeuer. {fighter} legt den Deckel darauf."
  paper_wins:
    - "Die Wurzeln von {fighter} finden den Riss im Granit von {foe}."
    - "{foe} baut einen Turm, und {fighter} macht ein Dornröschenschloss daraus."
    - "Die Brombeeren von {fighter} sprengen den Fels von {foe} im Nu."
    - "{fighter} lässt Efeu quellen, und die Mauer von {foe} zerbröckelt."
    - "Der Felsblock von {foe} rollt in die Hecke von {fighter} und bleibt dort."
    - "Aus dem Stein von {foe} brechen Rosen, und jeder Dorn gehorcht {fighter}."
  scissors_wins:
    - "{foe} zieht ein Dickicht hoch, und {fighter} dankt für das Brennholz."
    - "Das Feuer von {fighter} läuft die Ranken entlang bis zu {foe}."
    - "Die Dornen von {foe} erreichen {fighter} als warme Asche."
    - "Ein Funke von {fighter}, und {foe} steht in einer brennenden Hecke."
    - "Die Ranken von {foe} bäumen sich auf, und {fighter} macht Fackeln daraus."
    - "{fighter} bringt dem Garten von {foe} erst die Dürre, dann den Brand."
  stake_wins:
    - "Beide rufen {shape}, doch das Element gehorcht {fighter} und nicht {foe}."
    - "Der Zauber von {fighter} verschlingt den von {foe} und hat noch Hunger."
    - "{foe} kennt den Zauber, doch {fighter} hat ihn besser gefüttert."
    - "{fighter} spricht das Wort lauter, und der Zauber von {foe} läuft über."
    - "Derselbe Spruch, doch {fighter} kennt eine Strophe mehr als {foe}."
    - "{foe} bittet {shape} um Hilfe. {fighter} hat im Voraus bezahlt."
  tie:
    - "Von beiden Seiten gerufen, gehorcht {shape} niemandem."
    - "Die Zauber heben sich auf, mit dem Geräusch eines Korkens."
    - "{fighter} und {foe} haben offenbar dasselbe Grimoire gelesen."
  final_blow:
    - "Mit {shape} bricht {fighter} den letzten Bann von {foe}."
    - "{fighter} bezwingt {foe}. Im Nachbartal hält man es für das Morgenrot."
    - "Auf ein Wort von {fighter} erlöschen alle Schutzzauber um {foe}."
    - "{fighter} weiß, wie {foe} wirklich heißt, und spricht es aus."
    - "Der ganze Kreis wendet sich gegen {foe}, mit {fighter} als Nabe."
    - "{foe} hat keinen Gegenzauber mehr, und {fighter} klappt das Buch zu."
  spent:
    - "Die Worte sind nur noch Worte, und {fighter} sinkt hin."
    - "Ein letzter Funke tropft zu Boden, und {fighter} folgt ihm."
    - "Ohne Mana fällt {fighter} zusammen wie eine leere Robe."
    - "{fighter} ruft noch einmal, und nur der Erdboden antwortet."
    - "Die Magie fordert ihren Lohn, und {fighter} bricht zusammen."
    - "Bis auf den Docht heruntergebrannt, flackert {fighter} und fällt."
  both_spent:
    - "{fighter} und {foe} liegen im selben Krater, ohne einen Funken."
    - "Die Lichter von {fighter} und {foe} erlöschen im selben Hauch."
    - "{fighter} und {foe} liegen flach und können nur noch gewöhnlich fluchen."
