# The map of the quest, and the reveal of a secret.

quest-title = Les secrets
quest-pitch = Chaque jeu cache un secret. Gagnez ses cinq étoiles pour le découvrir.
about-quest = Chaque jeu a cinq étapes, et chaque étape vaut une étoile. Vous pouvez ouvrir celle que vous voulez. Cinq étoiles retournent la carte du secret, et ouvrent les défis sans fin de ce jeu.
stars-out-of = { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } sur { $total }
paths-step = Étape { $number } · { $title }
paths-secret = Le secret
paths-secret-is-found = Vous avez trouvé ce secret. Appuyez sur Entrée pour le revoir.
paths-secret-is-hidden = Gagnez les cinq étoiles pour retourner cette carte.
paths-stars-missing = Il vous manque { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } pour retourner cette carte.
paths-challenges = Les défis sans fin
paths-challenges-pitch = Trouvez le meilleur coup autant de fois de suite que possible. Votre record est de { $best }.
paths-who-plays = Qui joue ?
paths-new-player = Nouveau joueur
paths-choose-player = Choisissez un nom avec ← et →, ou tapez-en un nouveau, puis appuyez sur Entrée.
paths-type-name = Tapez votre nom, puis appuyez sur Entrée.
paths-returning = Déjà venu ? Retrouvez vos étoiles
paths-returning-title = Déjà venu ?
paths-returning-pitch = Appuyez sur Entrée, puis choisissez votre nom pour retrouver vos étoiles.
paths-give-name = Appuyez sur Entrée pour donner votre nom, ou pour retrouver vos étoiles.
do-paths-game = jeu
do-paths-step = étape
do-paths-start = commencer
do-paths-player = joueur

## The reveal

secret-revealed = Vous avez trouvé le secret !
secret-give-name = Donner mon nom
secret-play-robot = Affronter le Robot
secret-play-devil = Affronter le Diable
secret-others = Les autres secrets

## The history

record-stars = { $game } : { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }
