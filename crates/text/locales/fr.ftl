language-name = Français

## Measures and lists

unit = km
distance = { $km } { unit }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
labelled = { $label } : { $value }
hand-number = Manche { $number }
battle-pile = Pile de bataille
speed-pile = Pile de vitesse
draw-pile = Pioche
discard-pile = Défausse

## Cards. `.a` is one such card in a sentence, and `.the` is the card itself.

card-distance = { distance }
    .a = une étape de { distance }
    .the = { distance }
card-accident = Accident
    .a = un Accident
    .the = l’Accident
card-out_of_gas = Panne d’essence
    .a = une Panne d’essence
    .the = la Panne d’essence
card-flat_tire = Crevaison
    .a = une Crevaison
    .the = la Crevaison
card-speed_limit = Limite de vitesse
    .a = une Limite de vitesse
    .the = la Limite de vitesse
card-stop = Feu rouge
    .a = un Feu rouge
    .the = le Feu rouge
card-repairs = Réparations
    .a = des Réparations
    .the = les Réparations
card-gasoline = Essence
    .a = de l’Essence
    .the = l’Essence
card-spare_tire = Roue de secours
    .a = une Roue de secours
    .the = la Roue de secours
card-end_of_limit = Fin de limite
    .a = une Fin de limite
    .the = la Fin de limite
card-go = Feu vert
    .a = un Feu vert
    .the = le Feu vert
card-driving_ace = As du volant
    .a = l’As du volant
    .the = l’As du volant
card-extra_tank = Citerne d’essence
    .a = la Citerne d’essence
    .the = la Citerne d’essence
card-puncture_proof = Increvable
    .a = la botte Increvable
    .the = la botte Increvable
card-right_of_way = Prioritaire
    .a = la botte Prioritaire
    .the = la botte Prioritaire

animal-25 = Escargot
animal-50 = Canard
animal-75 = Papillon
animal-100 = Lièvre
animal-200 = Hirondelle

kind-distance = Étape
    .plural = Étapes
kind-hazard = Attaque
    .plural = Attaques
kind-remedy = Parade
    .plural = Parades
kind-safety = Botte
    .plural = Bottes

effect-slow = Avancez de { distance }, même sous une Limite de vitesse.
effect-distance = Avancez de { distance }.
effect-200 = Avancez de { distance }. Deux fois par manche au plus.
effect-hazard = Arrête une autre voiture jusqu’à ce qu’elle joue { $remedy }.
effect-speed_limit = Ralentit une autre voiture : 25 ou 50 km par carte.
effect-remedy = Annule { $hazard }, et vous repartez aussitôt.
effect-remedy-then-go = Annule { $hazard }. Il faut ensuite un Feu vert.
effect-end_of_limit = Met fin à votre Limite de vitesse.
effect-go = Fait démarrer votre voiture, pour pouvoir avancer.
effect-safety = Vous protège contre { $hazard } pour toute la manche. Puis vous rejouez.
effect-right_of_way = Plus de Feu rouge ni de Limite de vitesse, et plus besoin de Feu vert. Puis vous rejouez.

## Cars

car-rolling = En route
car-stopped = À l’arrêt
car-stop = Feu rouge
car-accident = Accident
car-out_of_gas = Panne d’essence
car-flat_tire = Crevaison
car-needs = Il faut { $card }
car-limited = Vitesse limitée

## Who is who. In a sentence, $who and $whom are `you`, `ours` (your team), `one` or `team`.

name-you = Vous
    .object = vous
name-ours = { $partner } et vous
    .object = votre équipe
name-unknown = Pilote { $number }

## What happens

