## Values

invalid-for = invalid value "{ $value }" for { $what }: expected { $expected }
please-enter = Please enter { $expected }.
expected-range = a whole number from { $min } to { $max }
expected-one-of = one of { $words }
expected-protocol-line = a line such as "{ $example }"
expected-name = a name of 1 to 16 characters
expected-command = a command, such as ./bot, whose quotes are all closed
name-taken = Two players cannot share the name { $name }.

## Files

in-file = { $path }: { $problem }
at-line = { $path }, line { $line }: { $problem }
settings-too-large = a settings file cannot exceed 1 MiB
settings-unreadable = this file cannot be read ({ $cause })
settings-folder = this is a folder, and the settings are a file, such as config.toml
settings-missing = { $path } does not exist, so the default settings are used. The settings screen will create it.
settings-out-of-reach = { $cause }, so the default settings are used.
settings-syntax = syntax error. Write key = value, with words in quotes and comments after a #
settings-unheard-of = unknown key "{ $key }" is ignored. `jeux config` lists the keys
variable-is-relative = { $name } is ignored, because it is not an absolute path. `jeux config path` shows what is used.
store-not-a-folder = { $path } is not a folder
store-broken-link = { $link } is a link to { $target }, which does not exist
settings-unknown = unknown key "{ $key }" is ignored. Did you mean "{ $nearest }"?
settings-on-defaults = jeux runs on its defaults, and will not change this file.
store-no-home = there is no home folder (see --data-dir and --config)
store-not-understood = { $path } is not understood, so it is left as it is
store-locked = another program keeps { $path } locked
not-saved-at-exit = Something was not saved: { $cause }.
saving-cut-short = The disk did not answer in time, so the last changes may not be saved.
recorded-later = Another program keeps { $path } locked. Your game is safe, and will be added to it later.
already-recorded = This game was finished in another window, and the history keeps that ending.
store-damaged = { $path } cannot be read at line { $line }
store-name-stuck = { $path } has this name, and cannot be read at line { $line }. Mend or delete what is there, then try again
nothing-changed = Nothing was changed: { $cause }.
players-left-out = { $cause }. The stars in it come back once it is mended.
players-skipped = { $path }: { $count ->
    [one] one entry cannot be read. It is skipped, and kept in the file:
   *[other] { $count } entries cannot be read. They are skipped, and kept in the file. The first is
    } { $first }
players-set-aside = The list of players was damaged, and is kept as { $path }. Mend it there, and its stars come back.
save-set-aside = A saved game was damaged, and is kept as { $path }. Mend it there, and it comes back.
game-left-out = { $path } cannot be read. This game joins the history once it is mended.
paste-cut = Only the start of what you pasted was taken: a field holds one line.
not-saved = Saving failed: { $cause }. You can keep playing.
history-skipped = { $path }: { $count } { $count ->
        [one] line was
       *[other] lines were
    } skipped and kept in the file, from line { $line } ({ $damaged } damaged, { $newer } from a newer version).
no-such-game = no recorded game has the id "{ $id }"; `jeux history` lists them

## Bots

