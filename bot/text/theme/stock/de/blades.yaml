name: blades
language: de
about: Stahl, Beinarbeit und kaltes Blut, von der Hintergasse bis zum Turnierplatz.
bodily_harm: true

words:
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
  rock: Parade
  paper: Finte
  scissors: Stoß
  fold: Passen
  tokens: Kraft
  exchange: Gang
  and: und
  clean_win: Ein glatter Sieg
  costly_win: Teuer erkauft
  narrow_win: Ein knapper Sieg

icons:
  light: 🗡️
  heavy: 🔨
  defend: 🛡️
  counter: ↩️
  evade: 💨
  clash: ⚔️

weapons:
  unarmed: Faust
  bare hands: Faust
  fists: Faust

schools:
  - den Marxbrüdern
  - der Stadtwache
  - den Landsknechten
  - den Turnierreitern
  - den Hafenbanden
  - der Grenzwacht
  - der Palastgarde
  - den Federfechtern
  - der Karawanenwache
  - den Bergsippen
  - den Freibeutern
  - den fahrenden Gauklern

lines:
  opening:
    - "Der Worte sind genug gewechselt: {fighters} gegen {foes}."
    - "Der Handschuh liegt im Staub, zwischen {fighters} und {foes}."
    - "Im Morgengrauen, hinter dem Kloster: {fighters} gegen {foes}."
    - "Keine Abbitte von {fighters}, keine von {foes}. So sei es."
    - "Die Menge weicht zurück und schließt einen Ring um {fighters} und {foes}."
    - "Fackelschein, nasses Pflaster, und {fighters} gegen {foes}."
  arrival:
    - "Eilige Schritte, und {fighter} steckt mitten im Getümmel."
    - "Das Blatt wendet sich: {fighter} ist da."
    - "{fighter} drängt sich durch die Gaffer, {weapon} voran."
  removal:
    - "{fighter} hat mit diesem Streit nichts mehr zu schaffen."
    - "Das Gefecht geht ohne {fighter} weiter."
    - "Für {fighter} ist hier Schluss."
  yield:
    - "{fighter} bittet um Pardon."
    - "Genug. {fighter} gibt den Kampf verloren."
    - "{fighter} tritt zurück und räumt das Feld."
    - "Die Ehre oder die Haut? {fighter} wählt die Haut."
    - "Zähneknirschend ergibt sich {fighter}."
    - "{fighter} sieht das Ende kommen und beugt das Knie."
  out_of_time:
    - "{fighter} zaudert, bis es zu spät ist."
    - "Der Augenblick kommt, und {fighter} lässt ihn verstreichen."
    - "Der Herold ruft {fighter} vergebens auf."
  rout:
    - "Das bricht {fighters} den Mut."
    - "Für {fighters} gibt es nichts mehr zu verfechten."
    - "Ein Blick auf den Verlust genügt {fighters}."
  victory:
    - "{fighter} atmet tief aus. Das Feld ist gewonnen."
    - "Es ist vorbei, und der Sieg gehört {fighter}."
    - "{fighter} grüßt in die Runde. Der Ehre ist Genüge getan."
    - "Niemand macht {fighter} den Platz mehr streitig."
    - "Bis zum Abend weiß die ganze Stadt, dass {fighter} gesiegt hat."
    - "Was {fighter} bei {school} gelernt hat, reicht zum Sieg."
  group_victory:
    - "{fighters} suchen den nächsten Feind und finden keinen."
    - "Als der Staub sich legt, behaupten {fighters} das Feld."
    - "{fighters} zählen die Schrammen und teilen den Ruhm."
  no_winner:
    - "Heute wird nichts entschieden."
    - "Der Lärm verhallt, der Zwist bleibt."
    - "Von diesem Gefecht singt kein Spielmann."
  after_clean_win:
    - "Wer siegt, nimmt den Preis. Wer verliert, nennt obendrein ein Zugeständnis."
    - "Wer siegt, setzt sich durch und darf noch eine Forderung stellen."
    - "Wer siegt, bestimmt, was die Gegenseite schwören muss."
  after_costly_win:
    - "Wer siegt, nimmt den Preis und nennt eine Wunde oder einen Verlust, der bleibt."
    - "Wer siegt, erzählt, was dafür zu Bruch ging oder geopfert wurde."
    - "Wer siegt, nimmt den Preis und sagt, wer vom vergossenen Blut erfährt."
  after_narrow_win:
    - "Wer siegt, nimmt den Preis. Wer verliert, darf aber eine Sache behalten."
    - "Der Sieg hing am seidenen Faden: Wer verliert, stellt eine Bedingung."
    - "Wer siegt, muss der Gegenseite eine kleine Bitte gewähren."
  after_win:
    - "Wer siegt, nimmt den Preis. Wer verliert, sagt, was die Niederlage kostet."
    - "Wer siegt, setzt sich durch. Die Gegenseite erzählt, wie sie es trägt."
    - "Das Feld gehört der Siegerseite. Wer verliert, sagt, was nun aufzugeben ist."

  read:
    - "{fighter} sieht es kommen."
    - "Ein Zucken der Schulter verrät {fighter} alles."
    - "{fighter} schaut, wartet und weiß Bescheid."
    - "Ein Blick zu viel, und {fighter} kennt den Plan."
    - "Diesen Kniff hat {fighter} schon bei {school} gesehen."
    - "Jedes Gefecht hat einen Takt, und {fighter} hört den nächsten Schlag."
  rethink:
    - "{fighter} ändert mitten im Schritt den Plan."
    - "Im letzten Augenblick besinnt sich {fighter} anders."
    - "{fighter} wechselt den Stand und versucht etwas Neues."
    - "Nein, so nicht. {fighter} weiß eine bessere Antwort."
    - "{fighter} fängt das eine an und führt das andere aus."
    - "Gewarnt lässt {fighter} den ersten Einfall fallen."
  light_hit:
    - "{fighter} ist heran und wieder fort, ehe {foe} antworten kann."
    - "{fighter} trifft {foe} blitzschnell, {weapon} voran."
    - "{foe} wartet auf den großen Hieb. {fighter} setzt einen kleinen."
    - "Zu spät merkt {foe}, wie flink {fighter} ist."
    - "Kein Ausholen, keine Warnung: {fighter} trifft {foe} aus dem Stand."
    - "{foe} stellt eine Falle, doch {fighter} trifft, ehe sie zuschnappt."
  heavy_hit:
    - "{foe} stemmt sich dagegen, doch {fighter} fegt die Deckung beiseite."
    - "Mit {weapon} und Gewalt bricht {fighter} die Abwehr von {foe}."
    - "{fighter} stürmt durch die Deckung von {foe}, {weapon} voran."
    - "{fighter} legt alles in den Angriff, und {foe} hält nicht stand."
    - "Die Deckung ist gut. {fighter} schlägt hindurch und trifft {foe}."
    - "{foe} weicht nicht und bekommt den Hieb von {fighter} voll ab."
  counter_hit:
    - "{fighter} lässt {foe} kommen und antwortet mit {weapon} und kaltem Blut."
    - "{foe} holt zu weit aus, und {fighter} stößt in die Blöße."
    - "{foe} stürmt an. {fighter} wartet schon, {weapon} voran, und trifft."
    - "{fighter} unterläuft den großen Hieb und lässt {foe} dafür büßen."
    - "Darauf hat {fighter} gewartet. {foe} bekommt die Quittung."
    - "{foe} schlägt mit Macht daneben. {fighter} schlägt nicht daneben."
  glancing_hit:
    - "{fighter} erwischt {foe} noch im Wegdrehen."
    - "{fighter} erreicht {foe} gerade noch, mit {weapon} und langem Arm."
    - "{fighter} setzt nach, {weapon} voran, und streift {foe}."
    - "{foe} ist fast in Sicherheit, da trifft {fighter} doch noch."
    - "Kein sauberer Treffer von {fighter}, aber {foe} zuckt zusammen."
    - "{foe} windet sich und kommt mit einem Kratzer von {fighter} davon."
  open_hit:
    - "{fighter} sucht sich die Stelle aus und trifft. {foe} kann nur zusehen."
    - "{foe} steht ohne Deckung da, und {fighter} trifft ins Volle."
    - "{foe} taumelt noch und sieht den Hieb von {fighter} nicht kommen."
    - "In aller Ruhe setzt {fighter} den Treffer gegen {foe}."
    - "Ehe {foe} sich fängt, schlägt {fighter} zu, {weapon} voran."
    - "Ritterlich wäre es, auf {foe} zu warten. {fighter} schlägt zu."
  blindside:
    - "{foe} schaut woandershin, und {fighter} nutzt es aus."
    - "{fighter} fällt {foe} in die Flanke, {weapon} voran."
    - "{fighter} trifft {foe} von der Seite."
    - "{foe} hat {fighter} vergessen und wird schmerzhaft erinnert."
    - "{foe} hat alle Hände voll zu tun, und {fighter} schlägt zu."
    - "Der Hieb, der {foe} trifft, kommt von hinten und von {fighter}."
  harmless_hit:
    - "{fighter} landet einen Treffer, den {foe} kaum spürt."
    - "{fighter} kommt durch, doch {foe} zuckt nur die Achseln."
    - "Touché! {fighter} berührt {foe}, mehr aber auch nicht."
  block:
    - "{foe} schnellt vor, doch {fighter} ist schon zur Stelle."
    - "{foe} sucht eine Blöße, und {fighter} gibt sich keine."
    - "{fighter} lenkt den Angriff von {foe} zur Seite."
    - "{fighter} pariert, und {foe} ringt ums Gleichgewicht."
    - "Flink, aber nicht flink genug: {fighter} weist {foe} ab."
    - "Terz, Quart, wieder Terz. {fighter} lässt {foe} nicht durch."
  clash:
    - "{fighter} und {foe} schlagen im selben Atemzug zu."
    - "{fighter} und {foe} verkeilen sich, ringen und lösen sich."
    - "Hieb trifft auf Hieb, und weder {fighter} noch {foe} weicht."
    - "{fighter} greift an, {foe} greift an, und beides verpufft."
    - "Ein wilder Wirbel, doch {fighter} und {foe} bleiben unversehrt."
    - "Zwischen {fighter} und {foe} stiebt der Staub, aber nichts sitzt."
  standoff:
    - "{fighter} und {foe} umkreisen einander und lauern."
    - "{fighter} bietet eine Blöße an. {foe} lehnt dankend ab."
    - "Lange rührt sich weder {fighter} noch {foe}."
    - "{fighter} mustert {foe}, und {foe} mustert zurück."
    - "{fighter} tritt nach links, {foe} nach rechts. Das ist alles."
    - "Jemand ruft {fighter} und {foe} zu, es werde bald dunkel."
  idle_guard:
    - "{fighter} erwartet einen Hieb, zu dem {foe} gar nicht fähig ist."
    - "{fighter} bleibt auf der Hut und lässt {foe} in Ruhe."
    - "{fighter} wittert eine List von {foe} und wartet ab."
  lull:
    - "Eine Weile hört man nur Keuchen."
    - "Alle Arme sind schwer wie Blei."
    - "Das Gefecht wankt und steht still."
  evade:
    - "{fighter} springt behände beiseite."
    - "{fighter} dreht sich geschmeidig weg."
    - "{fighter} lässt sich fallen und rollt ab."
    - "Ein rascher Seitschritt, und {fighter} hat Luft."
    - "{fighter} wirbelt hinter eine Säule."
    - "Mit einem Satz ist {fighter} auf dem Brunnenrand."
  failed_evade:
    - "{fighter} will sich lösen und rutscht aus."
    - "{fighter} ist einen Hauch zu langsam."
    - "{fighter} sucht Raum und findet keinen."
    - "Ein loser Pflasterstein verdirbt {fighter} den Sprung."
    - "{fighter} weicht zurück, geradewegs gegen eine Mauer."
    - "Der Seitschritt täuscht niemanden. {fighter} bleibt in Reichweite."
  miss:
    - "{fighter} trifft die Stelle, an der {foe} eben noch stand."
    - "{fighter} setzt {foe} nach und findet nur Luft."
    - "{foe} ist fort, und {fighter} schlägt eine Kerbe in den Pfosten."
    - "Einen Wimpernschlag früher, und {fighter} hätte {foe} erwischt."
    - "{fighter} verfehlt {foe} um die Breite eines Talers."
    - "Gut gezielt, doch {foe} hat nicht auf {fighter} gewartet."
  out_of_reach:
    - "{fighter} kommt nicht rechtzeitig an {foe} heran."
    - "{fighter} greift an, doch {foe} steht zu weit weg."
    - "Zwischen {fighter} und {foe} liegt zu viel Pflaster."
  wasted:
    - "{fighter} wendet sich {foe} zu und findet die Arbeit getan."
    - "{fighter} hält den Hieb zurück, der {foe} galt."
    - "Für {foe} kommt {fighter} einen Augenblick zu spät."
  cut_short:
    - "Der Hieb von {fighter} fällt nicht mehr."
    - "Was {fighter} auch vorhatte, es bleibt ungetan."
    - "Nur ein Herzschlag hat {fighter} zum Angriff gefehlt."
  withdraw:
    - "{fighter} gewinnt Abstand und Atem."
    - "Hinter {fighter} liegt jetzt freies Feld."
    - "{fighter} weicht zurück, außer Reichweite."
    - "Schritt um Schritt löst sich {fighter} aus dem Gefecht."
    - "{fighter} verschnauft hinter einem Heukarren."
    - "Vom Rand des Platzes schielt {fighter} zur Landstraße."
  escape:
    - "{fighter} macht kehrt und gibt Fersengeld."
    - "{fighter} ist über die Mauer, auf und davon."
    - "Von {fighter} bleibt nur ferner Hufschlag."
  stagger:
    - "Es wird zu viel, und {fighter} taumelt."
    - "Die Deckung von {fighter} zerfällt."
    - "{fighter} stolpert und ringt nach Luft."
    - "Zu lange, zu hart bedrängt: {fighter} wankt."
    - "{fighter} verliert erst den Takt, dann den Tritt."
    - "Der Boden schwankt, und {fighter} steht völlig offen."
  fall:
    - "{fighter} geht zu Boden und bleibt liegen."
    - "{fighter} tut noch einen Schritt und stürzt."
    - "{fighter} schwankt und schlägt der Länge nach hin."
    - "Mit einem Mal weicht alle Kraft aus {fighter}."
    - "Das ist mehr, als {fighter} erträgt. Die Knie geben nach."
    - "Staub wirbelt auf, wo {fighter} niedersinkt."
  beaten:
    - "Mit diesem Treffer ist die Sache für {fighter} verloren."
    - "{fighter} steht noch, ist aber geschlagen."
    - "{fighter} besieht den Schaden und fügt sich."
    - "Halt! Nach der Abmachung ist {fighter} besiegt."
    - "Die Sekundanten treten dazwischen. {fighter} scheidet aus."
    - "{fighter} würde weiterfechten, doch es ist entschieden."
  face_many:
    - "{fighter} nimmt es mit {foes} zugleich auf."
    - "{fighter} fährt herum und bietet {foes} die Stirn."
    - "Ein einziger großer Schwung von {fighter} gilt {foes}."
  step_in:
    - "{fighter} tritt zwischen {foe} und {ally}."
    - "{foe} geht auf {ally} los, doch {fighter} steht im Weg."
    - "{fighter} schiebt {ally} beiseite und stellt sich {foe}."
  harry:
    - "{fighter} plänkelt an der Flanke von {foe}."
    - "{fighter} rückt {foe} auf den Leib, findet aber keine Lücke."
    - "{fighter} zwingt {foe} zu ständigen Seitenblicken."
    - "Mit Finte um Finte zermürbt {fighter} die Geduld von {foe}."
    - "{foe} muss auch noch auf {fighter} im Rücken achten."
    - "{fighter} tritt Sand nach {foe} und tänzelt zurück."
  pressed:
    - "{fighter} ist umstellt."
    - "{fighter} kann nicht alle Seiten im Auge behalten."
    - "Der Ring um {fighter} zieht sich zu."
    - "Wohin {fighter} sich auch dreht, immer steht jemand im Rücken."
    - "Viel Feind, viel Ehr, und wenig Platz für {fighter}."
    - "Man lässt {fighter} weder Raum noch Rast."
  skill:
    - "Dafür hat {fighter} bei {school} geschwitzt: {skill}."
    - "Dann zeigt {fighter}, was {foe} noch nicht kennt: {skill}."
    - "Das ist die Handschrift von {fighter}: {skill}."
  brutal:
    - "{fighter} kennt keine Schonung mehr."
    - "Dieser Hieb soll wehtun. Dafür sorgt {fighter}."
    - "In den Augen von {fighter} steht blanker Grimm."
  rattle:
    - "{foe} zuckt zusammen, und {fighter} sieht es."
    - "Das fährt {foe} in die Glieder."
    - "Das hat {foe} ganz und gar nicht gefallen."
  steady:
    - "{fighter} findet in den Takt zurück."
    - "Der Atem von {fighter} geht wieder ruhig."
    - "{fighter} lockert die Schultern und steht sicherer."
  daze:
    - "Einen Moment lang sieht {foe} alles doppelt."
    - "{foe} blinzelt und verliert {fighter} aus dem Blick."
    - "Der Platz verschwimmt vor den Augen von {foe}."
  stun:
    - "Vor den Augen von {foe} wird es schwarz."
    - "Die Glieder versagen {foe} den Dienst."
    - "{foe} steht da wie vom Donner gerührt."
  poison:
    - "Die Wunde ist klein, doch {foe} spürt sie brennen."
    - "Von der Schramme aus kriecht Kälte durch {foe}."
    - "{fighter} hinterlässt {foe} ein Andenken, das schwären wird."
  poison_works:
    - "Das Gift kriecht weiter durch die Adern von {fighter}."
    - "Die Wunde von {fighter} pocht und färbt sich dunkel."
    - "{fighter} fröstelt und wird schwächer."
  disarm:
    - "Eine Drehung von {fighter}, und {foe} steht ohne {foe_weapon} da."
    - "Dank {fighter} muss {foe} vorerst ohne {foe_weapon} auskommen."
    - "Eben noch mit {foe_weapon}, jetzt ohne: {foe} flucht."
  drain:
    - "{fighter} schöpft Kraft aus dem Treffer."
    - "Was {foe} verliert, saugt {fighter} auf."
    - "{foe} erbleicht, und {fighter} bekommt wieder Farbe."
  armour:
    - "{fighter} duckt sich tief hinter die Deckung."
    - "{fighter} kehrt {foe} die besser geschützte Seite zu."
    - "{fighter} wappnet sich für den nächsten Hieb."
  focus:
    - "{fighter} hat jetzt bei {foe} Maß genommen."
    - "{fighter} lässt {foe} nicht mehr aus den Augen."
    - "Für {fighter} läuft plötzlich alles langsamer."
  riposte:
    - "{fighter} antwortet sofort, und {foe} spürt es."
    - "{fighter} gibt {foe} einen Denkzettel mit."
    - "{foe} wagt sich zu weit vor, und {fighter} zahlt es heim."

  runs_free:
    - "Niemand versperrt den Weg, und {fighter} rennt los."
    - "{fighter} entdeckt eine unbewachte Lücke und nutzt sie."
    - "Kein Angriff kommt, und {fighter} gewinnt eine Gassenlänge."
    - "{fighter} ist über das Mäuerchen, ehe sich jemand umdreht."
    - "Einen Herzschlag lang unbeachtet, stürmt {fighter} davon."
    - "{fighter} erreicht unbehelligt den nächsten Torbogen."
  slips_past:
    - "{fighter} taucht unter dem Hieb durch und läuft weiter."
    - "Der Angriff erwischt nur den Mantel. {fighter} ist schon vorbei."
    - "{fighter} schlägt einen Haken, und der Stoß geht ins Leere."
    - "Hinter {fighter} splittert ein Türpfosten."
    - "{fighter} springt über den Hieb hinweg und die Treppe hinab."
    - "Eine Drehung, und {fighter} hat den Angriff im Rücken und freie Bahn."
  clears_the_way:
    - "{fighter} ertrotzt sich ein Stück Weg."
    - "Das bringt {fighter} dem Ausgang eine Elle näher."
    - "Während der Feind sich sammelt, rückt {fighter} ab."
    - "{fighter} schafft sich Platz und nutzt ihn."
    - "Eine Bresche tut sich auf, und {fighter} hat sie geschlagen."
    - "{fighter} ficht sich einen Schritt näher ans Tor."
  got_away:
    - "Die Schritte von {fighters} verhallen, die Gasse ist leer."
    - "Hinter {fighters} rasselt das Fallgitter herab."
    - "Von {fighters} bleibt nur ein Fetzen Mantel an einem Nagel."
  run_down:
    - "Die Jagd endet in einer Sackgasse, und an {fighters} führt nichts vorbei."
    - "Der Weg ist zu Ende, der Rückweg von {fighters} versperrt."
    - "Die letzte Pforte ist zu, und der Schlüssel liegt bei {fighters}."
  after_getaway:
    - "Wer entkommen ist, behält das Gepäck und nennt, was zurückbleiben musste."
    - "Die Verfolger sind vorerst abgehängt. Sie sagen, welche Spur ihnen bleibt."
    - "Wer entkommen ist, nennt den Unterschlupf und wer ihn kennt."
  digs_in:
    - "Niemand kommt, und {fighter} zerrt einen Karren quer über den Weg."
    - "{fighter} nutzt die Ruhe und sucht festeren Stand."
    - "Unbehelligt treibt {fighter} den Keil tiefer unter die Tür."
    - "{fighter} wartet in sicherer Deckung, und die Zeit verrinnt."
    - "Niemand fordert {fighter}. Auch das ist gewonnene Zeit."
    - "{fighter} steht bereit. Irgendwo schlägt eine Turmuhr."
  holds_firm:
    - "{fighter} fängt den Hieb ab und weicht keinen Fußbreit."
    - "Es kracht, und {fighter} steht noch immer im Tor."
    - "Der Ansturm bricht sich an {fighter}."
    - "{fighter} pariert, ohne einen Fuß zu rühren."
    - "Bis hierher und nicht weiter, sagt die Deckung von {fighter}."
    - "{fighter} wirft den Angriff die Stufen hinab."
  buys_time:
    - "{fighter} gibt dem Feind zu denken, und Denken dauert."
    - "Vor {fighter} lässt das Gedränge einen Atemzug lang nach."
    - "{fighter} erobert eine Elle Boden zurück."
    - "Das kostet den Feind Zeit, und mehr wollte {fighter} nicht."
    - "{fighter} drängt das Gefecht von der Schwelle."
    - "Wer als Nächstes auf {fighter} losgeht, hat es weniger eilig."
  held_out:
    - "Endlich ein Hornsignal, und der Platz gehört noch immer {fighters}."
    - "Der Angriff ebbt vor {fighters} ab."
    - "Der Morgen graut, und niemand hat {fighters} vom Fleck bewegt."
  overrun:
    - "Die Barrikade bricht vor {fighters} zusammen."
    - "Das Tor gehört jetzt {fighters}."
    - "Der Entsatz kommt zu spät, um {fighters} aufzuhalten."
  after_holding_out:
    - "Das Bewachte ist sicher. Wer standhielt, sagt, wer nun eintrifft und was dort wartet."
    - "Die Angreifer ziehen ab und sagen, was sie als Nächstes versuchen."
    - "Der Platz ist gehalten. Wer standhielt, nennt, was dabei in Trümmer ging."

  blinds:
    - "{fighter} und {foe} nehmen Aufstellung und verraten nichts."
    - "{fighter} grüßt, {foe} erwidert den Gruß. Beide haben einen Plan."
    - "{fighter} schreitet den Platz ab. {foe} wartet."
  rock_bid:
    - "{fighter} schließt jede Blöße und lädt zum Angriff ein."
    - "{fighter} richtet sich hinter enger Deckung ein."
    - "{fighter} steht da wie ein verriegeltes Burgtor."
    - "{fighter} geht in die Hut, {weapon} dicht am Leib."
    - "{fighter} gibt ein wenig nach und wartet auf den Ansturm."
    - "Komm doch, sagt die ganze Haltung von {fighter}."
  paper_bid:
    - "{fighter} blickt nach oben und geht in die Knie."
    - "{fighter} stampft auf, um zu sehen, was {foe} tut."
    - "{fighter} zeigt eine Blöße, die etwas zu groß ist."
    - "{fighter} setzt zum Hieb an und lässt ihn zerfließen."
    - "{fighter} pendelt hin und her und verspricht nichts."
    - "{fighter} malt Schnörkel in die Luft, {weapon} voran. Ernst gemeint?"
  scissors_bid:
    - "{fighter} schiebt sich einen Zoll vor, dann noch einen."
    - "{fighter} misst den Abstand mit einem Blick."
    - "{fighter} nimmt {foe} aufs Korn, {weapon} voran."
    - "{fighter} spannt sich wie eine Feder."
    - "{fighter} lehnt sich vor, ganz Angriff und ohne Deckung."
    - "{fighter} sucht den kürzesten Weg zu {foe}."
  split_bid:
    - "{fighter} schwankt zwischen {shape} und {other_shape}."
    - "{fighter} kreist und hält sich beide Wege offen."
    - "Bei {fighter} sieht es nach {shape} aus. Oder nach {other_shape}?"
    - "{fighter} wechselt die Auslage und wechselt zurück."
    - "Die Augen von {fighter} sagen {shape}, die Füße sagen {other_shape}."
    - "{fighter} deutet erst {shape} an, dann {other_shape}."
  fold:
    - "{fighter} traut der Sache nicht und gibt Boden preis."
    - "{fighter} bricht ab und überlässt {foe} die Mitte."
    - "{fighter} tritt aus der Mensur."
    - "Diesmal nicht. {fighter} weicht vor {foe} zurück."
    - "{fighter} wittert eine Falle und lässt die Gelegenheit ziehen."
    - "Lieber Boden verlieren als Blut: {fighter} setzt sich ab."
  throw:
    - "Beide gehen vor: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "{fighter} wählt {shape}, und im selben Moment kommt {foe} mit {foe_shape}."
    - "Sohlen scharren, und {shape} von {fighter} trifft auf {foe_shape} von {foe}."
    - "Jetzt! Von {fighter} kommt {shape}, von {foe} {foe_shape}."
    - "{fighter} setzt auf {shape}. {foe} hält mit {foe_shape} dagegen."
    - "Das Lauern hat ein Ende: {shape} bei {fighter}, {foe_shape} bei {foe}."
  last_throw:
    - "Der letzte Gang: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "{fighter} setzt alles auf {shape}, {foe} alles auf {foe_shape}."
    - "Totenstille. Dann trifft {shape} von {fighter} auf {foe_shape} von {foe}."
  rock_wins:
    - "{foe} fällt aus, {fighter} wischt den Stoß beiseite und schlägt zurück."
    - "{foe} rennt gegen eine verschlossene Tür, und dahinter steht {fighter}."
    - "{fighter} lenkt den Stoß von {foe} ab und rückt nach, {weapon} voran."
    - "{foe} kommt schnell und gerade, doch {fighter} ist bereit."
    - "Eine knappe Parade von {fighter}, und {foe} steht offen."
    - "Der Stoß von {foe} gleitet ab. Die Antwort von {fighter} sitzt."
  paper_wins:
    - "{foe} schluckt den Köder, und {fighter} nutzt die Blöße."
    - "{foe} pariert die Luft, und {fighter} setzt den wahren Hieb."
    - "{fighter} lockt die Deckung von {foe} nach oben und trifft unten."
    - "Es war gelogen, und {foe} hat es geglaubt. {fighter} trifft."
    - "{foe} deckt links, also kommt {fighter} von rechts, {weapon} voran."
    - "{fighter} wartet die Parade von {foe} ab und schlägt dann zu."
  scissors_wins:
    - "{foe} künstelt noch, da ist {fighter} schon heran."
    - "Eine gerade Linie von {fighter} beendet alle Kreise von {foe}."
    - "{fighter} pfeift auf die Schnörkel von {foe} und stößt zu."
    - "{foe} tut nur so. {fighter} macht Ernst."
    - "Mitten in die Finte von {foe} fährt {fighter}, {weapon} voran."
    - "Keine List, nur Tempo: {fighter} trifft {foe}."
  stake_wins:
    - "Derselbe Streich, doch {fighter} hat länger geübt als {foe}."
    - "Es steht {shape} gegen {shape}, und {foe} muss {fighter} weichen."
    - "{foe} hält mit, bis {fighter} den Druck erhöht."
    - "{fighter} ist um Haaresbreite schneller als {foe}."
    - "{foe} macht nichts falsch, doch {fighter} legt mehr hinein."
    - "Beide hatten denselben Einfall, und {fighter} lässt {foe} dafür büßen."
  tie:
    - "Hier {shape}, dort {shape}, und niemand gewinnt einen Zoll."
    - "{fighter} und {foe} trennen sich unverrichteter Dinge."
    - "{fighter} und {foe} fechten wie vor dem Spiegel."
  final_blow:
    - "Diesmal hält {fighter} nicht inne, und {foe} hat keine Antwort."
    - "{fighter} setzt nach, {weapon} voran, und um {foe} ist es geschehen."
    - "{fighter} hat {foe} seit dem Gruß genau hierhin gelockt."
    - "{foe} sieht den letzten Streich von {fighter} kommen. Es hilft nichts."
    - "Nur eine Blöße noch braucht {fighter}, und {foe} gibt sie."
    - "Mit {shape} und Schwung beendet {fighter} den Streit mit {foe}."
  spent:
    - "{fighter} hat nichts mehr zu geben und sinkt vor {foe} nieder."
    - "{fighter} will noch einmal in die Auslage und knickt ein."
    - "Der Wille ist da, doch die Kraft von {fighter} ist dahin."
    - "Völlig ausgelaugt fällt {fighter} in den Staub."
    - "{fighter} will nur kurz rasten und steht nicht mehr auf."
    - "Für einen weiteren Gang reicht es nicht. {fighter} sackt zusammen."
  both_spent:
    - "{fighter} und {foe} sinken nieder, zu müde zum Hassen."
    - "Weder {fighter} noch {foe} kommt wieder auf die Beine."
    - "{fighter} fällt, und {foe} steht nicht lange genug, um sich zu freuen."
