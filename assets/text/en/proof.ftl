## The proof: its pictures

proof-name = Proof
do-next-example = next move
proof-spoiling = Every move breaks the balance
proof-mending = One move restores the balance
proof-example = move { $number } of { $count }

## The proof: its sentence, made of two arguments

proof-sentence = First { $first }; then { $second }.
proof-spoil-row = any move changes one row only, which breaks up a pair
proof-spoil-side = any move changes one side only, which breaks up a pair
proof-spoil-square = any move shortens one side only, which spoils the square
proof-spoil-singles = any move takes a single match, so their number becomes even
proof-spoil-singles-or-bundle = any move makes the number of singles even, or makes a long row
proof-spoil-bundles = any move takes less than a bundle, which changes what is left over
proof-mend-pairs = you open the largest lone packet to pair everything up
proof-mend-square = you break off the overhang to leave a square
proof-mend-large-row = you cut the long row to one match or none, to leave an odd number
proof-mend-singles = you make the number of singles odd again
proof-mend-bundles = you take what is left over, to leave only bundles
proof-mend-bundles-and-one = you leave one match beside the bundles
proof-over-by-spoiling = whoever took the last match has lost
proof-over-by-mending = your opponent has nothing left to play
