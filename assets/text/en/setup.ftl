# Choosing an opponent and the rules.

setup-headline = Your rival?
setup-who-starts = Who starts?
setup-duel = A duel!
setup-name-help = Type a name of up to { $most } characters, or choose one with the arrows.
do-choose-opponent = opponent
do-rules = rules
value-word-bot = the bot

## The cards. A line has room for 22 characters.

card-easy = plays without thinking
card-medium = sometimes slips
card-perfect = never makes a mistake
card-bot = is a guest bot
card-honest = picks a number
card-devil = brings you bad luck
card-swap = You hide it
card-keep = the computer guesses
card-starts = makes the first move
card-chance = At random
card-toss = a coin decides
beaten = beaten
beaten-with-help = beaten with help
not-beaten = not beaten yet

## Set-up and settings

setup-rules = Rules
settings-are-saved = Each setting is saved as soon as it changes.
setup-start = Start
setup-game = Game
setup-guesser = Who guesses
setup-players = Players
setup-player-count = { $count ->
        [one] one
       *[other] two
    }
setup-name = Your name
setup-preset = Preset
preset-name-custom = Custom
settings-title = Settings
settings-pitch = Choose the language, the theme, the levels and the rules of each game.
setting-label-language = Language
setting-label-theme = Theme
setting-label-colours = Colours
setting-label-characters = Characters
setting-label-animation = Animation
setting-label-pace = Computer's pace
setting-label-mouse = Mouse
setting-label-slip = Medium's mistakes
setting-label-level = Level
setting-label-first = Who starts
setting-help-language = On automatic, jeux speaks the system's language.
setting-help-theme = Choose the projector theme if the picture is washed out.
setting-help-colours = With 16 colours or none, the theme has no effect.
setting-help-characters = Change this if you see boxes or question marks.
setting-help-animation = Without animation, the computer also plays without a pause.
setting-help-pace = This sets how long the computer shows its move before making it.
setting-help-mouse = Turn the mouse off if you want to select text in the terminal.
setting-help-slip = In chocolate and matches, the medium level plays this share of its moves at random.
setting-help-level = At the perfect level, the computer never makes a mistake.
setting-help-first = Choose who makes the first move.
value-word-yes = yes
value-word-no = no
value-word-auto = automatic
value-word-fr = français
value-word-en = English
value-word-dark = dark
value-word-light = light
value-word-contrast = projector
value-word-millions = 16 million
value-word-none = none
value-word-unicode = Unicode
value-word-ascii = ASCII
value-word-console = console
value-word-normal = normal
value-word-slow = slow
value-word-fast = fast
value-word-human = me
value-word-computer = the computer
value-word-random = at random
