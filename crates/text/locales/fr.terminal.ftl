
## The terminal

terminal-saved = Votre partie est enregistrée. Pour la reprendre : bornes play
terminal-seat-kept = Votre place est gardée. Pour revenir : bornes join { $url }
terminal-guest = Pilote
terminal-full = Toutes les places de cette table sont prises. Pour regarder, ajoutez --watch.
terminal-unreachable = Impossible de joindre { $server } : { $cause }
terminal-foreign = Cette adresse ne répond pas comme un serveur Bornes. Vérifiez le lien, et s’il commence par http ou https.
terminal-fault = Bornes est tombé en panne. Tous les coups joués sont enregistrés.
terminal-not-started = La partie n’a pas encore commencé.
terminal-dealing = La manche suivante va être distribuée.
terminal-tally = Parties contre l’ordinateur
terminal-so-far = Manche { $number }, pour l’instant
terminal-new = Nouvelle partie
terminal-no-hints = L’hôte n’a pas autorisé les conseils à cette table.
terminal-move-number = Coup { $number }
terminal-pace-instant = Immédiat

## The terminal, in plain lines

terminal-resume-it = La reprendre ? Tapez oui ou non.
terminal-type-help = Tapez aide pour savoir quoi taper.
terminal-your-move = Que jouez-vous ?
terminal-ready = Passer à la manche suivante
terminal-offer = { $offer } : tapez { $word }.
terminal-no-such-number = { $count ->
    [one] Le seul choix est le numéro 1.
   *[other] Tapez un numéro de 1 à { $count }. Pour une étape, écrivez par exemple jouer 100.
}
terminal-not-understood = Ce n’est ni un coup ni une commande. Tapez un numéro de la liste, le nom d’une carte, ou aide.
terminal-did-you-mean = Cette carte n’existe pas. Vouliez-vous dire { $card } ?
terminal-on-whom = Sur qui ? Tapez { $card } et un nom : { $targets }.
terminal-why-what = Ajoutez une carte, par exemple pourquoi 100.
terminal-playable = Vous pouvez jouer cette carte.
terminal-react-how = Après { $word }, tapez au choix : { $emotes }
terminal-help =
    Pour jouer un coup, tapez son numéro ou dites-le : feu vert, jouer 100, jeter 25, feu rouge sur Colette.
    Un nombre seul désigne toujours un numéro de la liste, jamais une carte.
    table : les voitures, les piles et vos cartes.
    main : vos cartes.
    score : les points.
    derniers : les derniers coups.
    coups : de nouveau la liste.
    pourquoi, puis une carte : son effet, ou ce qui empêche de la jouer.
    compteur : les cartes que vous n’avez pas vues.
    conseil : l’avis du coach.
    analyse : ce que le coach pense de votre dernière manche.
    règles : les règles et les points.
    dire, puis bonjour ou merci : un mot aux autres joueurs.
    quitter : partir. Chaque coup est déjà enregistré.

terminal-word =
    .play = jouer, joue, poser, pose
    .discard = jeter, jette, défausser, défausse
    .on = sur, à, contre
    .coup = coup fourré
    .pass = passer, passe, garder
    .extend = allonge, allonger, continuer
    .finish = terminer, finir
    .ready = prêt, prête, manche suivante
    .yes = oui, o
    .no = non
    .new = nouvelle, nouvelle partie
    .resume = reprendre
    .table = table
    .hand = main, cartes
    .score = score, points
    .last = derniers, dernier
    .moves = coups, liste
    .why = pourquoi, pourquoi pas
    .count = compteur, compter
    .hint = conseil
    .review = analyse
    .rules = règles
    .help = aide
    .quit = quitter, partir
    .react = dire
    .start = lancer
    .deal = distribuer
    .replace = remplacer
    .return = revenir
    .next = suivant

terminal-nicknames =
    .accident = accrochage
    .out_of_gas = panne
    .flat_tire = crevé, pneu crevé
    .speed_limit = limite, limitation
    .stop = rouge
    .repairs = réparation
    .gasoline = plein
    .spare_tire = roue
    .end_of_limit = fin de limitation, fin de limite de vitesse
    .go = vert, roulez
    .driving_ace = as
    .extra_tank = citerne
    .puncture_proof = pneu increvable
    .right_of_way = véhicule prioritaire, priorité

## The terminal, on a full screen

terminal-too-small = La fenêtre est trop petite : elle fait { $now }, et il faut { $least }. Agrandissez-la, ou tapez q et relancez avec --plain.
terminal-your-turn = À vous
terminal-play-one = Tapez le numéro d’une carte pour la jouer, ou d pour défausser.
terminal-discard-one = Rien à jouer. Tapez d, puis le numéro de la carte à défausser.
terminal-new-card = tirée
terminal-points = Points
terminal-sorted = Vos cartes sont triées par famille.
terminal-unsorted = Vos cartes sont dans l’ordre de la pioche.
terminal-level = Niveau de l’ordinateur
terminal-yes = Oui
terminal-no = Non
terminal-saved-games = Parties en cours
terminal-follow = Suivre le conseil
terminal-quit = Quitter
terminal-counter = Compteur
terminal-moves = Coups
terminal-keys = Touches
terminal-keys-about = Un clic sur une carte, une voiture ou une touche du bas fait de même. Près d’une voiture, (50) est une Limite de vitesse, et une étoile marque un coup fourré. Comme dans BSD mille, u et d prennent un numéro ou p.
terminal-key =
    .enter = Entrée
    .escape = Échap
    .space = Espace
terminal-key-card = Jouer cette carte, ou voir ce qui l’empêche
terminal-key-arrows = Passer d’une carte à l’autre, et jouer celle qui est levée
terminal-key-discard = Défausser : ensuite le numéro de la carte, ou Entrée
terminal-key-table = La table en toutes lettres, et qui joue
terminal-key-order = Trier vos cartes, ou les laisser dans l’ordre de la pioche
terminal-key-new = Nouvelle partie : niveau, joueurs, équipes et règles
terminal-key-redraw = Redessiner l’écran
terminal-key-quit = Quitter. Chaque coup est déjà enregistré

terminal-safety =
    .driving_ace = As
    .extra_tank = Citerne
    .puncture_proof = Incr.
    .right_of_way = Prio.
