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
car-tow = { $turns ->
    [0] La dépanneuse arrive
    [one] Dépanneuse dans 1 tour
   *[other] Dépanneuse dans { $turns } tours
}
car-number = Voiture { $number }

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
told-tow = { $who ->
    [you] Voilà la dépanneuse ! Vous reprenez la route.
    [ours] Voilà la dépanneuse ! Votre équipe reprend la route.
    [one] Voilà la dépanneuse ! { $name } reprend la route.
   *[team] Voilà la dépanneuse ! { $name } reprennent la route.
}
told-reshuffle = On bat les cartes jouées : la pioche en a de nouveau { $count }.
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
why-whose-turn = Pas encore : c’est à { $name } de jouer.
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
why-tow = { $turns ->
    [0] Sinon, la dépanneuse arrive au début de votre prochain tour.
    [one] Sinon, la dépanneuse arrive dans un tour.
   *[other] Sinon, la dépanneuse arrive dans { $turns } tours.
}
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
spoken-reshuffles = { $count ->
    [0] La pioche ne sera plus refaite.
    [one] La pioche peut encore être refaite une fois.
   *[other] La pioche peut encore être refaite { $count } fois.
}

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
    .when = { $overshoot ->
        [on] pour atteindre l’arrivée
       *[off] pour atteindre exactement l’arrivée
    }
line-delayed_action = Couronnement
    .when = { $reshuffles ->
        [0] pour terminer quand la pioche est vide
       *[other] pour terminer quand la dernière pioche est vide
    }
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
    .about = La boîte Parker : 700 km, puis le pari d’aller à 1000. À deux équipes, on court 1000 km.
preset-bsd = Mille d’Unix
    .about = Le vieux jeu d’ordinateur : 700 km ou l’allonge, moins d’attaques, et une botte fait repartir.
preset-family = Famille
    .about = Une seule course, sans points à compter, et sans Feu vert après une parade.
preset-road_trip = Grande balade
    .about = Une course où tout le monde roule : la dépanneuse secourt les voitures bloquées, et les cartes reviennent.
preset-custom = Règles maison

option-players = Joueurs
    .about = On joue de 2 à 6.
option-teams = Jouer en équipes
    .about = À 4 ou à 6, les partenaires se font face et partagent une voiture.
option-trip = Longueur de la course
    .about = La distance à parcourir : de 100 à 2000 km, de 25 en 25.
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
option-rolling_start = Départ lancé
    .about = Toutes les voitures roulent dès le départ, sans premier Feu vert.
option-overshoot = Dépasser l’arrivée
    .about = Votre dernière étape peut être plus longue qu’il ne faut.
option-head_start = Avance au départ
    .about = Une voiture peut partir plus loin, pour qu’un enfant tienne tête à un parent. De 25 en 25 km, sans atteindre l’arrivée.
option-tow = Tours avant la dépanneuse
    .about = Une voiture bloquée pendant ce nombre de tours est remise en route : de 1 à 9, ou 0 sans dépanneuse.
option-reshuffles = Pioches refaites
    .about = Combien de fois par manche les cartes jouées refont une pioche : de 0 à 9.
option-yes = Oui
option-no = Non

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
summary-head-starts = avec avances au départ

## The rules card

rules-title = Comment jouer
rules-aim = Le but
rules-aim-trip = { $overshoot ->
    [on] Parcourez { distance } avant les autres.
   *[off] Parcourez exactement { distance } avant les autres.
}
rules-aim-points = Chaque course s’appelle une manche, et rapporte des points. La partie se joue en { $goal } points.
rules-aim-race = Il n’y a qu’une course. Si personne n’arrive, la voiture qui est allée le plus loin gagne.
rules-aim-teams = Les partenaires se font face et partagent une voiture. Chacun garde ses cartes secrètes.
rules-turn = Votre tour
rules-turn-play = Vous avez six cartes. À votre tour, vous en piochez une, puis vous en jouez ou en jetez une.
rules-turn-end = { $reshuffles ->
    [0] Quand la pioche est vide, on continue jusqu’à ce que personne ne puisse plus jouer.
   *[other] Quand la dernière pioche est vide, on continue jusqu’à ce que personne ne puisse plus jouer.
}
rules-driving = Rouler
rules-driving-go = { $rolling_start ->
    [on] Jouez des étapes pour avancer. Après un Feu rouge, jouez un Feu vert pour repartir.
   *[off] Jouez un Feu vert pour démarrer. Jouez ensuite des étapes pour avancer.
}
rules-driving-limits = { $overshoot ->
    [on] On ne joue que deux étapes de 200 par manche.
   *[off] On ne joue que deux étapes de 200 par manche, et on ne dépasse jamais l’arrivée.
}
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
rules-house = Les règles maison
rules-house-rolling_start = Toutes les voitures roulent dès le départ.
rules-house-overshoot = Votre dernière étape peut dépasser l’arrivée.
rules-house-head_start = Certaines voitures commencent chaque manche avec une avance, qui compte comme distance parcourue ({ $head_start }).
rules-house-tow = Une voiture bloquée depuis { $tow ->
        [one] un tour
       *[other] { $tow } tours
    } est remise en route par la dépanneuse au début de son tour suivant. Une Limite de vitesse reste en place.
rules-house-reshuffles = Quand la pioche est épuisée, on bat les cartes jouées pour la refaire, { $reshuffles ->
        [one] une fois
       *[other] jusqu’à { $reshuffles } fois
    } par manche. Les voitures gardent leur distance, leurs bottes et les attaques en cours.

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
impossible-behind = { $name } : cette voiture part de { distance }.

## Broken options and records. These are parts of a sentence.

bad-players = il faut de 2 à 6 joueurs, et non { $value }
bad-teams = pour jouer en équipes, il faut 4 ou 6 joueurs, et non { $value }
bad-trip = la course doit être un multiple de 25 entre 100 et 2000, et non { $value }
bad-head-start-count = il faut une avance (head_start) pour chacune des { $sides } voitures, et non { $value }
bad-head-start = une avance (head_start) doit être un multiple de 25 inférieur à la course de { $trip }, et non { $value }
bad-tow = la dépanneuse (tow) doit valoir 0, ou de 1 à 9, et non { $value }
bad-reshuffles = les pioches refaites (reshuffles) doivent valoir 0, ou de 1 à 9, et non { $value }
bad-goal = les points pour gagner doivent valoir 0, ou de 500 à 20000, et non { $value }

read-empty = il ne contient aucune partie
read-not-a-record = ligne { $line } : ce n’est pas une partie, qui est un objet JSON et commence par { "{" }
read-too-large = elle dépasse la limite de 4 Mio
read-record = partie { $record } (ligne { $line }) : { $error }

