## Help

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-rules = Rules
heading-everywhere = For every command
heading-examples = With no command, jeux opens its menu. Examples:
examples =
    jeux play matches --level perfect
    jeux solve chocolate 8x5
    jeux arena dice --games 1000000
command-help-jeux = Four classroom games, played perfectly and explained
command-help-play = Start a game at once
command-help-solve = Explain a position and give its best move
command-help-explore = Open the blackboard on a position: its verdict, its map and its proof
command-help-quest = Open the map of the secrets: five steps for each game
command-help-arena = Hold a tournament between strategies and bots
command-help-bot = Write, check or grade a bot
command-help-new = Write a starter bot in C or Python
command-help-check = Try a bot on a few positions, and explain any failure
command-help-history = List the players and the finished games
command-help-replay = Step through a recorded game
command-help-demo = Let the computer play until a visitor presses a key
command-help-config = Print the settings in force
command-help-path = Print the settings file, then the data folder
command-help-completions = Print the completion script of a shell
command-help-man = Print the manual page
flag-help-game = number, guess, chocolate, matches or dice
flag-help-position = The maximum, the bars (8x5), the rows (1 3 5) or the dice (3 3 6 1 2)
flag-help-entrant = Levels or strategies; all the built-in ones if there are too few entrants
flag-help-file = The file to create, whose name ends in .c or .py
flag-help-command = The bot's program, such as ./bot or "python3 bot.py"
flag-help-id = The game's id, as jeux history gives it
flag-help-shell = bash, zsh, fish, elvish or powershell
flag-help-level = easy, medium or perfect
flag-help-strategy = guess: exhaustive, random, bisection, thirds, doubling. dice: keep-all, reroll-all, coin-flip, keep-groups, optimal
flag-help-bot = Play against this program. It runs with your rights
flag-help-entered-bot = Enter this program. It runs with your rights
flag-help-players = How many people play; 0 to watch the computer play
flag-help-name = A player's name; repeat the flag for the second player
flag-help-quest-name = The player whose stars these are
flag-help-first = Who starts: human, computer or random
flag-help-plain = Play line by line, with no full screen
flag-help-against = dice: the opponent's hand
flag-help-opening = dice: the opponent has yet to reroll
flag-help-need = dice: a drawn round is as bad as a lost one (win), or as good as a won one (draw)
flag-help-json = Print JSON
flag-help-csv = Print CSV
flag-help-bots = Enter every executable or .py file of this folder
flag-help-games = How many games each pair plays (100000, or 1000 with bots)
flag-help-threads = How many threads to use (one for each core)
flag-help-confine = Refuse to run where the system cannot confine programs
flag-help-unconfined = Let bots and hand-ins reach your files, the network and other programs
cannot-confine = This system cannot confine programs: that needs Linux 5.13 or later, with Landlock.
runs-unconfined = this system cannot confine programs, so they run with your rights: run only those that you trust
arena-games-made-even = { $games } games for each pair, so that both sides open as often
flag-help-timeout = The time that a bot has for a move (1000), and 5 s more for its first
flag-help-player = Show only this player's games
flag-help-forget = Erase this player's name, games and stars for good
flag-help-kiosk = Only Ctrl-Q quits, and visitors can change no setting
flag-help-explain = Show the lens and tell each game's secret
flag-help-lang = The language
flag-help-seed = The random seed: with the same seed, the same moves give the same game
flag-help-config = The settings file
flag-help-data-dir = The folder of the history and the saved games
flag-help-theme = dark, light or contrast
flag-help-ascii = Use ASCII characters only
flag-help-no-animation = Turn off the animations and the pause before the computer's move
flag-help-help = Print this help
flag-help-version = Print the version

## The manual page

manual-title = General Commands Manual
manual-name = Name
manual-synopsis = Synopsis
manual-description = Description
manual-about =
    jeux is an arcade for the terminal, with four games: the secret number, the chocolate bar,
    matches and dice poker. Play against a friend or against the computer, from a beginner's level
    to perfect play. The lens draws on the board why a position is won or lost, and a quest leads
    you to each game's secret.
