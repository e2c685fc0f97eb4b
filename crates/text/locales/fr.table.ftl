## The table in the browser

table-title = À la table
table-menu = Menu de la table
table-road = La course
table-your-cards = Vos cartes
table-draw = Pioche
table-discards = Défausse
table-no-moves = Les cartes sont distribuées.
table-play-one = Choisissez une carte.
table-discard-one = Rien à jouer : défaussez.
table-drawn = Vous piochez { $card }.
table-blocked = { $card }, injouable pour l’instant
table-choose-target = Choisissez la voiture à attaquer.
table-target = Attaquer { $name }
table-play = Jouer
table-tap-again = Touchez-la encore pour la jouer.
table-discard = Défausser
table-choose-discard = Choisissez la carte à défausser.
table-now-discard = Appuyez maintenant sur Défausser.
table-discard-safety = Une botte se joue à tout moment, et vous fait rejouer. Défausser quand même { $card } ?
table-discard-finisher = { $card }, c’est juste ce qu’il vous faut pour arriver. Défausser quand même ?
table-think-again = Je réfléchis
table-do-it = Oui, quand même
table-next-move = Coup suivant
table-hint = Conseil
    .wait = Demandez un conseil quand c’est à vous.
    .forbidden = L’hôte n’a pas autorisé les conseils à cette table.
table-read = Décrire la table
table-rules = Règles et points
table-sound = Son
table-settings = Réglages
table-scores = Scores
table-history = Coups de la manche
table-all-moves = Tous les coups
table-newest-first = Du plus récent au plus ancien.
table-counter = Compteur de cartes
table-counter-about = Les cartes que vous n’avez pas encore vues. Une croix marque celles qui ne vous serviront plus dans cette manche.
table-counter-card = { $card } : encore { $count } sur { $copies }.
table-useless = Ne vous servira plus.
table-finish = Arrivée !
table-reconnecting = Connexion perdue. Reconnexion…
table-reconnected = Connexion rétablie.

## After a hand

table-race = La course aux { $goal }
table-next-hand = Manche suivante
table-waiting-for = On attend { $names }.
table-deal-anyway = Distribuer quand même
table-play-again = Rejouer
table-join-rematch = Rejoindre la revanche
table-review = Analyse
table-same-cards = Défier un ami
table-compare = Comparer
table-deal = Toute la donne
table-deal-left = Restées en main
table-deal-dealt = À la distribution
table-deal-drawn = Piochées, dans l’ordre
table-deal-undrawn = Jamais piochées

## The people at a table

table-players = Joueurs
table-computer = Ordinateur : { $level }
table-watching = Vous regardez la partie.
table-here = À la table
    .news = { $name } est là.
table-away = Hors ligne
    .news = { $name } est hors ligne.
table-stood-in = L’ordinateur joue à sa place
    .news = L’ordinateur remplace { $name }.
    .you = L’ordinateur joue à votre place.
table-return = Reprendre ma place
table-waiting-long = La table attend { $name } depuis un moment.
table-stand-in = Faire jouer l’ordinateur
table-break = Faire une pause
table-paused = La partie est en pause jusqu’au retour d’un joueur.
table-seconds-left = Secondes restantes :
table-hurry = Le temps est presque écoulé.
table-chosen-for-you = Ensuite, le choix sera fait pour vous.
table-pass-device = Passez l’appareil à { $name }.
table-uncover = Voir mes cartes
table-move-seat = Jouer sur un autre appareil
table-link-about = Scannez ce code avec votre autre appareil, ou ouvrez-y le lien. Il ne sert qu’une fois. Gardez-le pour vous : qui l’ouvre voit vos cartes.
table-link = Lien privé
table-react = Réagir
table-emote-hello = Bonjour !
table-emote-well_played = Bien joué !
table-emote-ouch = Aïe !
table-emote-laugh = Ha ha !
table-emote-sorry = Pardon !
table-emote-thanks = Merci !

## Settings at the table

table-pace = Rythme de l’ordinateur
    .slow = Lent
    .steady = Calme
    .brisk = Vif
    .fast = Rapide
table-wait-for-me = M’attendre après chaque coup
table-turn-clock = Temps par tour
    .seconds = { $seconds ->
        [0] Illimité
       *[other] { $seconds } s
    }
table-allow-hints = Autoriser les conseils
table-this-device = Sur cet appareil
table-setting-second-tap = Toucher deux fois pour jouer
    .about = La première fois, la carte est seulement soulevée.
table-setting-counter = Compteur de cartes
    .about = Montre ce qui n’est pas sorti, et marque les cartes inutiles.
table-setting-tutor = Moniteur
    .about = Vous prévient avant une grosse erreur, si les conseils sont autorisés.
table-setting-sound = Son
    .about = Des sons discrets pour les cartes et les voitures.
table-setting-shortcuts = Raccourcis clavier
    .about = Une seule touche, comme D pour défausser.
table-keys = Liste des raccourcis
table-key-card = Choisir cette carte ; pour une attaque, ensuite cette voiture
table-key-arrows = Passer d’une carte à l’autre
table-key-discard = Défausser la carte où vous êtes
table-key-next = Coup suivant, manche suivante, ou voir mes cartes
table-keys-about = Entrée ou Espace active un bouton, et Échap repose une carte, même sans les raccourcis.

## The lesson

learn-title = Apprendre à jouer
learn-short = Leçon
learn-teacher = Colette
learn-not-that = Pas cette fois. Essayez ceci : { $wanted }.
learn-go = En route ! Il faut parcourir exactement 400 km avant moi. Pour démarrer, choisissez votre Feu vert.
learn-distance = Vous roulez ! À chaque tour, on pioche une carte et on en joue une. Les bleues font avancer : jouez un 100.
learn-remedy = Une Crevaison ! Les cartes rouges sont des attaques. Chacune a sa parade verte : jouez la Roue de secours.
learn-restart = C’est réparé ! Pour repartir, il faut un nouveau Feu vert. Jouez-le.
learn-limit = Une Limite de vitesse ! Vous roulez encore, mais avec des 25 ou des 50 seulement. Jouez votre 50.
learn-discard = Rien à jouer : il faut jeter une carte. Vous avez deux Essence : choisissez-en une, puis Défausser.
learn-end-of-limit = Vous avez pioché une Fin de limite. Jouez-la pour rouler vite à nouveau.
learn-hazard = Je suis en tête ! Mais vous avez une attaque, vous aussi. Jouez votre Feu rouge sur ma voiture.
learn-safety = Les cartes dorées sont des bottes. Avec la Citerne, plus jamais de panne, et vous rejouez. Jouez-la !
learn-keep = Encore une botte ! Gardez celle-ci pour me surprendre. Jouez votre 200.
learn-coup = L’attaque disparaît, vous marquez 300 points de plus, et c’est à vous.
learn-finish = Bravo ! Plus que 50 km. Il faut arriver pile : 75 et 100 vont trop loin. Jouez votre 50.
learn-done = Vous savez tout ! Un vrai parcours fait 1000 km, et on enchaîne les manches jusqu’à 5000 points.
learn-again = Recommencer
learn-play = Jouer une partie