record-cut-off = la partie est coupée avant sa fin
record-json = la partie n’est pas du JSON valide : { $detail }
record-field = « { $field } » est absent ou incorrect : { $detail }
record-newer = la partie est au format { $format }, qui demande un Bornes plus récent ; celui-ci lit le format { $known }
record-unknown-option = les règles ont une option que ce Bornes ne connaît pas : « { $name } »
record-needs-format = la règle maison « { $name } » demande "format": 2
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

## The coach

coach-advice = { $best }. { $reason }
coach-cost = { $chances ->
    [0] Cela coûte moins de 1 chance sur 100 de gagner la partie.
    [one] Cela coûte { $chances } chance sur 100 de gagner la partie.
   *[other] Cela coûte { $chances } chances sur 100 de gagner la partie.
}
coach-mistake = { $chosen } ? { $cost } Mieux : { $better }
coach-won = { $cause ->
    [choices] Le talent : pour { $name }, la victoire vient de meilleurs choix.
    [both] Un peu des deux : pour { $name }, la victoire vient de bonnes cartes et de meilleurs choix.
    [despite] La chance : pour { $name }, la victoire vient des cartes, malgré de moins bons choix.
   *[luck] La chance : pour { $name }, la victoire vient des cartes.
}
coach-lost = { $cause ->
    [choices] Le talent : pour { $name }, la défaite vient des choix plus que des cartes.
    [both] Un peu des deux : pour { $name }, la défaite vient de mauvaises cartes et de moins bons choix.
    [despite] La chance : pour { $name }, la défaite vient des cartes, malgré de meilleurs choix.
   *[luck] La chance : pour { $name }, la défaite vient des cartes.
}
coach-luck = { $luck ->
    [good] La chance était avec { $name }.
    [bad] La chance était contre { $name }.
   *[even] La chance n’était ni pour ni contre { $name }.
}
coach-grade = { $name } { $who ->
        [you] avez
       *[one] a
    } { $grade ->
        [superb] joué à merveille
        [good] bien joué
        [fair] fait quelques erreurs
        [poor] laissé passer beaucoup d’occasions
       *[none] joué sans avoir de choix à faire
    }.
coach-stand-in = { $count ->
    [one] Un coup joué par un remplaçant ne compte pas.
   *[other] { $count } coups joués par un remplaçant ne comptent pas.
}
coach-figures = Chances sur 100 : { $start } au départ, { $luck } par les cartes, { $loss } par ses choix, { $gain } par ceux des autres, { $end } à la fin.
coach-rough = Le coach s’est peu entraîné avec ces règles : ses estimations sont approximatives.
coach-no-mistake = Aucune erreur digne de ce nom.
coach-place = Manche { $hand }, coup { $number }

## Why a move is good. "Still out" is in the draw pile, or in someone else's hand.

reason-wins-game = Cela vous fait gagner la partie !
reason-reaches-target = Cela vous mène pile à l’arrivée.
reason-passes-target = Vous franchissez la ligne d’arrivée.
reason-coup = Un coup fourré annule l’attaque, et c’est à vous de jouer.
reason-extend = Plus que { distance }, et une course plus longue rapporte davantage.
reason-take-the-trip = Terminer maintenant est sûr, et continuer est un pari.
reason-safety-before-finish = Marquez d’abord { $card } : vous rejouez, et pouvez encore terminer.
reason-safety-rescues = Avec { $card }, vous vous tirez d’affaire, et vous rejouez.
reason-no-coup-left = Inutile de garder { $card } : il ne reste aucune attaque pour un coup fourré.
reason-safety-before-end = La manche peut finir bientôt, et { $card } ne rapporte rien dans votre main.
reason-safety-protects = Avec { $card }, vous êtes à l’abri pour toute la manche, et vous rejouez.
reason-get-rolling = On ne peut pas rouler tant que le feu n’est pas vert.
reason-cures = { $id ->
    [speed_limit] Cela lève { $card }, qui ne permet que les deux plus petites étapes.
   *[other] Pour rouler, il faut d’abord parer { $card }.
}
reason-exact-route = Ensuite, vos cartes font exactement les { distance } qui restent.
reason-enough-to-finish = Ensuite, vous avez de quoi finir : il restera { distance }.
reason-safe-trip = Gardez le 200 : terminer sans en jouer rapporte une prime.
reason-ends-shut-out = Avancez : si vous restez à zéro, vous risquez le capot.
reason-furthest = { distance }, c’est le plus que vous puissiez faire à ce tour.
reason-closer = Il vous restera { distance } à faire.
reason-scarce-remedy = { $count ->
    [0] La parade manque : il ne reste aucune carte en jeu avec { $card }.
    [one] La parade est rare : il ne reste qu’une carte en jeu avec { $card }.
   *[other] La parade est rare : il ne reste que { $count } cartes en jeu avec { $card }.
}
reason-near-finish = { $who ->
    [one] { $name } n’est plus qu’à { distance } de l’arrivée.
    [team] { $name } ne sont plus qu’à { distance } de l’arrivée.
   *[you] { $name } n’êtes plus qu’à { distance } de l’arrivée.
}
reason-leader = { $who ->
    [one] { $name } mène la partie.
    [team] { $name } mènent la partie.
   *[you] { $name } menez la partie.
}
reason-slows = Pour { $target }, ce sera { distance } par tour au plus.
reason-stops = Cela immobilise { $target }.
reason-useless = Vous ne pourrez plus jamais jouer { $card } dans cette manche.
reason-covered = Vous pouvez jeter { $card }, car vous avez { $other }.
reason-spare = Vous pouvez jeter { $card } : vous avez cette carte en double.
reason-shortest = { $card }, c’est votre plus petite étape.
reason-least-useful = Vos autres cartes devraient vous servir plus que { $card }.
reason-keep-remedy = Gardez { $card } : il reste { $id ->
        [repairs] { $count ->
            [one] un Accident
           *[other] { $count } Accidents
        }
        [gasoline] { $count ->
            [one] une Panne d’essence
           *[other] { $count } Pannes d’essence
        }
        [spare_tire] { $count ->
            [one] une Crevaison
           *[other] { $count } Crevaisons
        }
       *[end_of_limit] { $count ->
            [one] une Limite de vitesse
           *[other] { $count } Limites de vitesse
        }
    } en jeu.
reason-keep-go = Gardez votre seul Feu vert : il peut vous servir à repartir.
reason-keep-for-coup = Gardez { $card } pour un coup fourré : il reste { $count ->
        [one] une de ses attaques
       *[other] { $count } de ses attaques
    } en jeu.