fault-maybe-confinement = If it works outside jeux, its confinement may be the cause: try --unconfined, if you trust it.
fault-kind-cannot-start = could not start
fault-kind-timeout = no answer
fault-kind-crash = crashed
fault-kind-exit = exited
fault-kind-line-too-long = line too long
fault-kind-unreadable = unreadable answer
fault-kind-illegal-move = illegal move
fault-kind-excluded = not played once excluded
fault-not-found = The program was not found. Is it compiled, and is its name spelt right?
fault-windows-path = The program was not found: its path has backslashes, as on Windows. Here, a path is written like ./bots/lea or ~/bots/lea.
fault-not-executable = The file is not executable. Run chmod +x on it. If it is on a USB key or a shared drive, copy it to your own folder first.
fault-refused = Windows refused to run the program. Your antivirus may have blocked it, or this computer may not allow programs in this folder.
fault-cannot-start = The program could not be started: { $cause }.
fault-timeout = No answer came in time. Did you call fflush(stdout) after printing (flush=True in Python)? Is there an endless loop?
fault-unfinished-line = The answer was started but never ended. End it with a newline, and print no prompt on stdout.
fault-never-reads = The program does not read its input. It must read one line before each answer.
fault-segfault = The program crashed with a segmentation fault: look for an array index out of range, or a missing & in scanf.
fault-arithmetic = The program crashed on an arithmetic error: look for a division or a % by zero.
fault-crashed = The program crashed (signal { $signal }).
fault-access-violation = The program crashed with an access violation: look for an array index out of range, or a missing & in scanf.
fault-stack-overflow = The program crashed with a stack overflow: look for a recursion without end, or a very large local array.
fault-aborted = The program crashed with an abort: look for a failed assert, a call to abort() or exit(3), or a write past the end of an array.
fault-spoilt-heap = The program crashed with a corrupt heap: look for a write past the end of a block from malloc, or a block freed twice.
fault-illegal-instruction = The program crashed on an illegal instruction: compile it again on this computer, and mend what -Wall reports.
fault-missing-library = The program crashed as it started: a DLL that it needs is missing or is the wrong one. Put the DLL beside it, or compile it again with -static.
fault-exception = The program crashed (exception { $code }).
fault-exited = The program exited (status { $status }) before answering. It must keep reading lines until its input ends.
fault-closed = The program closed its output before answering.
fault-too-long = The answer is longer than 4 KiB. Is a loop printing without end?
fault-unreadable = This is not a move: expected { $form }. A prompt or a debugging message must go to stderr, not stdout.
fault-extra = More than one line came back. A prompt or a debugging message must go to stderr, not stdout.
fault-out-of-range = This move is illegal: the number must be from { $min } to { $max }.
fault-no-such-place = This move is illegal: there is nothing to take there. Rows and bars count from 1.
fault-illegal = This move is illegal here.
fault-out-of-step = The program wrote more moves than it was asked for, so its answers may have been taken for the wrong questions. Print exactly one line for each line that you read.
flaw-folder = This is a folder. Name the program that is inside it.
flaw-c-source = This is a C source, not a program. Compile it first, as in { $compiler } -o bot bot.c, then give ./bot.
flaw-object-file = This is an object file, not a program. Compile it again without -c.
flaw-line-ends = The script was saved with Windows line ends (CRLF), which spoil its #! line. Save it with Unix line ends (LF), or run dos2unix on it.
flaw-byte-order-mark = The script was saved with a byte order mark (BOM), invisible bytes that come before its #! line. Save it as UTF-8 without BOM.
flaw-wide-text = The script was saved as UTF-16, which some editors call Unicode. Save it as UTF-8 without BOM.
flaw-late-shebang = The #! must be the very start of the script. Remove any blank line, space or comment before it.
flaw-no-shebang = The first line of a script must name its interpreter, as in #!/usr/bin/env python3.
flaw-no-interpreter = The script needs the interpreter { $name }, which is not on this computer. Install it, or name another in the #! line.
flaw-no-python = Python 3 was not found: none of python, py and python3 runs it. Install it from python.org, then open a new terminal.
flaw-unknown-extension = A bot is a .exe, .py, .bat or .cmd file. For any other script, name its interpreter first, as in "node bot.js".
flaw-other-system = This program was compiled for another system or processor. Compile it again on this computer.
flaw-not-a-program = This file is neither a program nor a script. If it is an archive, unpack it.
left-out-because = { $file } is not entered: { $why }
left-out-hidden = its name starts with a dot
left-out-in-subfolder = it is in a subfolder; move it up, or add --bots { $folder }
left-out-subfolder = it is a subfolder; give it a --bots of its own
left-out-c-source = it is a C source; compile it, or use jeux class
left-out-not-executable = it is not executable; if it is a program, run chmod +x on it
left-out-extension = it is not a .exe, .py, .bat or .cmd file
trouble-title = Bots cannot be run
trouble-no-folder = No scratch folder could be made: { $cause }. No bot is at fault. Set { $variable } to a folder that you can write to.
trouble-cannot-run = The system would not run a bot: { $cause }. No bot is at fault. Let any compiler finish, close other programs, enter fewer bots, or raise the limits that ulimit -a shows.
trouble-cannot-run-windows = Windows would not run a bot: { $cause }. No bot is at fault. Let any compiler or antivirus finish, close other programs, or enter fewer bots.
exchange-sent = sent:     { $line }
exchange-received = received: { $line }
exchange-stderr = stderr:   { $line }
exchange-nothing = (nothing)
forfeits-of = { $name }: { $count } { $count ->
        [one] forfeit
       *[other] forfeits
    } ({ $reasons })
too-close = { $names } cannot be told apart.
