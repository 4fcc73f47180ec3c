# shellcheck shell=bash disable=SC2154
# Bots: how they start, fail and end.

helpers=$project/scripts/wine/bots
cross_compile() { x86_64-w64-mingw32-gcc -w "$@"; }
# Its name tells its processes from those of any other run.
unruly=unruly$$
cross_compile -o "$unruly.exe" "$helpers/unruly.c"
cp "$helpers/interrupt.py" .

plays() {
  jeux bot check matches "$@" --rows 9
  expect_status 0
  expect_text ready
}

# cannot_start COMMAND ADVICE
cannot_start() {
  jeux bot check matches "$1"
  expect_status 1
  expect_text "$2"
  refuse_text '#!' chmod 'error number'
}

# against MISBEHAVIOUR ARGUMENT...
against() {
  limit=20 jeux arena matches easy --rows 9 --games 6 --timeout 300 --bot "b=$unruly $1" "${@:2}"
  expect_status 0
}

none_is_left() {
  for _ in {1..20}; do
    grep -qs "^$unruly" /proc/[0-9]*/comm || return 0
    sleep 0.1
  done
  return 1
}

# Types into cmd the commands that `bot new` has just printed.
paste_commands() {
  local commands command
  mapfile -t commands < <(sed -n '/PowerShell/q; s/^  //p' <<<"$output")
  for command in "${commands[@]}"; do
    in_cmd "$command"
    expect_status 0
    refuse_text warning
  done
  expect_text ready
}

for game in number matches chocolate dice; do
  check "the commands printed for the starters of $game work in cmd"
  jeux bot new "$game" "$game.c"
  expect_text "gcc -Wall -Wextra -o .\\$game.exe $game.c" "jeux bot check $game .\\$game.exe"
  paste_commands
  jeux bot new "$game" "$game.py"
  paste_commands
  jeux arena "$game" --bot "$game" --bot "$game.py" --games 10
  expect_status 0
  refuse_text 'forfeits (' 'forfeit ('
done

check "they work for a name with a space, an apostrophe and an ampersand"
mkdir "a b"
jeux bot new matches "a b\\l'un & l'autre.c"
expect_text "jeux bot check matches \".\\a b\\l'un & l'autre.exe\""
paste_commands

check "they work where jeux is not on the PATH, and PowerShell gets its own if it must"
cp "$programs/jeux.exe" "a b"
WINEPATH=$python_folder run "a b\\jeux.exe" bot new matches far.py
expect_text 'In cmd:' '  ".\a b\jeux.exe" bot' 'In PowerShell:' '  & ".\a b\jeux.exe" bot'
WINEPATH=$python_folder paste_commands

cp matches.py bot.py
cp matches.py "a b/zoé.py"
cp matches.exe bot.exe
cp matches.exe "a b/bot.exe"
mkdir bot new
cp matches.py "new/l'été.py"
printf '@echo off\r\n"%%~dp0bot.exe"\r\n' | tee run.bat >"a b/go.cmd"
here=$(windows_path "$PWD")
for command in ./bot.py '.\bot.py' bot.py 'python bot.py' 'python3 .\bot.py' \
  "python new\\l'été.py" 'python "a b\zoé.py"' "python 'a b\\zoé.py'" "$here\\a b\\zoé.py" \
  "$here\\a b\\bot.exe" "\"$here\\a b\\bot.exe\" 1" 'a b\bot' bot ./bot BOT.EXE run.bat run \
  'a b/go.cmd'; do
  check "starts: $command"
  plays "$command"
done

check "a bot of the settings keeps its backslashes"
printf '[bots.matches]\nlea = %s\n' "'python \"a b\\zoé.py\"'" >config.toml
jeux config --config config.toml
expect_text 'python "a b\zoé.py"'

check "the Store's stand-in for Python is passed over"
mkdir WindowsApps launcher
cross_compile -o WindowsApps/python.exe -x c - <<<'int main(void) { return 9009; }'
cp WindowsApps/python.exe WindowsApps/python3.exe
store="C:\\programs;$here\\WindowsApps"
WINEPATH="$store;$python_folder" plays bot.py
WINEPATH="$store;$python_folder" plays "python3 bot.py"

check "Python is found through a launcher called py"
printf '@"%s\\python.exe" %%*\r\n' "$python_folder" >launcher/py.bat
WINEPATH="$store;$here\\launcher" plays bot.py
WINEPATH="$store;$here\\launcher" plays "python bot.py"

