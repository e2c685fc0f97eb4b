## Around every page

site-description = Le Mille Bornes, le jeu de cartes de la route. En solo ou en famille, sans inscription.
site-colophon = Bornes est un logiciel libre, sans lien avec les éditeurs du Mille Bornes.
site-skip = Aller au contenu
site-nav = Pages
site-nav-learn = Apprendre
site-nav-rules = Règles
site-nav-score-pad = Marque
site-nav-games = Mes parties
site-settings = Langue et affichage
site-close = Fermer
site-home = Retour à l’accueil
site-offline = Le serveur ne répond pas. Vérifiez votre connexion et réessayez.
site-needs-script = Bornes a besoin de JavaScript pour jouer. Les règles se lisent sans lui.
site-distance-unit = km
site-decimal-mark = ,
site-percent = { $number } %
site-preference-language = Langue
site-preference-units = Distances
site-preference-km = Kilomètres
site-preference-miles = Miles
site-preference-theme = Couleurs
site-preference-auto = Automatique
site-preference-light = Jour
site-preference-dark = Nuit
site-error-lost = Fausse route
site-error-breakdown = Nous sommes en panne
site-error-refused = Route barrée
site-not-found = Il n’y a rien à cette adresse. Le lien est peut-être incomplet, ou la partie a été supprimée.
site-cancel = Annuler
site-print = Imprimer
site-name = Nom
site-team = Équipe { $number }
site-answers = À chaque attaque sa parade
site-deck = Les { $cards } cartes

## Choosing rules

options-rules = Règles
options-all = Modifier les règles une à une
options-long-trip = Avec autant de voitures, les cartes seront presque toujours épuisées avant que quiconque ait parcouru { distance }.
options-shorten = Courir plutôt sur { distance }

## The score pad

pad-about = Pour le jeu en boîte : vous jouez, Bornes compte les points.
pad-setup = Noms et règles
pad-safety = Botte
pad-coup = Coup fourré
pad-bonuses = Si quelqu’un est arrivé
pad-safe_trip = Il n’a posé aucune carte 200.
pad-delayed_action = La pioche était épuisée.
pad-extended-by = Qui a demandé l’allonge ?
pad-nobody = Personne
pad-save = Marquer cette manche
pad-correct = Corriger la manche { $number }
pad-remove = Retirer cette manche
pad-sheet = Feuille de marque
pad-standings = { $hands ->
    [one] Après une manche
   *[other] Après { $hands } manches
}
pad-winner = Victoire pour { $name } !
pad-clear = Nouvelle partie
pad-clear-warning = Toutes les manches seront effacées. Les noms et les règles restent.
pad-clear-confirm = Tout effacer
pad-safety-twice = Le jeu n’a qu’une carte { $safety } : un seul camp peut l’avoir posée.
pad-bonus-without-trip = Cette prime récompense l’arrivée, et personne n’a atteint { distance }.
pad-rules-conflict = La manche { $number } serait impossible avec ces règles. { $why }
pad-unreadable = Les manches gardées dans ce navigateur sont illisibles.

## Names and links

site-your-name = Votre nom
site-name-needed = Écrivez d’abord un nom, pour que les autres sachent qui joue.
site-computer = Ordinateur ({ $level })
site-copy = Copier
site-share = Partager le lien
site-copied = Le lien est copié.
site-selected = Le lien est sélectionné : il reste à le copier.
site-only-here = Ce lien ne marche que sur cet ordinateur. Pour accueillir les téléphones de la maison, arrêtez Bornes et relancez-le avec :

## The start page

start-title = Jouer au Mille Bornes
start-tagline = Le jeu de cartes de la route. Foncez, et freinez les autres !
start-play = Jouer
start-play-so = Distribuer les cartes
start-seating = { $people ->
        [1] Vous
       *[other] { $people } personnes sur cet appareil
    }{ $computers ->
        [0] { "" }
        [1] { " " }et l’ordinateur ({ $levels })
       *[other] { " " }et { $computers } ordinateurs ({ $levels })
    }
