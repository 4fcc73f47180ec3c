## Packets: the headlines

packets-verdict-won = { $position } is a win
packets-verdict-lost = { $position } is a loss
packets-verdict-won-short = Winning position
packets-verdict-lost-short = Losing position

## Packets: the position

packets-aside = Bundles aside, { $sentence }
packets-paired = All the packets are in pairs: whoever must move is losing.
packets-lone = { $count ->
        [one] A packet of { $sizes } is alone
       *[other] The packets of { $sizes } do not pair up
    }: whoever must move can win.
packets-one-large = Only one row is above 1: the way to win is to leave an odd number of single matches.
packets-singles-odd = { $count ->
        [one] Only one match is left
       *[other] There are { $count } single matches, an odd number
    }: whoever must move will take the last.
packets-singles-even = There are { $count } single matches, an even number: whoever must move can win.
packets-whole-bundles = Only bundles of { $size } are left: whoever must move loses, as the other will finish each opened bundle.
packets-bundles-and-one = Bundles of { $size } and one match are left: whoever must move loses, as the other will finish each opened bundle.
packets-open-a-bundle = Only bundles of { $size } are left: the way to win is to open one and leave a single match of it.
packets-leave-bundles = The way to win is to leave only bundles of { $size }.
packets-leave-bundles-and-one = The way to win is to leave bundles of { $size } and a single match.
packets-take-all = There is no bundle: the way to win is to take everything.
packets-take-all-but-one = There is no bundle: the way to win is to take all but one match.

## Packets: a move

packets-goal-pairs = To win, leave the packets of { $sizes } in pairs, with none alone.
packets-goal-odd = To win, leave an odd number of single matches.
packets-goal-odd-aside = To win, leave bundles and an odd number of single matches.
packets-move-ends-won = This move takes all that is left, and wins the game.
packets-move-ends-lost = This move takes the last match, and loses the game.
packets-move-pairs = This move puts all the packets in pairs.
packets-move-lone = { $count ->
        [one] This move leaves a packet of { $sizes } alone.
       *[other] This move leaves packets of { $sizes } alone.
    }
packets-move-large = This move leaves a long row: the opponent will choose the ending.
packets-move-odd = { $count ->
        [one] This move leaves the opponent a single match.
       *[other] This move leaves { $count } single matches, an odd number.
    }
packets-move-even = This move leaves { $count } single matches, an even number.
packets-move-only-bundles = This move leaves the opponent only bundles.
packets-move-leaves = This move leaves the opponent { $things }.
packets-some-bundles = { $count ->
        [one] one bundle
       *[other] { $count } bundles
    }
packets-some-loose = { $count ->
        [one] one match
       *[other] { $count } matches
    }
packets-play = { $count ->
        [one] The winning move is to
       *[other] { $count } moves win. One is to
    } { $choice }.
packets-no-pairing = No move wins: each leaves at least one packet alone.
packets-no-move = No move wins against an opponent who knows the secret.

## Packets: the theory

packets-theory = The nim-sum (binary addition without carrying) is { $sum }.
packets-theory-reduced = The nim-sum of the remainders modulo { $size } is { $sum }.
packets-theory-reversed = Nothing is above 1, so the verdict is reversed.
packets-theory-one-heap = { $heap } modulo { $size } is { $rest }. A position is lost when this remainder is { $losing }.
packets-table-size = size
packets-table-rest = modulo { $size }

## Packets: the picture

packets-count = { $count ->
        [one] { $count } packet of { $size }
       *[other] { $count } packets of { $size }
    }
packets-count-singles = { $count ->
        [one] { $count } single match
       *[other] { $count } single matches
    }
packets-count-bundles = { $count ->
        [one] { $count } bundle of { $size }
       *[other] { $count } bundles of { $size }
    }
packets-count-rest = { $count } left over
packets-of = size { $size }
packets-large-row = the long row
packets-note-odd = odd
packets-note-even = even
packets-note-aim = aim for { $count }
packets-note-just-right = just right
packets-mark-paired = two by two
packets-mark-lone = a lone packet
packets-mark-none = none
packets-mark-left = { $count } left
packets-mark-large = a long row is left
packets-mark-last-is-theirs = the other will take the last
packets-mark-last-is-ours = this side will take the last