check "with no Python, the advice is to install it"
WINEPATH=$store cannot_start bot.py "Install it from python.org"
WINEPATH=$store cannot_start "python bot.py" "Install it from python.org"

check "a script with CRLF and a byte order mark plays, and its errors keep their accents"
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' bot.py; } >notepad.py
plays notepad.py
echo 'raise ValueError("dé → pipé")' >raises.py
jeux bot check matches raises.py
expect_text "dé → pipé" "exited (status 1)"

check "what cannot start gets advice that suits Windows"
printf '#!/bin/sh\necho 1 1\n' >script.sh
cp /bin/true linux
cross_compile -c -o sam.o matches.c
cross_compile -shared -o sam.dll -x c - <<<'int helper(void) { return 0; }'
: >empty.exe
cannot_start script.sh ".exe, .py, .bat or .cmd"
cannot_start sam.dll ".exe, .py, .bat or .cmd"
cannot_start linux "another system"
cannot_start matches.c "gcc -o bot bot.c"
cannot_start sam.o "object file"
cannot_start empty.exe "neither a program nor a script"
cannot_start new "folder"
cannot_start '.\missing' "not found"
printf '@exit /b 5\r\n' >quits.bat
cannot_start quits.bat "exited (status 5)"

check "--bots enters each program once, and nothing else"
mkdir class
cp bot.py class/zoe.py
cp bot.exe class/SAM.EXE
cp matches.c class/sam.c
cp sam.o sam.dll class
jeux arena matches --rows 9 --games 4 --bots class --json
expect_status 0
expect_text '"zoe"' '"SAM"' 'sam.c is not entered' 'sam.o is not entered' 'sam.dll is not entered'
refuse_text '"sam' chmod cannot-start

for misbehaviour in chatter close-stderr; do
  check "a bot plays on despite: $misbehaviour"
  against "$misbehaviour"
  refuse_text 'forfeits (' 'forfeit ('
done

while read -r misbehaviour verdict; do
  check "the arena ends despite: $misbehaviour"
  against "$misbehaviour"
  expect_text "$verdict"
  expect none_is_left
done <<'TABLE'
deaf unreadable answer
flood unreadable answer
endless-line longer than 4 KiB
silent No answer came in time
close-stdin No answer came in time
close-stdout excluded
deserter exited (status 7)
return exited (status -1)
TABLE

cross_compile -o needy.exe -x c - -x none sam.dll <<<'int main(void) { return helper(); }'
rm sam.dll
while IFS='|' read -r command english french; do
  check "a crash is named at once: $english"
  limit=20 jeux arena matches easy --games 2 --bot "b=$command"
  expect_text "× crashed" "$english"
  limit=20 jeux bot check matches "$command" --lang fr
  expect_text "a planté" "$french"
done <<TABLE
$unruly null|access violation|violation d'accès
$unruly divide|arithmetic error|erreur de calcul
$unruly overflow|stack overflow|débordement de pile
$unruly abort|abort()|abort()
$unruly assert|failed assert|assert qui échoue
$unruly trap|illegal instruction|instruction interdite
needy|a DLL|une DLL
TABLE

check "a bot's child ends with it"
rm -f started
against parent
expect test -e started
expect none_is_left

check "ctrl-c prints the arena's report, and blames no bot"
limit=30 run python interrupt.py ctrl-c \
  jeux arena matches easy --rows 9 --games 1000000000 --bot "b=$unruly parent"
expect_status 130
expect_text "95% interval" "The tournament was stopped"
refuse_text 'forfeits (' 'forfeit ('
expect none_is_left

check "ctrl-c ends bot check, and blames no bot"
limit=30 run python interrupt.py ctrl-c jeux bot check matches "$unruly silent-parent"
expect_status 130
refuse_text ✗
expect none_is_left

check "ctrl-c ends a game played line by line"
limit=30 run python interrupt.py ctrl-c \
  jeux play matches --rows 9 --plain --first computer --bot "$unruly parent"
expect_status 130
refuse_text forfeit
expect none_is_left

check "bots and their children end when jeux is killed"
limit=30 run python interrupt.py kill jeux bot check matches "$unruly silent-parent"
expect test -e started
expect none_is_left

check "ctrl-c ends a grading, and leaves no scratch folder"
cat >slow.py <<PYTHON
import time
open(r"""$here\\started""", "w").close()
time.sleep(600)
PYTHON
limit=30 run python interrupt.py ctrl-c jeux bot grade matches slow.py --timeout 60000
expect_status 130
expect test -e started
expect rmdir scratch
