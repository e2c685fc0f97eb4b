
## Starting the server

serve-open = Pour jouer, ouvrez { $url }
serve-stop = Laissez cette fenêtre ouverte pendant la partie. Ctrl-C arrête Bornes, et les parties sont enregistrées.
serve-phones = Sur un téléphone du même réseau, scannez ce code ou ouvrez { $url }
serve-no-network = Cet ordinateur n’est sur aucun réseau : les téléphones ne peuvent pas encore le rejoindre.

## Why a request was refused, by the API’s error code

refusal-unreadable = Cette demande est illisible. Rechargez la page et réessayez.
refusal-not_seated = Vous n’avez pas de place à cette table.
refusal-foreign_site = Cette demande venait d’un autre site : elle a été refusée.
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
refusal-too_large = C’est trop gros pour être envoyé. Le fichier d’une partie fait 4 Mio au plus.
refusal-illegal_move = Ce coup n’est pas permis pour l’instant.
refusal-unknown_move = Ce n’est pas un coup.
refusal-bad_rules = Ces règles ne permettent pas de jouer.
refusal-bad_name = Un nom compte de 1 à 40 caractères, sur une seule ligne.
refusal-bad_value = L’un de ces choix est impossible.
refusal-too_few_seats = Il y a déjà plus de personnes que cela à la table.
refusal-no_human = Il faut au moins une place pour une personne.
refusal-known_deals = Une donne déjà connue ne se joue qu’en solo.
refusal-too_many = Trop de demandes viennent de ce réseau. Patientez un instant et réessayez.
refusal-fault = Le serveur a eu un problème. Réessayez.
refusal-store = La partie n’a pas pu être enregistrée : rien n’a changé. Le disque est peut-être plein. Réessayez dans un instant.
refusal-busy = Le serveur est occupé. Réessayez dans un instant.
