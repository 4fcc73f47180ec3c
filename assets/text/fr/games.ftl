## Names

strategy-name-easy = facile
strategy-name-medium = moyen
strategy-name-perfect = parfait
computer = L'ordinateur
computer-at = L'ordinateur ({ $level })
computer-numbered = L'ordinateur { $number }
player-numbered = Joueur { $number }
visitor = Visiteur
forgotten-player = Anonyme
versus = { $first } contre { $second }
list-and = { $first } et { $last }
decimal-mark = ,
percent-of = { $number } %

## Rules

ctrl-c-quits = Ctrl-C pour quitter.

## Moves

round-of = Manche { $round } / { $rounds }
round-drawn = Manche nulle.

## The end

wins-game = { $name } gagne !
game-drawn = Match nul.
end-forfeit = { $name } déclare forfait.
