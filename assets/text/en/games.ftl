## Names

strategy-name-easy = easy
strategy-name-medium = medium
strategy-name-perfect = perfect
computer = The computer
computer-at = The computer ({ $level })
the-real-one = { $name } (AI)
player-numbered = Player { $number }
visitor = Visitor
forgotten-player = Anonymous
versus = { $first } vs { $second }
list-and = { $first } and { $last }
decimal-mark = .
percent-of = { $number }%

## Moves

round-of = Round { $round } / { $rounds }
round-drawn = The round is a draw.

## The end

wins-game = { $name } wins!
game-drawn = It's a draw.
end-forfeit = { $name } forfeits.
