## Help

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-rules = Rules
heading-everywhere = For every command
heading-examples = With no command, jeux opens its menu. Examples:
command-help = { $id ->
        [jeux] Four classroom games, played perfectly and explained
        [play] Start a game at once
        [solve] Give the best move in a position, and why
        [arena] Play a round robin of strategies and bots
        [bot] Write or check a bot
        [new] Write a starter bot in C or Python
        [check] Try a bot on a few positions, and explain any failure
        [history] List the players and the finished games
        [replay] Step through a recorded game
        [demo] Let the computer play until a visitor presses a key
        [config] Print the settings in force
        [path] Print the settings file, then the data folder
        [completions] Print the completion script of a shell
        [man] Print the manual page
       *[other] { $id }
    }
flag-help = { $id ->
        [game] number, guess, chocolate, matches or dice
        [position] The maximum, the bars (8x5), the rows (1 3 5) or the dice (3 3 6 1 2)
        [entrant] Levels or strategies; all the built-in ones if there are too few entrants
        [file] A new file that ends in .c or .py
        [command] The bot's program, such as ./bot or "python3 bot.py"
        [id] From jeux history
        [shell] bash, zsh, fish, elvish or powershell
        [max] number, guess: the largest secret, 1 to 2147483646 (100)
        [devil] number: no secret is picked, and every answer keeps the larger half
        [bars] chocolate: up to 6 bars, such as 8x5,3x3, or random, or random:3
        [rows] matches: up to 10 rows of 1 to 50, such as 1,3,5,7, or random
        [last-wins] matches: whoever takes the last one wins
        [max-take] matches: the most per move, 1 to 50, or 0 for no limit
        [dice] dice: dice in a hand, 1 to 100 (5)
        [rounds] dice: rounds in a match, 1 to 99 (5)
        [scoring] dice: classic, x2 or x10
        [ties] dice: none, groups or kickers
        [no-reroll] dice: the first roll decides
        [level] easy, medium or perfect
        [strategy] guess: exhaustive, random, bisection, thirds, doubling. dice: keep-all, reroll-all, coin-flip, keep-groups, optimal
        [bot] Play against this program. It runs with your rights
        [entered-bot] Enter this program. It runs with your rights
        [players] How many people play; 0 watches the computer
        [name] A player's name; give it twice for two
        [first] Who starts: human, computer or random
        [plain] Play line by line, with no full screen
        [against] dice: the opponent's hand
        [opening] dice: the opponent has yet to reroll
        [json] Print JSON
        [csv] Print CSV
        [bots] Enter every executable file of this folder
        [games] Games for each pair (100000; 1000 with bots)
        [threads] Threads to use (one for each core)
        [timeout] A bot's time for a move (1000); its first gets 5 s more
        [player] Only this player's games
        [kiosk] Only Ctrl-Q leaves, and visitors can change nothing for good
        [lang] The language
        [seed] The same seed and the same keys give the same game
        [config] The settings file
        [data-dir] The folder of the history and the saved games
        [theme] dark, light or contrast
        [ascii] Use ASCII characters only
        [no-animation] No animation, and no pause before the computer's move
        [help] Print this help
        [version] Print the version
       *[other] { $id }
    }

## Errors of usage

usage-unknown = unexpected argument "{ $argument }".
usage-missing = { $argument } is missing.
usage-needs-value = { $argument } needs a value.
usage-conflict = { $argument } cannot go with { $other }.
usage-suggestion = Did you mean { $suggestion }?
usage-see-help = See --help.
usage-other-game = --{ $flag } is not a rule of { $game }, which takes { $flags }
usage-too-many-names = --name: expected at most { $people }, one for each person (see --players)
needs-terminal = the full screen needs a terminal; try jeux play GAME --plain
devil-unused = --devil does nothing when you keep the number

## Line by line

plain-quitting = To quit, type q or press Ctrl-C.
plain-number-opening = A secret number lies between 0 and a maximum that you choose.
plain-ask-max = Maximum (1 to { $largest })?
plain-the-maximum = the maximum
plain-ask-answer = Is { $guess } less than (<), greater than (>) or equal to (=) your number?
plain-bad-answer = Type < if { $guess } is smaller than your number, > if it is larger, or = if it is right.
plain-ask-row = { $name }, which row (1 to { $rows })?
plain-ask-bar = { $name }, which bar (1 to { $bars })?
plain-ask-cut = { $name }, columns or rows (c/r)?
plain-bad-cut = Type c for columns or r for rows.
plain-ask-count = How many (1 to { $most })?
plain-nothing-there = There is nothing left to take there.
plain-ask-reroll = { $name }, for each die type 1 to reroll or 0 to keep:
plain-bad-flags = Type { $dice } { $dice ->
        [one] digit
       *[other] digits
    }, each 0 or 1.
plain-again = Play again (y/n)?
plain-yes-or-no = Type y or n.
plain-row = Row { $row }: { $count } { $count ->
        [one] match
       *[other] matches
    }
plain-bar = Bar { $bar }: { $columns } by { $rows }
plain-hand = { $name }: { $faces } ({ $hand })

## Solve

solve-needs-position = POSITION is missing, as in: jeux solve { $game } { $example }
solve-example = { $id ->
        [number] 100
        [guess] 100
        [chocolate] 8x5
        [matches] 1 3 5 7
        [dice] 3 3 6 1 2 --against 3 5 4 4 5
       *[other] { $id }
    }
solve-against-is-for-dice = --against is for dice only
solve-finished = the game is over in the position "{ $position }": there is no move left
solve-hand = Hand
solve-against = Against
solve-now = { $id ->
        [ahead] As they lie, this hand wins.
        [level] As they lie, the hands draw.
        [behind] As they lie, this hand loses.
       *[other] { $id }
    }
solve-flags = Reroll: { $flags }

## Arena and bots

arena-time-left = ({ $time } left)
arena-no-programs = this folder holds no executable file
arena-interrupted = Interrupted: these are the games played so far.
arena-others-join = one entrant cannot play alone, so the other built-in strategies join
arena-score = Score
arena-mean = Mean guesses
arena-worst = Worst
arena-interval = 95% interval
arena-forfeits = Forfeits
arena-crosstable = Each row's score against each column, in % (≈: cannot be told from 50)
bot-extension = { $file }: the name must end in .c or .py
bot-exists = { $file } already exists, and is left as it is: choose another name
bot-written = { $file } is written. Next:
bot-ready = { $count } legal answers: this bot is ready for the arena.
history-nobody = { $name } has not finished any game.
history-more = … and { $count } more: see --csv or --json.