told-distance = { $who ->
    [you] Vous avancez de { distance }.
   *[one] { $name } avance de { distance }.
}
told-remedy = { $who ->
    [you] Vous jouez { $card }.
   *[one] { $name } joue { $card }.
}
told-safety = { $who ->
    [you] Vous posez une botte : { $card }.
   *[one] { $name } pose une botte : { $card }.
}
told-attack = { $whom ->
    [you] { $name } vous donne { $card }.
   *[other] { $who ->
        [you] Vous donnez { $card } à { $target }.
       *[one] { $name } donne { $card } à { $target }.
    }
}
told-discard = { $who ->
    [you] Vous jetez { $card }.
   *[one] { $name } jette { $card }.
}
told-coup = { $who ->
    [you] Coup fourré ! Vous ripostez avec { $card }.
   *[one] Coup fourré ! { $name } riposte avec { $card }.
}
told-pass = { $who ->
    [you] Vous gardez votre botte pour plus tard.
   *[one] { $name } garde sa botte pour plus tard.
}
told-extend = { $who ->
    [you] Vous demandez l’allonge : en route pour { distance } !
   *[one] { $name } demande l’allonge : en route pour { distance } !
}
told-finish = { $who ->
    [you] Vous arrêtez la course ici.
   *[one] { $name } arrête la course ici.
}
told-trip = { $who ->
    [one] { $name } termine la course de { distance } !
    [team] { $name } terminent la course de { distance } !
   *[you] { $name } terminez la course de { distance } !
}
told-no-trip = Il n’y a plus de carte à jouer, et personne ne termine la course.
told-winner = { $who ->
    [one] { $name } gagne la partie !
    [team] { $name } gagnent la partie !
   *[you] { $name } gagnez la partie !
}
told-draw = La partie est nulle.
told-turn = { $who ->
    [you] À vous de jouer.
   *[one] { $name } joue.
}
ask-coup = Vous avez { $safety } ! Voulez-vous faire un coup fourré ?
ask-extension = Vous voilà à { distance } ! Terminer ici, ou continuer jusqu’à { $further } ?

## Moves, as commands

move-play = Jouer { $card }
move-attack = Jouer { $card } sur { $target }
move-discard = Jeter { $card }
move-coup = Coup fourré !
move-pass = Garder la botte
move-extend = Continuer jusqu’à { distance }
move-finish = Terminer ici

## Why a card can't be played. `.fix` is what would help.

why-hand-over = Cette manche est finie.
why-not-your-turn = Ce n’est pas encore votre tour.
why-not-held = Vous n’avez pas { $card }.
why-coup-pending = Choisissez d’abord si vous faites votre coup fourré.
why-extension-pending = Choisissez d’abord entre terminer et continuer.
why-no-coup = Il n’y a pas de coup fourré à faire maintenant.
    .fix = Il faut avoir la bonne botte en main au moment de l’attaque.
why-no-extension = On ne peut ni terminer ni allonger la course maintenant.
why-needs-go = Votre voiture est à l’arrêt.
    .fix = Jouez d’abord un Feu vert.
why-needs-remedy = { $hazard ->
        [accident] Vous avez eu un Accident.
        [out_of_gas] Vous êtes en Panne d’essence.
       *[flat_tire] Vous avez une Crevaison.
    }
    .fix = Jouez d’abord { $remedy } ou { $safety }.
why-over-limit = Sous une Limite de vitesse, on ne joue que 25 ou 50.
    .fix = Jouez d’abord une Fin de limite ou la botte Prioritaire.
why-overshoot = C’est trop loin : il ne vous reste que { distance }.
    .fix = Il faut arriver pile, alors jouez une étape plus petite.
why-third-200 = Vous avez déjà joué deux étapes de 200 dans cette manche.
    .fix = Vous pouvez jeter celle-ci.
why-already-rolling = Votre voiture roule déjà.
    .fix = Gardez cette carte pour votre prochain arrêt.
why-nothing-to-cure = { $hazard ->
        [accident] Votre voiture n’a rien à réparer.
        [out_of_gas] Vous avez encore de l’essence.
        [flat_tire] Vos pneus vont bien.
       *[speed_limit] Votre vitesse n’est pas limitée.
    }
    .fix = Gardez cette carte au cas où l’on vous donnerait { $card }.
why-useless = Cette carte ne servira plus dans cette manche : vous pouvez la jeter.
why-needs-target = Une attaque se joue sur une autre voiture.
    .fix = Choisissez laquelle.