start-choices = Joueurs et règles
start-partner = Votre partenaire
start-person = Quelqu’un sur cet appareil
start-name-optional = Nom, si vous voulez
start-resume = Votre partie vous attend
start-more-games = { $games ->
    [one] Une autre partie en cours
   *[other] { $games } autres parties en cours
}
start-friends = Jouer entre amis
    .about = Envoyez un lien, sans inscription.
start-friends-next = Vous aurez ensuite un lien à envoyer. Les places et les règles pourront encore changer, et des ordinateurs compléter la table.
start-friends-open = Ouvrir une table
start-join = Rejoindre une partie
    .about = Tapez le code qu’on vous a donné.
start-code = Le code de la table : six lettres
start-code-go = Aller à la table
start-learn = Apprendre à jouer
    .about = Une manche guidée, en deux minutes.

## The lobby

lobby-title = Chez { $name }
lobby-here = À la table : { $names }.
lobby-free-seats = { $free ->
    [0] Toutes les places sont prises.
    [one] Il reste une place.
   *[other] Il reste { $free } places.
}
lobby-reconnecting = La connexion est perdue. Nouvel essai…
lobby-invite = Invitez les autres
lobby-qr = Code QR du lien vers cette table
lobby-scan = Visez ceci avec un téléphone.
lobby-code = Ou dictez ce code, pour « Rejoindre une partie » sur { $address }
lobby-link = Ou envoyez ce lien
lobby-sit = S’asseoir
lobby-sit-here = S’asseoir ici
lobby-full = Toutes les places sont prises. Restez ici pour regarder la partie.
lobby-seat = Place { $number }
lobby-free = Place libre
lobby-for-a-friend = Gardée pour un ami
lobby-host = Hôte
lobby-away = Hors ligne
lobby-this-device = Sur cet appareil
lobby-change = Modifier la place de { $name }
lobby-rename = Renommer
lobby-swap = Changer de place avec
lobby-leave = Quitter cette place
lobby-remove = Retirer de la table
lobby-add = Ajouter quelqu’un sur cet appareil
    .about = Vous vous passez l’appareil. Un cache masque les cartes entre les tours.
    .confirm = Ajouter cette personne
lobby-start = Lancer la partie
lobby-start-fills = { $free ->
    [one] Un ordinateur prendra la place libre.
   *[other] Des ordinateurs prendront les { $free } places libres.
}
lobby-waiting = Vous y êtes ! La partie commence dès que { $name } la lance.
lobby-read-rules = Lire les règles
lobby-settings = Chrono et conseils
lobby-clock = Temps par tour
    .about = Quand le temps est écoulé, un ordinateur joue ce tour à la place de la personne.
    .seconds = { $seconds ->
        [0] Illimité
       *[other] { $seconds } secondes
    }
lobby-hints = Autoriser les conseils
    .about = Chacun peut demander le meilleur coup au coach.
    .allowed = Conseils autorisés
    .forbidden = Sans conseils

## My games

games-about = Ce navigateur les retient pour vous, sans inscription.
games-none = Pas encore de partie. Celles que vous jouerez seront ici, à reprendre ou à revoir.
games-unfinished = Parties à reprendre
games-finished = Parties terminées
games-waiting = En attente des joueurs
games-winner = vainqueur
games-resume = Reprendre
games-review = Revoir
games-download = Télécharger la partie
games-upload = Importer une partie
    .too-many = il contient plus de { $limit } parties, le maximum pour un seul envoi
games-delete = Supprimer cette partie
    .own = Elle disparaîtra pour de bon, et ses liens ne marcheront plus.
    .shared = Elle quittera votre liste. Les autres joueurs la gardent tant qu’ils ne la suppriment pas.
    .confirm = Supprimer