reason-keep-for-finish = Gardez { $card } : il vous faut cette étape pour arriver pile.
reason-tow-is-next = Gardez votre parade : la dépanneuse arrive à votre prochain tour.
reason-risks-coup = Jouer { $other } maintenant, c’est risquer un coup fourré : { $card } est encore en jeu.
reason-leaves-gap = Avancer maintenant laisserait { distance }, que vos cartes ne font pas exactement. Garder cette étape laisse plus de façons de finir.
reason-wait-for-empty-pile = Terminer quand la pioche est vide rapporte une prime, et il y reste { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
reason-lie-low = Attendez pour repartir : personne ne peut arrêter une voiture qui ne roule pas.
reason-further = Cela vous mène { distance } plus loin.
reason-nearer-finish = { $who ->
    [one] { $name } est plus près de l’arrivée, à { distance }.
    [team] { $name } sont plus près de l’arrivée, à { distance }.
   *[you] { $name } êtes plus près de l’arrivée, à { distance }.
}
reason-harder-to-fix = Il reste moins de parades en jeu pour { $card } que pour { $other }.
reason-wastes-safety = Ne jetez jamais { $card } : cette botte vous protège, et vous rejouez.
reason-longer = Gardez { $card } : cette étape mène plus loin que { $other }.
reason-keep-under-limit = Gardez { $card } : votre limite de vitesse permet cette étape, et pas { $other }.
reason-too-long = { $card }, c’est plus qu’il ne vous reste à faire.
reason-keep-distance = Gardez { $card } : il vous reste { distance }, et vous manquez d’étapes.
reason-keep-longest = Gardez { $card } : aucune autre de vos cartes ne va aussi loin.
reason-keep-hazard = Gardez { $card } : cette attaque peut encore retarder un adversaire.
reason-keep-stopper = Gardez { $card } : cela arrête une voiture, quand une Limite de vitesse ne fait que la ralentir.
reason-keep-unanswerable = Gardez { $card } : aucun coup fourré ne peut y répondre, alors que { $other } en risque un.
reason-keep-needed = Gardez { $card } : votre voiture en a besoin, et vous n’en avez pas d’autre.
reason-more-threats = Gardez { $card } : il reste plus d’attaques en jeu pour cette parade que pour { $other }.
reason-close = C’est serré, et aucune règle simple ne les départage.
reason-played-out = Le coach a joué la suite des deux coups { $count } fois, et celui-ci a fait mieux.
reason-searched = Le coach a essayé les dernières cartes dans tous les sens, et ce coup fait mieux.
reason-unexplained = Aucune règle simple ne l’explique : c’est l’avis du coach.

## Starting the server

serve-open = Pour jouer, ouvrez { $url }
serve-stop = Laissez cette fenêtre ouverte pendant la partie. Ctrl-C arrête Bornes, et les parties sont enregistrées.
serve-phones = Sur un téléphone du même réseau, scannez ce code ou ouvrez { $url }
serve-no-network = Cet ordinateur n’est sur aucun réseau : les téléphones ne peuvent pas encore le rejoindre.

## Why a request was refused, by the API’s error code

refusal-unreadable = Cette demande est illisible. Rechargez la page et réessayez.
refusal-not_seated = Vous n’avez pas de place à cette table.
refusal-foreign_site = Cette demande venait d’un autre site : elle a été refusée.
refusal-port_dropped = Le proxy de ce serveur retire le port de l’en-tête Host. Son responsable peut mettre « proxy_set_header Host $http_host » dans nginx, ou lancer Bornes avec --public-url.
refusal-not_host = Seul l’hôte peut faire cela.
refusal-not_your_seat = C’est la place de quelqu’un d’autre.
refusal-not_found = Il n’y a rien à cette adresse.
refusal-unknown_table = Cette table n’existe pas. Vérifiez le lien : la partie a peut-être été supprimée.
refusal-unknown_code = Aucune table n’a ce code. Vérifiez ses six lettres.
refusal-used_link = Ce lien a déjà servi. Demandez-en un nouveau.
refusal-wrong_method = Cette adresse ne s’ouvre pas ainsi.
refusal-too_slow = La connexion était trop lente. Réessayez.
refusal-table_full = Il n’y a plus de place libre.
refusal-stale_version = La partie vient d’avancer. Regardez à nouveau.
refusal-already_started = La partie a déjà commencé.
refusal-not_now = Ce n’est pas possible pour l’instant.
refusal-too_soon = Laissez encore un peu de temps aux autres.
refusal-too_large = C’est trop gros pour être envoyé. Le fichier d’une partie fait 4 Mio au plus, ou 16 Mio si la pioche est remélangée.
refusal-illegal_move = Ce coup n’est pas permis pour l’instant.
refusal-unknown_move = Ce n’est pas un coup.
refusal-bad_rules = Ces règles ne permettent pas de jouer.
refusal-bad_name = Un nom compte de 1 à 40 caractères, sur une seule ligne.
refusal-bad_value = L’un de ces choix est impossible.
refusal-too_few_seats = Il y a déjà plus de personnes que cela à la table.
refusal-no_human = Il faut au moins une place pour une personne.
refusal-known_deals = Une donne déjà connue ne se joue qu’en solo.
refusal-unknown_club = Ce club n’existe pas. Son lien et son code ont peut-être changé : demandez les nouveaux à un membre.
refusal-not_member = C’est réservé aux membres du club. Demandez son lien à l’un d’eux.
refusal-not_founder = Seule la personne qui dirige le club peut faire cela.
refusal-no_such_member = Cette personne n’est plus dans le club.
refusal-club_full = Le club est complet : il peut avoir 20 membres.
refusal-too_many_clubs = Vous êtes déjà dans 10 clubs. Quittez-en un d’abord.
refusal-too_many_players = On joue à six au plus.
refusal-too_many = Trop de demandes viennent de ce réseau. Patientez un instant et réessayez.
refusal-fault = Le serveur a eu un problème. Réessayez.
refusal-store = La partie n’a pas pu être enregistrée : rien n’a changé. Le disque est peut-être plein. Réessayez dans un instant.
refusal-busy = Le serveur est occupé. Réessayez dans un instant.

## Around every page

site-description = Le Mille Bornes, le jeu de cartes de la route. En solo ou en famille, sans inscription.
site-colophon = Bornes est un logiciel libre, sans lien avec les éditeurs du Mille Bornes.
site-back = Revenir en arrière
site-skip = Aller au contenu
site-nav = Pages
site-nav-daily = Du jour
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
options-head-starts = Avances au départ
forecast-minutes = Environ { $minutes ->
    [one] une minute
   *[other] { $minutes } minutes
}
forecast-hours = Environ { $hours ->
    [one] une heure
   *[other] { $hours } heures
}{ $half ->
    [on] { " " }et demie
   *[off] { "" }
}
forecast-arrives =
    .always = Quelqu’un arrive presque toujours.
    .usually = Quelqu’un arrive le plus souvent.
    .half = Quelqu’un arrive à peu près une fois sur deux.
    .seldom = Les cartes s’épuisent souvent avant l’arrivée.
    .never = Les cartes s’épuisent presque toujours avant l’arrivée.
forecast-try-road-trip = Avec autant de voitures, on arrive rarement : essayez la Grande balade.
forecast-stranded = Souvent, une voiture ne démarre jamais.
simulate-finished = Un camp arrive au bout dans { $percent } % des manches.
simulate-stranded = Un camp reste à zéro dans { $percent } % des manches.
simulate-empty-turns = Il n’y a rien à jouer dans { $percent } % des tours.
simulate-moves = Une partie typique compte { $moves } coups.
simulate-source = Parties : { $games }, au niveau { $level }. Pour les rejouer : --seed { $seed }.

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
pad-empty = Indiquez d’abord la distance parcourue par les voitures.
pad-unloaded = Votre feuille de marque n’a pas pu s’ouvrir. Rien n’en est perdu.
    .retry = Réessayer
    .set-aside = Commencer une autre feuille
pad-unreadable = Les manches gardées dans ce navigateur sont illisibles.

## Names and links

site-your-name = Votre nom
site-name-needed = Écrivez d’abord un nom, pour que les autres sachent qui joue.
site-computer = Ordinateur ({ $level })
site-copy = Copier
site-share = Partager le lien
site-copied = Le lien est copié.
site-selected = Le lien est sélectionné : il reste à le copier.
site-only-here = Ce lien ne marche que sur cet ordinateur. Pour les téléphones de la maison, choisissez « Jouer entre amis » à l’accueil, puis « Laisser entrer les téléphones ».

## The offline app

offline-cannot-start = Bornes n’a pas pu démarrer. Vérifiez votre connexion et rechargez la page. Sinon, ce navigateur est peut-être trop ancien.
offline-stopped = Bornes s’est arrêté. Rechargez la page : votre partie est enregistrée.
offline-storage-refused = Ce navigateur ne laisse pas Bornes enregistrer les parties, et on ne peut donc pas jouer. Autorisez ce site à stocker des données, ou quittez la navigation privée.
offline-storage-full = Cet appareil n’a plus de place, et rien n’a été enregistré. Libérez de l’espace, ou supprimez d’anciennes parties dans « Mes parties », puis réessayez.
offline-storage-newer = Une version plus récente de Bornes est ouverte dans un autre onglet. Rechargez cette page.
offline-gone = Cette partie n’est pas dans ce navigateur. Elle a été supprimée, ou jouée ailleurs, ou les données du navigateur ont été effacées.
offline-no-weights = L’expert et le coach restent à télécharger. Connectez-vous une fois à Internet, et ils marcheront ensuite sans.
offline-damaged = Ce qui est enregistré de cette partie est illisible. Vos autres parties ne sont pas touchées.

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
avatar-title = Voiture et pilote
avatar-choose = Choisir ma voiture
avatar-done = C’est choisi
avatar-car = Voiture
    .runabout = Citadine
    .saloon = Berline
    .van = Camionnette
    .roadster = Cabriolet
    .estate = Familiale
    .racer = Bolide
avatar-driver = Pilote
    .fox = Renard
    .cat = Chat
    .rabbit = Lapin
    .frog = Rainette
    .duck = Canard
    .bear = Ours
    .pigtails = Couettes
    .cap = Visière
    .curls = Boucles
    .helmet = Casque
start-resume = Votre partie vous attend
start-more-games = { $games ->
    [one] Une autre partie en cours
   *[other] { $games } autres parties en cours
}
start-friends = Jouer entre amis
    .about = Envoyez un lien, sans inscription.
start-friends-next = Vous aurez ensuite un lien à envoyer. Les places et les règles pourront encore changer, et des ordinateurs compléter la table.
start-friends-open = Ouvrir une table
start-no-server = Cette copie de Bornes vit dans votre navigateur. Pour jouer chacun sur son téléphone, il faut un serveur où se retrouver.
    .go = Aller sur le serveur
    .run = Tout ordinateur de la maison peut en être un : lancez-y le programme Bornes, puis « Laisser entrer les téléphones ». La personne qui vous a donné ce site peut vous préparer ce programme.
    .one-screen = On peut jouer jusqu’à six sur cet écran, en se le passant. Donnez une place à chaque personne.
    .seats = Choisir qui joue
start-friends-here = Jouer entre amis
    .about = Sur cet écran, ou chacun sur son téléphone.
start-join = Rejoindre une partie
    .about = Tapez le code qu’on vous a donné.
start-code = Le code de la table, ou du club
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
lobby-qr = Code QR du lien
lobby-phones = Laisser entrer les téléphones
    .about = Pour l’instant, ce lien ne marche que sur cet ordinateur. Ce bouton l’ouvre à tous ceux qui sont sur le même Wi-Fi.
    .help = Les téléphones doivent être sur le même Wi-Fi, et le pare-feu de cet ordinateur doit laisser passer Bornes.
    .others = S’ils ne se connectent toujours pas, essayez une autre adresse :
    .out = Fermer aux téléphones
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
lobby-hints = Autoriser les conseils
    .about = Chacun peut demander le meilleur coup au coach, et compter les cartes avec le compteur.
    .allowed = Conseils autorisés
    .forbidden = Sans conseils

## Un club

club-link = Notre club
club-yours = Votre club : le classement et la prochaine partie
club-name = Le nom du club
    .needed = Donnez d’abord un nom au club.
    .suggested = Club { $name }
club-found = En faire un club
    .link = Un seul lien pour toutes vos soirées, sans compte.
    .next = La partie suivante se lance d’un geste, avec vos règles et vos avances.
    .standings = Il retient qui a gagné, et chacun peut décrocher un titre.
    .members = Les premiers membres : { $names }. Cette partie compte.
    .confirm = Créer le club
    .back = Retour à la table
club-here = En ce moment : { $names }.
club-members = Un club Bornes : { $names }.
club-invite = Inviter quelqu’un au club
club-settings = Le nom et le lien du club
club-new-link = Changer le lien et le code
    .about = Les anciens ne feront plus entrer personne. Les membres restent, et retrouvent le club sur leur page d’accueil.
    .done = Le lien et le code ont changé. Voici les nouveaux.
club-waits = { $club } : la partie commence, et votre place vous attend.
club-you = vous
club-join = Première visite ?
    .confirm = Rejoindre le club
club-return = Déjà membre ?
    .about = Sur un nouvel appareil, ou après un départ, touchez votre nom. Un autre membre vous fera entrer.
    .as = Je suis { $name }
club-asked = Demandez à un autre membre d’ouvrir Bornes et de faire entrer { $name }. Votre numéro est le { $number }.
    .refused = On ne vous a pas fait entrer en tant que { $name }. Vous pouvez redemander, ou rejoindre le club sous un autre nom.
club-request = Quelqu’un dit être { $name }, sur un autre appareil. Son écran affiche le numéro { $number }.
    .allow = Faire entrer { $name }
    .refuse = Non
club-add = Ajouter au club
club-change = Modifier { $name }
club-leave = Quitter le club
    .about = { $name } garde ses victoires. Pour revenir, ouvrez le lien du club : un membre vous fera entrer.
    .last = Il ne reste que vous : le club et son classement seront supprimés.
    .confirm = Oui, quitter
club-remove = Retirer du club
    .about = { $name } perdra ses victoires et ses titres, et pourra revenir tant que vous ne changez pas le lien.
    .confirm = Oui, retirer { $name }
club-open = Une partie est en cours
    .waiting = Une table est ouverte
    .go = Aller à la table
club-who-plays = Qui joue ?
    .here = là
    .away = pas là
    .nobody = Cochez ceux qui jouent.
club-head-start = part à { $distance }
club-as-usual = { $computers ->
    [0] Les règles de votre dernière partie.
    [one] Les règles de votre dernière partie, avec un ordinateur.
   *[other] Les règles de votre dernière partie, avec { $computers } ordinateurs.
}
club-start = Lancer la partie
    .another = Lancer une autre partie
    .lobby = Changer d’abord les règles ou les places
club-standings = Classement
club-played = { $games ->
    [one] Une partie
   *[other] { $games } parties
}
club-place = Place { $place }
club-founder = dirige le club
club-left = a quitté le club
club-titles = Titres
    .open = Personne encore. À vous de jouer !
club-coups = Le plus de coups fourrés
    .feat = { $coups ->
        [one] Un coup fourré
       *[other] { $coups } coups fourrés
    }
club-comeback = La plus belle remontée
    .feat = { $chances ->
        [one] Victoire avec une chance sur 100
       *[other] Victoire avec { $chances } chances sur 100
    }
club-unlucky = La plus grosse malchance
    .feat = Les cartes doivent une revanche
club-distance = Le plus long trajet
club-latest = Dernières parties
    .earlier = Parties précédentes

## My games

games-about = Ce navigateur les retient pour vous, sans inscription.
games-none = Pas encore de partie. Celles que vous jouerez seront ici, à reprendre ou à revoir.
games-unfinished = Parties à reprendre
games-finished = Parties terminées
games-waiting = En attente des joueurs
games-winner = vainqueur
games-resume = Reprendre
games-review = Analyse
games-download = Télécharger la partie
    .unfinished = Le téléchargement laisse de côté la manche en cours, dont les cartes sont secrètes. Si vous l’importez, une nouvelle manche est distribuée.
games-upload = Importer des parties
    .too-many = il contient plus de { $limit } parties, le maximum pour un seul envoi
    .damaged = les notes enregistrées avec la partie { $record } sont abîmées
games-export = Télécharger toutes mes parties
games-which = Quel joueur étiez-vous ?
    .number = Partie { $number } sur { $games }
    .first = a commencé
    .none = Aucun d’eux
games-imported = { $count ->
        [0] Aucune partie n’a été ajoutée.
        [one] Une partie a été ajoutée.
       *[other] { $count } parties ont été ajoutées.
    }
    .known = { $count ->
        [one] Une était déjà là.
       *[other] { $count } étaient déjà là.
    }
    .practice = Vos résultats du jour et vos énigmes ont suivi.
games-delete = Supprimer cette partie
    .own = Elle disparaîtra pour de bon, et ses liens ne marcheront plus.
    .shared = Elle quittera votre liste. Les autres joueurs la gardent tant qu’ils ne la suppriment pas.
    .challenge = Son nom et son score restent sur sa page Mêmes cartes.
    .confirm = Supprimer
games-delete-all = Tout supprimer
    .about = Vos parties, vos résultats du jour, votre série, vos énigmes et votre classement disparaîtront pour de bon. Ceux qui ont joué avec vous gardent ces parties, et vous restez dans vos clubs.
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
    .caption = Ce que vos choix ont coûté à chaque partie, de la plus ancienne à la plus récente. Plus c’est bas, mieux c’est.

## Dates. $month is from 1, and a weekday from 0 for Monday.

date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
date-month = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
date-weekday = { $day ->
    [0] lundi
    [1] mardi
    [2] mercredi
    [3] jeudi
    [4] vendredi
    [5] samedi
   *[6] dimanche
}

## The daily deal

daily = Donne du jour
    .about = Une petite course, la même pour tous.
daily-invitation = Tout le monde a les mêmes cartes et le même adversaire. Ensuite, voyez ce que l’expert en a fait.
daily-first-try = C’est votre premier essai qui compte.
daily-late = Ce jour est passé : il ira dans votre calendrier, mais pas dans votre série.
daily-future = Ce jour n’est pas encore arrivé.
daily-bad-date = Ce n’est pas une date. Écrivez-la ainsi : 2027-01-31.
daily-given-up = Votre premier essai a été supprimé avant la fin : ce jour n’a pas de résultat.
daily-start = Prendre le départ
daily-go-on = Reprendre la course
daily-see-result = Voir le résultat
daily-you = Vous
daily-expert = L’expert, avec vos cartes
daily-race =
    .won = Victoire, { $own } contre { $other }
    .lost = Défaite, { $own } contre { $other }
daily-verdict =
    .both-won = Vous avez gagné, comme l’expert !
    .better = Vous avez gagné là où l’expert a perdu !
    .both-lost = Donne difficile : l’expert a perdu aussi.
    .worse = L’expert a trouvé comment gagner avec ces cartes.
daily-choices = { $sound ->
        [one] { $sound } bon choix
       *[other] { $sound } bons choix
    } sur { $choices }{ $hints ->
        [0] { "" }
        [one] , plus un avec l’aide du coach
       *[other] , plus { $hints } avec l’aide du coach
    }
daily-share = Dites-le à vos amis
    .title = Bornes, { $date }
    .about = Aucune carte n’est dévoilée. Chaque marque est un cinquième de votre course : { $sound } sans faute, { $slip } une petite erreur, { $costly } une grosse.
daily-streak = { $days ->
        [0] Pas encore de série
        [one] Série : 1 jour
       *[other] Série : { $days } jours
    }
    .best = { $days ->
        [one] Votre record est de 1 jour.
       *[other] Votre record est de { $days } jours.
    }
daily-status =
    .future = À venir
    .open = Pas joué
    .begun = Commencé
    .given-up = Abandonné
    .played = Joué
    .late = Joué en retard
daily-calendar = Tous les jours passés peuvent se jouer. Aujourd’hui et hier comptent pour votre série.
daily-club-alone = Personne d’autre de votre club n’a encore joué ce jour-là.

## Puzzles

puzzles = Énigmes
    .about = Une position. Que jouez-vous ?
puzzle-question = Que jouez-vous ?
puzzle-play = Jouer
puzzle-choose = Choisir vos énigmes
puzzle-any = Choisies pour vous
puzzle-own = Dans vos propres parties
puzzle-theme = Thème
    .coup = Bottes : attendre le coup fourré, ou non
    .finish = Arriver pile
    .dead = Cartes mortes et cartes à garder
    .attack = Qui attaquer, et quand
    .extend = Allonger ou finir
    .timing = Rouler ou attendre
puzzle-difficulty = Difficulté
    .easy = Facile
    .medium = Corsée
    .hard = Difficile
puzzle-solved = { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    } sur { $all }
puzzle-right = Bien joué !
puzzle-wrong = Il y avait mieux.
puzzle-yours = Votre choix : { $played }.
    .as-good = Votre choix : { $played }. C’est à peu près aussi bon que le meilleur coup.
puzzle-best = Le meilleur coup : { $best }.
puzzle-why = Pourquoi est-ce mieux que « { $other } » ? { $reason }
puzzle-context =
    .extension = L’allonge demande encore { $needed }, et les étapes de votre main font { $held }.
    .near-goal = { $name } : déjà { $score } points sur { $goal }.
    .unseen = Cartes { $card } pas encore sorties : { $count }.
    .no-coup = Aucun coup fourré n’est possible.
    .safety = Elle vous fait aussi piocher tout de suite.
    .guarded = Vous avez déjà joué { $card }.
puzzle-gain = { $chances ->
    [one] une partie sur 100
   *[other] { $chances } parties sur 100
}
puzzle-proof =
    .solved = Le coach a tout essayé jusqu’à la dernière carte : ce coup gagne au moins { puzzle-gain } de plus que tout autre.
    .played-out = Le coach a rejoué la suite encore et encore : ce coup gagne au moins { puzzle-gain } de plus que tout autre.
    .own = Dans votre partie, vous aviez choisi « { $played } ». Cela coûtait environ { $chances } chances sur 100 de gagner.
puzzle-cards =
    .held = Ce qui compte dans votre main
    .unseen = Pas encore sorties
    .gone = Déjà jouées ou jetées
    .rival = Votre adversaire a forcément
puzzle-next = Énigme suivante
puzzle-none = Il n’y a pas d’énigme de ce genre pour l’instant. Quand vous terminez une partie, sa plus grosse erreur en devient une.
puzzle-unknown = Cette énigme n’existe pas.

## The rating, and habits

rating = Votre classement
    .doubt = À { $margin } points près, d’après { $games ->
        [one] une partie
       *[other] vos { $games } dernières parties
    }.
    .nearest = Le niveau le plus proche : { $level }.
    .too-soon = Terminez une partie ou deux, et le coach vous en donnera un.
    .about = Il vient de vos choix, pas de qui a gagné. Les coups conseillés, les nouveaux essais et les parties importées pour analyse ne comptent pas.
habits = Vos habitudes
    .too-soon = { $games ->
        [one] Terminez encore une partie, et le coach les cherchera.
       *[other] Terminez encore { $games } parties, et le coach les cherchera.
    }
    .none = Aucune mauvaise habitude ne ressort.
    .example = Votre choix : { $played }. Mieux : { $best }.
habits-cost = Cela vous coûte environ une partie sur { $games }.
habit-early-safety = Vous jouez vos bottes trop tôt.
    .mended = C’est corrigé : vous ne jouez plus vos bottes trop tôt.
habit-late-safety = Vous gardez vos bottes trop longtemps.
    .mended = C’est corrigé : vous ne gardez plus vos bottes trop longtemps.
habit-missed-finish = Vous ratez le meilleur chemin vers l’arrivée.
    .mended = C’est corrigé : vous préparez votre arrivée.
habit-kept-dead-card = Vous gardez des cartes qui ne serviront plus.
    .mended = C’est corrigé : vous jetez d’abord les cartes mortes.
habit-wrong-discard = Vous jetez des cartes dont vous aurez besoin.
    .mended = C’est corrigé : vous gardez les cartes utiles.
habit-missed-attack = Vous laissez passer de bonnes attaques.
    .mended = C’est corrigé : vous attaquez quand il le faut.
habit-wrong-target = Vous attaquez la mauvaise voiture.
    .mended = C’est corrigé : vous attaquez la bonne voiture.
habit-wrong-extension = Vous jugez mal quand demander l’allonge.
    .mended = C’est corrigé : vous savez quand demander l’allonge.
habit-held-back = Vous jetez une carte quand il faudrait avancer.
    .mended = C’est corrigé : vous avancez quand il le faut.
habit-hasty = Vous jouez des cartes qu’il vaudrait mieux garder pour plus tard.
    .mended = C’est corrigé : vous attendez le bon moment.

## Same cards, your turn

same-title = Mêmes cartes, à vous
same-offer = Faites jouer à un ami ces mêmes donnes contre les mêmes adversaires, puis comparez.
same-signature = Votre nom, tel qu’il le verra
same-link = Le lien pour votre ami
same-invitation = { $name } a joué cette partie contre l’ordinateur ({ $levels }). Vous aurez les mêmes donnes. Ferez-vous mieux ?
same-play = Prendre le volant
same-trust = Seul votre premier essai compte. Ne regardez pas sa partie avant !
same-again = Rejouer, pour le plaisir
same-resume = Reprendre votre essai
same-counted = C’est votre premier essai qui compte.
same-sent = Ce sont vos donnes. Le premier essai de chacun s’affiche ici.
same-nobody = Personne d’autre ne les a encore jouées.
same-standings = Le premier essai de chacun
same-page = La page du défi
same-send-back = Ce lien contient les résultats. Renvoyez-le, ou faites-le suivre.
same-you = { $name } (vous)
same-unfinished = Partie inachevée
same-won = { $hands ->
    [one] Victoire en une manche
   *[other] Victoire en { $hands } manches
}
same-lost = { $hands ->
    [one] Défaite en une manche
   *[other] Défaite en { $hands } manches
}
same-damaged = Ce lien est incomplet. Demandez qu’on vous le renvoie.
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
review-playing-out = Le coach les vérifie en jouant la suite…
review-played-out = Le coach les a vérifiées en jouant la suite.
review-stand-in = Un remplaçant a joué ce coup.
review-turning-points = Les tournants
    .about = Les plus grands retournements, dus aux cartes comme aux choix.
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

## The table in the browser

table-title = À la table
table-menu = Menu de la table
table-road = La course
table-your-cards = Vos cartes
table-draw = Pioche
table-discards = Défausse
table-no-moves = Les cartes sont distribuées.
table-play-one = Choisissez une carte.
table-discard-one = Rien à jouer : jetez une carte.
table-drawn = Vous piochez { $card }.
table-blocked = { $card }, injouable pour l’instant
table-discard-playable = Vous pourriez jouer { $card }. Jeter cette carte ?
table-take-back = Reprendre
    .done = Coup repris.
table-question = { $question } Au choix : { $answers }.
table-choose-target = Choisissez la voiture à attaquer.
table-target = Attaquer { $name }
table-play = Jouer
table-tap-again = Touchez-la encore pour la jouer.
table-discard = Jeter
table-choose-discard = Choisissez la carte à jeter.
table-how-to-discard = Pour vous en défaire, appuyez sur Jeter.
table-now-discard = Appuyez maintenant sur Jeter.
table-discard-safety = Une botte se joue à tout moment, et vous fait rejouer. Jeter quand même { $card } ?
table-discard-finisher = { $card }, c’est juste ce qu’il vous faut pour arriver. Jeter quand même ?
table-discard-enough = Cette carte suffit pour terminer la course. Jeter quand même { $card } ?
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
table-counter-forbidden = Le compteur de cartes est coupé, car l’hôte n’a pas autorisé les conseils à cette table.
table-counter-reshuffled = Les cartes jouées puis remises dans la pioche comptent comme non vues.
table-counter-card = { $card } : encore { $count } sur { $copies }.
table-useless = Ne vous servira plus.
table-about-tow = Personne ne reste en panne longtemps ! Si votre voiture est bloquée pendant { $tow ->
        [one] un tour
       *[other] { $tow } tours
    }, la dépanneuse la remet en route.
table-single-race = Course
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
table-deal-redrawn = Piochées après le mélange { $number }
table-deal-undrawn = Jamais piochées

## The people at a table

table-players = Joueurs
table-computer = Ordinateur : { $level }
# Odile
remark-0 =
    .hit = Enfin, voyons ! À mon âge !
    .attacks = Doucement, mon petit.
    .coup = Je conduisais avant votre naissance.
    .speeds = Tenez vos chapeaux !
# Gaston
remark-1 =
    .hit = Par ma moustache !
    .attacks = Mille pardons !
    .coup = En garde !
    .speeds = Place à Gaston !
# Colette
remark-2 =
    .hit = Et la plage qui m’attend !
    .attacks = Profitez du paysage !
    .coup = Pas aujourd’hui, mon chou.
    .speeds = Je sens déjà la mer !
# Marcel
remark-3 =
    .hit = Où ai-je mis ma clé de douze ?
    .attacks = C’est l’heure de votre pique-nique.
    .coup = Cette voiture, je l’ai faite moi-même.
    .speeds = Écoutez-moi ce moteur !
# Simone
remark-4 =
    .hit = Juste un trou d’air.
    .attacks = Vous restez au sol !
    .coup = Et hop, un looping !
    .speeds = Parée au décollage !
# Lucien
remark-5 =
    .hit = Comme c’est contrariant.
    .attacks = Navré, vraiment navré.
    .coup = Touché, je crois.
    .speeds = Oh, mon canotier !
table-code = Code de la table :
table-watching = Vous regardez la partie.
table-here = À la table
    .news = { $name } est là.
table-away = Hors ligne
    .news = { $name } est hors ligne.
table-stood-in = L’ordinateur joue à sa place
    .news = L’ordinateur remplace { $name }.
    .you = L’ordinateur joue à votre place.
table-return = Reprendre ma place
    .named = { $name } est de retour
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

table-invite = Inviter quelqu’un
    .about = Qui ouvre le lien peut regarder, ou demander sa place ou celle d’un ordinateur.
table-preview = Venez jouer au Mille Bornes
    .about = Une table est ouverte. Rien à installer, pas d’inscription.
table-secret = Garder une botte secrète
    .about = Si l’on vous attaque alors que vous avez la bonne botte, vous faites un coup fourré. Cochez une botte pour subir l’attaque à la place : personne ne saura que vous l’avez. Cela vaut jusqu’à la fin de la manche.
    .kept = { $card } : botte secrète, pas de coup fourré dans cette manche.
    .called = { $card } : botte prête pour un coup fourré.

## Asking for a seat

seat-ask = Demander une place
    .about = L’un des joueurs vous fait entrer.
    .own = Vous jouiez sur un autre appareil ?
    .person = Je suis { $name }
    .new = Vous arrivez ? Prenez la place d’un ordinateur.
    .computer = Remplacer { $name }
    .full = Vous arrivez ? Toutes les places sont prises, mais vous pouvez regarder.
seat-request =
    .away = Quelqu’un demande la place de { $name }. N’acceptez que si c’est bien { $name } : cette personne verra ses cartes.
    .present = Quelqu’un demande la place de { $name }, qui est pourtant en ligne. Demandez d’abord à { $name } : cette personne verrait ses cartes.
    .yours = Quelqu’un demande votre place. N’acceptez que si c’est vous : cette personne verra vos cartes.
    .computer = { $name } demande à remplacer l’ordinateur { $computer }.
    .waiting = Vous avez demandé une place. Un joueur doit vous faire entrer…
    .refused = Les joueurs ont refusé. Vous pouvez rester regarder.
    .joined = { $name } rejoint la partie, avec l’accord de { $by }.
    .moved = { $name } joue sur un nouvel appareil, avec l’accord de { $by }.
seat-let-in = Faire entrer
seat-turn-away = Refuser
seat-removed = On vous a retiré votre place à cette table.
seat-link = { $count ->
    [one] Ce lien donne à cet appareil la place de { $names }, et ses cartes.
   *[other] Ce lien donne à cet appareil les places de { $names }, et leurs cartes.
}
    .seated = Vous jouez déjà ici sous le nom de { $names }. Cet appareil montrerait les deux mains, tour à tour : ne continuez que pour le partager.
    .take = Jouer en tant que { $names }
    .share = Partager cet appareil

## A rematch

rematch-wanted = { $name } propose une revanche.
rematch-decline = Non merci
rematch-declined = { $name } ne rejoue pas.
    .you = Vous avez refusé la revanche.
rematch-expected = Pas encore là
rematch-start = Lancer sans attendre
    .about = L’ordinateur remplace ceux qui ne sont pas encore là, jusqu’à leur arrivée.
rematch-waiting = Les cartes sont distribuées dès que tout le monde est là.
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
table-setting-take-back = Le temps de reprendre un coup
    .about = Seul contre l’ordinateur, chaque coup attend un instant.
table-setting-counter = Compteur de cartes
    .about = Montre ce qui n’est pas sorti, et marque les cartes inutiles.
table-setting-tutor = Moniteur
    .about = Vous prévient avant une grosse erreur, si les conseils sont autorisés.
table-setting-remarks = Répliques
    .about = Les pilotes de l’ordinateur commentent les coups.
table-setting-sound = Son
    .about = Des sons discrets pour les cartes et les voitures.
table-setting-shortcuts = Raccourcis clavier
    .about = Une seule touche, comme D pour jeter.
table-keys = Liste des raccourcis
table-key-card = Choisir cette carte ; pour une attaque, ensuite cette voiture
table-key-arrows = Passer d’une carte à l’autre
table-key-discard = Jeter la carte où vous êtes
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
learn-discard = Rien à jouer : il faut jeter une carte. Vous avez deux Essence : choisissez-en une, puis Jeter.
learn-end-of-limit = Vous avez pioché une Fin de limite. Jouez-la pour rouler vite à nouveau.
learn-hazard = Je suis en tête ! Mais vous avez une attaque, vous aussi. Jouez votre Feu rouge sur ma voiture.
learn-safety = Les cartes dorées sont des bottes. Avec la Citerne, plus jamais de panne, et vous rejouez. Jouez-la !
learn-keep = Encore une botte ! Gardez celle-ci pour me surprendre. Jouez votre 200.
learn-coup = L’attaque disparaît, vous marquez 300 points de plus, et c’est à vous.
learn-finish = Bravo ! Plus que 50 km. Il faut arriver pile : 75 et 100 vont trop loin. Jouez votre 50.
learn-done = Vous savez tout ! Un vrai parcours fait 1000 km, et on enchaîne les manches jusqu’à 5000 points.
learn-again = Recommencer
learn-play = Jouer une partie

## The terminal

terminal-saved = Votre partie est enregistrée. Pour la reprendre : bornes play
terminal-seat-kept = Votre place est gardée. Pour revenir : bornes join { $url }
terminal-table-kept = La table est enregistrée, et fermée jusqu’à ce que vous la rouvriez : bornes host
terminal-link = Lien : { $url }
terminal-code = Code, pour « Rejoindre une partie » : { $code }
terminal-guest = Pilote
terminal-full = Toutes les places de cette table sont prises. Pour demander la vôtre ou celle d’un ordinateur, ajoutez --ask. Pour regarder, ajoutez --watch.
terminal-nothing-to-ask = Aucune place de cette table ne porte votre nom, et aucun ordinateur ne peut être remplacé. Donnez le nom avec --name.
terminal-no-safety = Vous n’avez pas de botte à garder secrète. En solo, la question vous est posée le moment venu.
terminal-only-the-call = Entre amis, l’attente a déjà trahi votre botte. La prochaine fois, tapez d’avance secret et son nom.
terminal-secret-about = Tapez le numéro d’une botte pour changer cela. Si l’on vous attaque alors qu’elle est secrète, vous subissez l’attaque, et personne ne sait que vous l’avez.
terminal-secret-how = Pour changer cela, tapez secret et le nom de la carte.
terminal-secrets = Secret
terminal-unreachable = Impossible de joindre { $server } : { $cause }
terminal-password = Ce serveur demande un nom et un mot de passe dans son lien, sous la forme NOM:PASSE@serveur.
terminal-foreign = Cette adresse ne répond pas comme un serveur Bornes. Vérifiez le lien, et s’il commence par http ou https.
terminal-fault = Bornes est tombé en panne. Tous les coups joués sont enregistrés.
terminal-not-started = La partie n’a pas encore commencé.
terminal-dealing = La manche suivante va être distribuée.
terminal-tally = Parties contre l’ordinateur
terminal-so-far = Manche { $number }, pour l’instant
terminal-new = Nouvelle partie
terminal-move-number = Coup { $number }
terminal-pace-instant = Immédiat

## The terminal, in plain lines

terminal-resume-it = La reprendre ? Tapez oui ou non.
terminal-type-help = Tapez aide pour savoir quoi taper.
terminal-daily-saved = Votre course est enregistrée. Relancez la même commande pour la reprendre.
terminal-daily-more = Pour un autre jour, ajoutez sa date : bornes daily 2026-12-25
terminal-puzzle = Énigme { $id } : { $caption }
terminal-puzzle-help = Tapez un coup ou son numéro. Ou tapez compteur, derniers, table, règles ou quitter.
terminal-puzzle-next = Appuyez sur Entrée pour l’énigme suivante, ou tapez quitter.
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
terminal-use-host = Cette partie se joue contre l’ordinateur. Pour jouer entre amis : bornes host
terminal-still-serving = Les autres peuvent lire les scores tant que ceci reste ouvert. Appuyez sur Entrée pour fermer la table.
terminal-seat-how = Tapez place, son numéro, puis libre ou un niveau, comme place 2 expert. Ou échanger et deux numéros, comme échanger 1 3.
terminal-set-how = Tapez régler seul pour la liste. Puis régler, un numéro ou un nom de la liste, et une valeur, comme régler règles grande balade.
terminal-lobby-help =
    inviter : le lien et le code pour les autres.
    places : qui est assis où.
    échanger 1 3 : ces deux places sont échangées.
    place 2 expert : un ordinateur prend cette place. Avec libre, elle attend une personne, et celle qui l’occupait est retirée.
    régler : les règles, le temps par tour et les conseils, et comment les changer.
    règles : les règles et les points.
    lancer : l’hôte lance la partie. Des ordinateurs prennent les places libres.
    quitter : partir.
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
    secret, puis une botte : entre amis, la garder cachée au lieu de faire un coup fourré.
    conseil : l’avis du coach.
    analyse : ce que le coach pense de votre dernière manche.
    règles : les règles et les points.
    dire, puis bonjour ou merci : un mot aux autres joueurs.
    inviter : le lien d’une table entre amis.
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
    .invite = inviter, lien
    .seat = place, places
    .free = libre
    .swap = échanger
    .set = régler, réglages
    .start = lancer
    .deal = distribuer
    .admit = accepter, faire entrer
    .refuse = refuser
    .again = rejouer, revanche
    .decline = décliner
    .secret = secret, secrète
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
terminal-play-one = Tapez le numéro d’une carte pour la jouer, ou d pour jeter.
terminal-discard-one = Rien à jouer. Tapez d, puis le numéro de la carte à jeter.
terminal-new-card = tirée
terminal-tow = { $turns ->
    [0] Dépann. !
   *[other] Dépann. { $turns }
}
terminal-points = Points
terminal-sorted = Vos cartes sont triées par famille.
terminal-unsorted = Vos cartes sont dans l’ordre de la pioche.
terminal-level = Niveau de l’ordinateur
terminal-saved-games = Parties en cours
terminal-settings = Réglages
terminal-apply = Valider
terminal-move = Déplacer
terminal-swap = Échanger les places
terminal-remove = Retirer
terminal-pick-seat = Allez à l’autre place avec les flèches.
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
terminal-key-discard = Jeter : ensuite le numéro de la carte, ou Entrée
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
