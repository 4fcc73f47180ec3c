# The map of the quest, and the reveal of a secret.

quest-title = Les secrets
quest-pitch = Chaque jeu cache un secret. Gagne ses cinq étoiles pour le découvrir.
about-quest = Chaque jeu a cinq étapes, et chaque étape vaut une étoile. Tu peux ouvrir celle que tu veux. Cinq étoiles te donnent le secret, et ouvrent les défis sans fin de ce jeu.
stars-out-of = { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } sur { $total }
paths-step = Étape { $number } · { $pitch }
paths-secret = Le secret
paths-secret-is-found = Tu as trouvé ce secret !
paths-cup = Défis
paths-challenges = Défis sans fin
paths-challenges-pitch = Les défis sans fin : ton record est de { $best } de suite.
paths-returning = Déjà venu ? Retrouve tes étoiles
paths-give-name = Appuie sur Entrée pour dire qui joue.
do-paths-game = jeu
do-paths-step = étape
do-paths-player = joueur

## The reveal

quest-you = Toi
quest-the-other = L'autre
secret-take-on = Défier { $name }
secret-others = Les autres secrets

## The history

record-stars = { $game } : { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }
