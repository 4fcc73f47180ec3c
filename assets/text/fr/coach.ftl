## Hints

hint-winning = Il y a un coup gagnant ici.
hint-losing = Rien ne gagne contre un jeu parfait : fais durer, et guette l'erreur.
hint-move = Mieux vaut { $choice }.
need-win = Un nul ferait perdre la partie.
need-draw = Un nul suffit pour gagner la partie.

## Review

review-best = C'est le meilleur coup.
review-better = ✓ Il fallait { $choice }.
review-lost = La position était déjà perdue : ce coup n'y est pour rien.
review-no-certainty = La victoire n'était déjà plus assurée : ce coup n'y est pour rien.
review-blunder = Ce coup laisse filer la victoire : il fallait { $choice }.
review-safe = Ce coup gagne, mais moins vite : il valait mieux { $choice }.
review-costly = Ce choix coûte en moyenne { $cost } point : il valait mieux { $choice }.
review-wins-less = Ce choix gagne la manche dans { $chosen } des cas : il fallait { $choice } ({ $best }).
review-less-safe = Ce choix évite de perdre dans { $chosen } des cas : il fallait { $choice } ({ $best }).
review-nearly-best = Il valait mieux { $choice }, de très peu.
review-fortune = choix { $choices }  chance { $luck }
