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
