
## The coach

coach-advice = { $best }. { $reason }
coach-cost = { $chances ->
    [0] Cela coûte moins de 1 chance sur 100 de gagner la partie.
    [one] Cela coûte { $chances } chance sur 100 de gagner la partie.
   *[other] Cela coûte { $chances } chances sur 100 de gagner la partie.
}
coach-mistake = { $chosen } ? { $cost } Mieux : { $better }
coach-summary = { $luck ->
        [good] La chance était avec { $name }
        [bad] La chance était contre { $name }
       *[even] La chance n’était ni pour ni contre { $name }
    }, { $who ->
        [one] qui a
        [team] qui ont
       *[you] et vous avez
    } { $play ->
        [superb] joué à merveille
        [good] bien joué
        [fair] fait quelques erreurs
       *[loose] laissé passer beaucoup d’occasions
    }.
coach-figures = Chances sur 100 de gagner : { $luck } par le hasard, { $loss } par les choix.
coach-rough = Le coach s’est peu entraîné avec ces règles : ses estimations sont approximatives.
coach-no-mistake = Aucune erreur digne de ce nom.
coach-place = Manche { $hand }, coup { $number }

## Why a move is good. "Still out" is in the draw pile, or in someone else's hand.

reason-wins-game = Cela vous fait gagner la partie !
reason-reaches-target = Cela vous mène pile à l’arrivée.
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
    [speed_limit] Cela lève { $card } : les grandes étapes sont de nouveau permises.
   *[other] Pour rouler, il faut d’abord parer { $card }.
}
reason-exact-route = Ensuite, vos cartes font exactement les { distance } qui restent.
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
reason-stops = Pour { $target }, plus question de rouler.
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
reason-risks-coup = Attaquer maintenant, c’est risquer un coup fourré : { $card } est encore en jeu.
reason-leaves-gap = Avancer maintenant laisserait { distance }, que vos cartes ne font pas exactement.
reason-wait-for-empty-pile = Terminer quand la pioche est vide rapporte une prime, et il y reste { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
