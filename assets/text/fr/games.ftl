## Names

strategy-name-easy = facile
strategy-name-medium = moyen
strategy-name-perfect = parfait
computer = L'ordinateur
computer-at = L'ordinateur ({ $level })
the-real-one = { $name } (IA)
player-numbered = Joueur { $number }
visitor = Visiteur
forgotten-player = Anonyme
versus = { $first } contre { $second }
list-and = { $first } et { $last }
decimal-mark = ,
percent-of = { $number } %

## Moves

round-of = Manche { $round } / { $rounds }
round-drawn = La manche est nulle.

## The end

wins-game = { $name } gagne !
game-drawn = C'est un match nul.
end-forfeit = { $name } déclare forfait.
