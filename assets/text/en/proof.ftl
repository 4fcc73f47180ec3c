## The proof: its pictures

proof-name = Proof
do-next-example = next move
proof-title-spoils = Every move loses
proof-title-mends = One move will do
proof-spoiling = Every move breaks the balance
proof-mending = One move restores the balance
proof-opponent-wins = the opponent wins
proof-opponent-loses = the opponent loses
proof-game-over = The game is over.
proof-every-move = { $moves ->
        [one] There is only one move, and it hands the opponent a win:
       *[other] { $won } moves out of { $moves } break the balance, and the opponent wins:
    }

## The proof: its arguments

proof-spoil-row = A move changes one row only, so it always breaks up a pair.
proof-spoil-side = A move changes one side only, so it always breaks up a pair.
proof-spoil-square = A move shortens one side only, so a square never stays a square.
proof-spoil-singles = Every move takes a single match, so their number becomes even.
proof-spoil-singles-or-bundle = Every move makes the number of singles even, or else makes a long row.
proof-spoil-bundles = A move never takes a whole bundle, so it always changes what is left over.
proof-mend-pairs = Open the largest lone packet: it holds enough to pair up the smaller ones.
proof-mend-square = Break off the overhang: that always leaves a square.
proof-mend-large-row = Cut the only long row down to one match or none, to leave an odd number.
proof-mend-singles = The number of singles is even, and one move is enough to make it odd.
proof-mend-bundles = Take what is left over: only whole bundles remain.
proof-mend-bundles-and-one = Whatever is left over, one move brings it back to a single match.
proof-over-by-spoiling = That move takes the last match, so whoever plays it has lost.
proof-over-by-mending = That move leaves the opponent nothing to play, so it wins the game.