games-newer = Parties plus récentes
games-older = Parties plus anciennes
games-origin-upload = Importée
games-origin-retry = Nouvel essai
games-origin-same-cards = Mêmes cartes
games-ago-minutes = { $count ->
    [0] à l’instant
    [one] il y a une minute
   *[other] il y a { $count } minutes
}
games-ago-hours = { $count ->
    [one] il y a une heure
   *[other] il y a { $count } heures
}
games-ago-days = { $count ->
    [one] il y a un jour
   *[other] il y a { $count } jours
}
games-results = Résultats
games-people = Entre amis
games-won = { $games ->
    [0] pas encore joué
   *[other] { $wins ->
        [one] { $wins } victoire sur { $games }
       *[other] { $wins } victoires sur { $games }
    }
}
games-trend = Est-ce que je progresse ?
    .pending = Le coach examine vos dernières parties…
    .too-soon = { $games ->
        [one] Terminez encore une partie, et le coach vous le dira.
       *[other] Terminez encore { $games } parties, et le coach vous le dira.
    }
    .better = Oui, bravo !
    .steady = Pas encore de changement net.
    .worse = Vous avez un peu baissé.
    .figures = Ces derniers temps, chaque choix vous coûte { $now } de chances de gagner, contre { $before } auparavant.
    .caption = Ce que vos choix ont coûté à chaque partie, de la plus ancienne à la plus récente. Plus c’est bas, mieux c’est.

## Same cards, your turn

same-title = Mêmes cartes, à vous
same-offer = Faites jouer à un ami ces mêmes donnes contre les mêmes adversaires, puis comparez.
same-signature = Votre nom, tel qu’il le verra
same-link = Le lien pour votre ami
same-invitation = { $name } a joué cette partie contre l’ordinateur ({ $levels }). Vous aurez les mêmes donnes. Ferez-vous mieux ?
same-play = Prendre le volant
same-trust = Ne regardez pas sa partie avant ! Si la vôtre dure plus longtemps, de nouvelles donnes suivront.
same-won = { $hands ->
    [one] Victoire en une manche
   *[other] Victoire en { $hands } manches
}
same-lost = { $hands ->
    [one] Défaite en une manche
   *[other] Défaite en { $hands } manches
}
same-better = Meilleure course : { $name } !
same-tie = Égalité parfaite !

## Reviewing a game

review-title = Analyse de la partie
review-nothing-yet = Il n’y a rien à revoir tant qu’une manche n’est pas terminée.
review-so-far = { $hands ->
    [one] Une manche est terminée pour l’instant.
   *[other] { $hands } manches sont terminées pour l’instant.
}
review-back = Retour à la table
review-share = Partager ou garder
review-link = Le lien vers cette analyse
review-moves = La partie, coup par coup
review-previous-hand = Reculer d’une manche
review-previous = Coup précédent
review-next = Coup suivant
review-next-hand = Manche suivante
review-face-up = Toutes les cartes visibles
review-seen-by = Vue par
review-place = Manche { $hand }, coup { $number } sur { $moves }
review-place-end = Fin de la manche { $hand }
review-retry = Rejouer à partir d’ici
review-pending = Le coach examine la partie…
review-too-long = Ici, le coach examine les parties de { $hands } manches au plus. Pour celle-ci, téléchargez-la et lancez :
review-luck = Chance ou talent ?
review-mistakes = Les erreurs les plus coûteuses
review-turning-points = Les tournants
review-chances = { $who ->
    [you] Vos chances de gagner
    [ours] Les chances de votre équipe
   *[other] Chances de gagner pour { $name }
}
review-change = De { $before } à { $after }.
review-new-deal = La manche suivante est distribuée.
review-draws = { $who ->
    [you] Vous piochez { $cards }.
   *[other] { $name } pioche { $cards }.
}
review-best = Le coach aurait joué la même chose.
review-fine = À peu près aussi bon que le meilleur coup.
review-options = Les chances de gagner après chaque coup
    .chosen = (joué)