manual-about-menu =
    With no command, jeux opens its menu. The arrows, Enter and Esc reach every screen, and ? lists
    the keys. The commands also solve a position, hold tournaments between programs, and mark
    those of a class.
manual-about-rules = These flags set the rules, in the commands that are shown with [RULES].
manual-about-options = Every command takes these, except --version, which stands alone.
manual-exit-status = Exit status
manual-status-done = Done
manual-status-failure = A failure, or a bot that fails its check or cannot be graded
manual-status-usage = A wrong argument or value
manual-files = Files
manual-about-files =
    jeux config path prints the settings file, then the folder of the history, the saved games and
    the stars. On Linux they are ~/.config/jeux/config.toml and ~/.local/share/jeux, or under
    XDG_CONFIG_HOME and XDG_DATA_HOME.
manual-examples = Examples
# On each line, a command and then its purpose.
manual-example-list =
    jeux play matches --level perfect # Play matches against the Robot
    jeux solve chocolate 8x5 # Learn who wins a bar of 8 by 5, and why
    jeux arena dice --games 1000000 # Compare the strategies at dice poker
    jeux bot new dice bot.c # Start writing a bot of your own
    jeux class dice hand-ins.zip --out results # Mark a class
    jeux demo --kiosk # Run a stand at an open day

## Errors of usage

usage-unknown = unexpected argument "{ $argument }".
usage-missing = { $argument } is missing.
usage-needs-value = { $argument } needs a value.
usage-extra-value = { $argument } does not take the value "{ $value }".
usage-not-text = "{ $value }" is not text in the encoding of your locale (LANG, LC_ALL).
usage-wrong = these arguments are not understood.
usage-conflict = { $argument } cannot go with { $other }.
usage-suggestion = Did you mean { $suggestion }?
usage-see-help = See --help.
usage-other-game = --{ $flag } is not a rule of { $game }, which takes { $flags }
usage-too-many-names = --name: expected at most { $people }, one for each person (see --players)
legacy-console = this console cannot show the full screen; untick "Use legacy console" in its Properties, open Windows Terminal, or try jeux play GAME --plain
needs-terminal = the full screen needs a terminal; try jeux play GAME --plain
flag-unused = --{ $flag } does nothing when you choose the number

## Line by line

plain-why-or-quit = Type x to be told why a position wins or loses, q or Ctrl-C to quit.
plain-quit = Type q or Ctrl-C to quit.
plain-ask-count = How many (1 to { $most })?
plain-nothing-there = There is nothing left to take there.
plain-again = Play again (y/n)?
plain-ask-any-move = { $name }, your move, such as { $example }?
plain-not-a-move = That is not a legal move.
plain-yes-or-no = Type y or n.

## Solve

solve-needs-position = POSITION is missing, as in: jeux solve { $game } { $example }
solve-against-unused = --against is for dice only
solve-need-unused = --need is for dice only
solve-need-alone = --need also takes the other hand: add --against and its dice
solve-finished = the game is over in the position "{ $position }": there is no move left

## Arena and bots

arena-time-left = ({ $time } left)
arena-no-programs = this folder holds no executable file
arena-interrupted = The tournament was stopped after these games.
arena-others-join = one entrant cannot play alone, so the other built-in strategies join
arena-score = Score
arena-mean = Mean guesses
arena-worst = Worst
arena-interval = 95% interval
arena-forfeits = Forfeits
arena-crosstable = Each row's score against each column, in % (≈: not told apart overall)
bot-extension = { $file }: the name must end in .c or .py
bot-exists = { $file } already exists, and is left as it is: choose another name
bot-written = The file { $file } is written. Here is what to do next:
bot-in-shell = In { $shell }:
bot-ready = All { $count } answers are legal: this bot is ready for the arena.
history-nobody = { $name } has not finished any game.
history-more = … and { $count } more: see --csv or --json.
