# A step of the quest. What belongs to one step is in assets/quest/.

do-try-again = réessayer
do-see-the-map = les secrets
quest-step-title = Étape { $number } : { $title }

## Questions

quest-me = Moi
quest-who-starts = Qui commence ?
quest-choose-with-arrows = Choisissez avec ← →, puis appuyez sur Entrée.
quest-choose-first = Choisissez d'abord une réponse, avec ← ou →.
quest-yes = Oui !
quest-no = Non.
quest-starter-wins = Ici, il faut commencer, car vous pouvez gagner.
quest-starter-loses = Ici, il faut laisser le Robot commencer.
quest-then = puis
quest-try-others = Essayez d'autres coups avec les flèches.
quest-this-one-loses = Avec celle-ci, quoi que vous fassiez, le Robot gagne.
quest-this-one-wins = Avec celle-ci vous pourriez gagner : le Robot ne la laisse jamais.
quest-guesses-enough = { $count } coups suffisent toujours : comptez les marches.
quest-rolls-win = { $count ->
        [one] Une seule fait gagner : c'est la case marquée ✓.
       *[other] { $count } font gagner : ce sont les cases marquées ✓.
    }

## Verdicts

quest-won = Gagné !
quest-lost-here = Perdu ici
quest-look = Regardez bien
quest-lost-by = C'est ce coup qui vous a fait perdre : { $choice }.
quest-better = Il valait mieux { $choice }.
quest-chose = Vous avez choisi de { $choice }.
quest-chose-best = Vous avez choisi de { $choice } : on ne peut pas faire mieux.
quest-roll-is-for-fun = { $result } Seul votre choix compte, pas le lancer.
quest-you-left = Vous avez laissé au Robot { $positions }.
quest-robot-left = Le Robot vous a laissé { $positions }.
quest-watched = Voici ce que le Robot vous a laissé, coup après coup. Que remarquez-vous ?
quest-go-on = Continuer
quest-try-again = Essayer encore
quest-start-over = Recommencer
quest-collect-star = Prendre mon étoile

## A star

quest-star-won = Une étoile !
quest-stars-to-go = { $count ->
        [one] Encore une étoile, et le secret est à vous.
       *[other] Encore { $count } étoiles, et le secret est à vous.
    }
quest-all-stars = Vous avez les cinq étoiles !
quest-open-secret = Ouvrir le secret
quest-star-help = Chaque étape rapporte une étoile. Avec les cinq étoiles d'un jeu, son secret vous est révélé.
