# A step of the quest. What belongs to one step is in assets/quest/.

do-see-the-map = les secrets
quest-step-title = Étape { $number } : { $title }
quest-needs = Réussis { $count } fois
quest-needs-in-a-row = Réussis { $count } fois de suite

## Questions

quest-me = Moi
quest-who-starts = Pour que tu gagnes, qui doit commencer ?
quest-choose-first = { $question } Choisis d'abord une réponse, avec ← ou →.
quest-starter-wins = Ici, il faut commencer, car tu peux gagner.
quest-starter-loses = Ici, il faut laisser le Robot commencer.
quest-this-one-loses = Avec celle-ci, quoi que tu fasses, le Robot gagne.
quest-this-one-wins = Avec celle-ci tu pourrais gagner : le Robot ne te la laisse jamais.
quest-guesses-enough = { $count } coups suffisent toujours : compte les marches.
quest-rolls-win = Tu gagnes avec { $count } des six faces.

## Verdicts

quest-right = Bravo !
quest-wrong = Oups !
quest-look = Regarde !
quest-lost-by = La victoire t'a échappé quand tu as choisi de { $choice }.
quest-try-others = Essaie d'autres coups avec les flèches.
quest-tried-well = ✓ Oui, voilà ce qu'il faut jouer.
quest-tried-badly = ✗ Il y a mieux que ce coup-là.
quest-better = Il valait mieux { $choice }.
quest-chose = Il y a un meilleur choix : cherche-le avec les flèches.
quest-chose-best = Tu as choisi de { $choice } : on ne peut pas faire mieux.
quest-you-left = Tu as laissé au Robot { $positions }.
quest-robot-left = Le Robot t'a laissé { $positions }.
quest-just-left = Il t'a laissé { $position }.
quest-then = puis
quest-watched = Voici ce que le Robot t'a laissé à chaque coup : que remarques-tu ?
quest-go-on = Continuer
quest-try-again = Essayer un autre exemple
quest-start-over = Recommencer
quest-collect-star = Prendre mon étoile

## A star

quest-star-won = Une étoile !
quest-stars-to-go = { $count ->
        [one] Encore une étoile, et le secret est à toi.
       *[other] Encore { $count } étoiles, et le secret est à toi.
    }
quest-all-stars = Tu as les cinq étoiles !
quest-open-secret = Ouvrir le secret
quest-give-name = Donner mon nom

## After a lost game

about-defeat = Voici les coups qui ont décidé de ta partie, à la loupe. La quête t'apprend ensuite le secret.
do-defeat-move = coup
defeat-long-shot = À la manche { $round }, tu as perdu des chances en choisissant de { $choice }.
defeat-better = Il fallait { $choice }.
defeat-reply = { $name } n'a plus eu qu'à { $choice }.
defeat-no-way = Tu n'y es pour rien : ici, celui qui commence perd.
defeat-head-start = { $name } a choisi de { $choice } : dès ce coup, tu n'y pouvais plus rien.
defeat-luck = { $name } a seulement eu de la chance : tu n'y es pour rien.
defeat-next = Et ensuite ?
defeat-find-secret = Trouver le secret
defeat-recall-secret = Revoir le secret