why-no-such-side = Cette voiture n’existe pas.
why-own-side = On n’attaque pas sa propre voiture.
why-guarded = { $who ->
    [one] { $name } a posé { $safety }.
   *[other] { $name } ont posé { $safety }.
}
why-already-limited = { $who ->
        [one] { $name } a déjà une Limite de vitesse.
       *[other] { $name } ont déjà une Limite de vitesse.
    }
    .fix = Attendez la fin de cette limite.
why-target-not-rolling = { $who ->
        [one] { $name } ne roule pas.
       *[other] { $name } ne roulent pas.
    }
    .fix = Attendez que cette voiture roule.
why-nobody-rolling = Aucune voiture que cette carte peut arrêter ne roule.
    .fix = Attendez que l’une d’elles roule.
why-everybody-limited = Les voitures que cette carte peut ralentir sont déjà limitées.
    .fix = Attendez la fin d’une limite.
why-other = Les règles ne le permettent pas maintenant.

## The table, read aloud

spoken-side = { $name } : { $km } sur { $target }.
spoken-car-needs = { $car }, il faut { $card }.
spoken-safeties = { $count ->
    [one] Botte : { $cards }.
   *[other] Bottes : { $cards }.
}
spoken-coup = { $card } (coup fourré)
spoken-200s = { $count ->
    [one] Une étape de 200 jouée.
   *[other] Les deux étapes de 200 sont jouées.
}
spoken-held = Vos cartes : { $cards }.
spoken-held-none = Vous n’avez plus de carte.
spoken-copies = { $card } ({ $count } cartes)
spoken-draw-pile = { $count ->
    [0] La pioche est vide.
    [one] Il reste 1 carte dans la pioche.
   *[other] Il reste { $count } cartes dans la pioche.
}
spoken-discard = Dernière carte jetée : { $card }.

## The score. `.when` says what earns a line.

line-distance = Bornes
    .when = par kilomètre parcouru
line-safeties = Bottes
    .when = par botte posée
line-all_safeties = Quatre bottes
    .when = de plus, pour les quatre bottes
line-coups = Coups fourrés
    .when = de plus, par coup fourré
line-trip = Manche
    .when = pour atteindre exactement l’arrivée
line-delayed_action = Couronnement
    .when = pour terminer quand la pioche est vide
line-safe_trip = Pas d’étape 200
    .when = pour terminer sans étape de 200
line-shut_out = Capot
    .when = pour terminer avant que les autres aient avancé
line-extension = Allonge
    .when = { $extension ->
        [wager] pour une allonge réussie ; sinon, à chaque autre camp
       *[finisher] pour terminer une course allongée
    }
line-total = Total
line-game-total = Total de la partie

## Computer players

level-random = Au hasard
    .about = Joue n’importe quelle carte.
level-easy = Facile
    .about = Tout doux, pour les enfants et les premières parties.
level-medium = Moyen
    .about = Joue avec bon sens, comme un ami qui connaît le jeu.
level-hard = Difficile
    .about = Compte les cartes et se trompe rarement.
level-expert = Expert
    .about = Prévoit la suite, et joue de son mieux.

## Presets and options

preset-classic = Classique
    .about = Des courses de 1000 km, manche après manche, jusqu’à 5000 points.
preset-parker = Américaine
    .about = La boîte Parker : 700 km, puis le pari d’aller à 1000. À quatre, on court 1000 km.
preset-bsd = Mille d’Unix
    .about = Le vieux jeu d’ordinateur : 700 km ou l’allonge, moins d’attaques, et une botte fait repartir.
preset-family = Famille
    .about = Une seule course, sans points à compter, et sans Feu vert après une parade.
preset-custom = Règles maison

option-players = Joueurs
    .about = On joue de 2 à 6.
option-teams = Jouer en équipes
    .about = À 4 ou à 6, les partenaires se font face et partagent une voiture.
option-trip = Longueur de la course
    .about = La distance à parcourir exactement : de 100 à 2000 km, de 25 en 25.
option-extension = Allonge
    .about = Dans une course de moins de 1000 km, qui arrive peut choisir de continuer jusqu’à 1000.
option-short_deck = Moins d’attaques
    .about = On retire du jeu une attaque de chaque sorte.
option-go_after_remedy = Feu vert après une parade
    .about = Après les Réparations, l’Essence ou la Roue de secours, il faut encore un Feu vert.
option-safety_restarts = Une botte fait repartir
    .about = Quand une botte dépanne votre voiture, vous repartez sans Feu vert.
option-goal = Points pour gagner
    .about = De 500 à 20000, ou 0 pour une seule course sans points.

extension-none = Pas d’allonge
    .about = La manche s’arrête dès qu’une voiture arrive.
extension-wager = Un pari
    .about = Continuez et terminez pour 200 points de plus. Sinon, ils vont à tous les autres.
extension-finisher = Pour qui termine
    .about = Qui termine la course allongée gagne 200 points de plus.

summary-players = { $players } joueurs
summary-teams = { $teams } équipes de deux
summary-goal = { $goal ->
    [0] une seule course
   *[other] partie en { $goal } points
}

## The rules card

rules-title = Comment jouer
rules-aim = Le but
rules-aim-trip = Parcourez exactement { distance } avant les autres.
rules-aim-points = Chaque course s’appelle une manche, et rapporte des points. La partie se joue en { $goal } points.
rules-aim-race = Il n’y a qu’une course. Si personne n’arrive, la voiture qui est allée le plus loin gagne.
rules-aim-teams = Les partenaires se font face et partagent une voiture. Chacun garde ses cartes secrètes.
rules-turn = Votre tour
rules-turn-play = Vous avez six cartes. À votre tour, vous en piochez une, puis vous en jouez ou en jetez une.
rules-turn-end = Quand la pioche est vide, on continue jusqu’à ce que personne ne puisse plus jouer.
rules-driving = Rouler
rules-driving-go = Jouez un Feu vert pour démarrer. Jouez ensuite des étapes pour avancer.
rules-driving-limits = On ne joue que deux étapes de 200 par manche, et on ne dépasse jamais l’arrivée.
rules-hazards = Attaques et parades
rules-hazards-stop = Jouez une attaque sur une autre voiture qui roule. Elle n’avance plus avant d’avoir joué la parade.
rules-hazards-go = Après les Réparations, l’Essence ou la Roue de secours, il faut aussi un Feu vert.
rules-hazards-no-go = Après la parade, la voiture repart aussitôt.
rules-hazards-limit = La Limite de vitesse se joue même sur une voiture à l’arrêt. Jusqu’à sa Fin de limite, celle-ci ne joue que 25 ou 50.
rules-hazards-short = On retire du jeu une attaque de chaque sorte.
rules-safeties = Les bottes
rules-safeties-play = Posez une botte à votre tour, puis rejouez. Elle annule son attaque et vous protège jusqu’à la fin de la manche.
rules-safeties-go = Une voiture dépannée par une botte a encore besoin d’un Feu vert.
rules-safeties-no-go = Une voiture dépannée par une botte repart aussitôt.
rules-safeties-right_of_way = Avec la botte Prioritaire, plus besoin de Feu vert.
rules-coup = Le coup fourré
rules-coup-call = Si l’on vous attaque alors que vous avez la bonne botte en main, posez-la tout de suite : c’est un coup fourré.
rules-coup-reward = L’attaque est annulée, vous piochez une carte, et c’est à vous de jouer.
rules-extension = L’allonge
rules-extension-choice = En arrivant à { distance }, vous pouvez terminer, ou faire continuer tout le monde jusqu’à { $further }.

scoring-title = La marque
scoring-goal = Après une manche, le meilleur total gagne la partie s’il atteint { $goal } points.
scoring-race = On ne compte pas de points : la voiture qui est allée le plus loin gagne.
scoring-tie = En cas d’égalité en tête, on joue une autre manche.

## A score that no hand could have

impossible-sides = Ces règles se jouent à { $sides } camps.
impossible-step = { $name } : une distance se compte de 25 en 25.
impossible-past = { $name } : personne ne peut dépasser { distance }.
impossible-finishers = Un seul camp peut terminer la course.
impossible-safeties = Il n’y a que quatre bottes dans le jeu.
impossible-coups = { $name } : chaque coup fourré est une botte, il ne peut donc pas y avoir plus de coups fourrés que de bottes.
impossible-200 = { $name } : cette distance est trop courte pour une étape de 200.
impossible-distance = Le jeu n’a pas assez d’étapes pour cela.
impossible-extension = Ces règles n’ont pas d’allonge.
impossible-too-soon = { $name } : il faut atteindre { distance } pour demander l’allonge.

## Broken options and records. These are parts of a sentence.

bad-players = il faut de 2 à 6 joueurs, et non { $value }
bad-teams = pour jouer en équipes, il faut 4 ou 6 joueurs, et non { $value }
bad-trip = la course doit être un multiple de 25 entre 100 et 2000, et non { $value }
bad-goal = les points pour gagner doivent valoir 0, ou de 500 à 20000, et non { $value }

read-empty = il ne contient aucune partie
read-not-a-record = ligne { $line } : ce n’est pas une partie, qui est un objet JSON et commence par { "{" }
read-too-large = elle dépasse la limite de 4 Mio
read-record = partie { $record } (ligne { $line }) : { $error }

record-cut-off = la partie est coupée avant sa fin
record-json = la partie n’est pas du JSON valide : { $detail }
record-field = « { $field } » est absent ou incorrect : { $detail }
record-newer = la partie est au format { $format }, qui demande un Bornes plus récent ; celui-ci lit le format { $known }
record-rules = les règles sont impossibles : { $error }
record-dealer = le donneur est à la place { $dealer }, mais les places vont de 0 à { $last }
record-too-many-hands = la partie a { $hands } manches, et la limite est de { $limit }
record-hand-shape = la manche { $hand } doit avoir deux listes, « deck » et « moves »
record-at-card = manche { $hand }, carte { $position } du paquet : { $error }
record-at-hand = manche { $hand } : { $error }
record-at-move = manche { $hand }, coup { $number } : { $error }
record-illegal = « { $move } » est interdit : { $error }
record-hand-in-play = la manche précédente n’est pas finie
record-game-over = la partie est déjà finie
record-deck-size = le paquet compte { $found ->
    [one] { $found } carte
   *[other] { $found } cartes
}, et ces règles en demandent { $expected }
record-deck-copies = le paquet a { $found } fois la carte { $card }, et ces règles en demandent { $expected }
record-not-a-card = « { $text } » n’est pas une carte
record-not-a-move = « { $text } » n’est pas un coup : écrivez play CARTE, play ATTAQUE CAMP, discard CARTE, coup, pass, extend ou finish

illegal-hand-over = aucune manche n’est en cours
illegal-not-your-turn = c’est le tour d’une autre place
illegal-not-held = cette place n’a pas la carte { $card }
illegal-coup-pending = le coup fourré passe d’abord : coup ou pass
illegal-extension-pending = l’allonge passe d’abord : extend ou finish
illegal-no-coup = il n’y a pas de coup fourré à faire
illegal-no-extension = aucune allonge n’est possible
illegal-needs-go = il faut d’abord un Feu vert
illegal-needs-remedy = la voiture subit { $card } et il faut d’abord { $remedy }
illegal-over-limit = sous une limite de vitesse, on ne joue que 25 ou 50
illegal-overshoot = cela dépasserait l’arrivée, qui est à { distance }
illegal-third-200 = un camp ne joue que deux étapes de 200 par manche
illegal-already-rolling = la voiture roule déjà
illegal-nothing-to-cure = ce camp ne subit pas { $card }, il n’y a donc rien à parer
illegal-needs-target = une attaque se joue sur un camp
illegal-no-such-side = il n’y a pas de camp { $side }
illegal-own-side = on n’attaque pas son propre camp
illegal-guarded = ce camp est protégé par { $card }
illegal-already-limited = ce camp a déjà une limite de vitesse
illegal-target-not-rolling = la voiture de ce camp ne roule pas

## A record, told

replay-standard-input = entrée standard
replay-game = Partie { $number }
replay-unfinished = La partie n’est pas finie : la manche suivante n’a pas été distribuée.
replay-unfinished-turn = La partie n’est pas finie : c’est à { $name } de jouer.
