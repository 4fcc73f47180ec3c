# shellcheck shell=bash disable=SC2154
# Commands, the user's files, and the console.

x86_64-w64-mingw32-gcc -Wall -Wextra -municode -o typist.exe "$project/scripts/wine/typist.c"
need tmux tmux
escape=$'\e'

# arcade ARGUMENTS STEP...: types at jeux, then quits with Ctrl-C. Sets $codes to what it had
# written by then, and $output to the screen that this gives.
arcade() {
  local arguments=$1 viewer=(tmux -u -f /dev/null -S "$scratch/tmux")
  shift
  run typist.exe terminal "jeux --no-animation $arguments" "$@" show ctrl-c
  codes=$output
  printf %s "$codes" >codes
  "${viewer[@]}" new-session -d -x 120 -y 30 'cat codes; tmux wait-for -S drawn; sleep 10'
  output=$("${viewer[@]}" wait-for drawn \; run-shell 'sleep 0.2' \; capture-pane -p \; kill-server)
}

check "the version and the help are printed, with no codes in a pipe"
jeux --version
expect_text "jeux $(sed -n 's/^version = "\(.*\)"/\1/p' "$project/Cargo.toml")"
jeux --help
expect_status 0
expect_text 'Usage: jeux' solve
refuse_text "$escape"

check "each game is solved, with its accents"
jeux solve number 100 --lang fr
expect_text '7 coups suffisent' ' à '
jeux solve chocolate 8x5 --lang fr
expect_text '✓ Pour gagner' 'un carré, 5 × 5'
jeux solve matches 1 3 5 --lang fr
expect_text 'rangée 2'
in_cmd 'jeux solve dice 3 3 6 1 2 --lang fr >main.txt'
expect grep -q Fréquence main.txt

check "the classic console keeps the accents, and gets no symbol that its font lacks"
run typist.exe console 'jeux solve chocolate 8x5 --lang fr'
expect_text '√ Pour gagner' 'un carré, 5 × 5'
run typist.exe console 'jeux play matches --plain --rows 2 --name Œdipe --lang fr --data-dir .' q enter
expect_status 0
expect_text 'À ton tour' 'Œdipe, quelle rangée'

check "the help leaves no escape code on the console, and has styles when they are asked for"
run typist.exe console 'jeux solve --help'
expect_text --against
refuse_text '[1m' '[0m'
CLICOLOR_FORCE=1 jeux --help
expect_text "${escape}[1m"

check "PowerShell gets its completions"
jeux completions powershell
expect_text Register-ArgumentCompleter

check "the files are under APPDATA"
run cmd /c 'echo %APPDATA%'
folder=$output'\jeux'
jeux config path
expect test "$output" = "$folder\\config.toml"$'\n'"$folder"
folder=$(wine winepath --unix "$folder" | tr -d '\r')

check "a game takes lines that end in CRLF, and is then in the history"
input=$'\xef\xbb\xbf1\r\n1\r\nn\r\n' jeux play matches --plain --rows 2 --name Zoé
expect_status 0
expect_text 'Zoé wins'
jeux history
expect_text 'Zoé – The Fox'
expect test -s "$folder/history.jsonl"

check "settings are read as Notepad and PowerShell write them"
printf '\xef\xbb\xbf# Réglages\r\nlanguage = "fr"\r\n[number]\r\nmax = 42\r\n' >"$folder/config.toml"
jeux config
expect_text 'language = "fr"' 'max = 42'
iconv -f UTF-8 -t UTF-16LE "$folder/config.toml" >wide.toml
jeux config --config wide.toml
expect_text 'max = 42'
rm "$folder/config.toml"

check "copies that play at once lose no game"
for name in Ada Béa Côme Dan; do
  for _ in 1 2 3 4 5; do printf '1\r\n1\r\ny\r\n'; done |
    wine jeux play matches --plain --rows 2 --first human --name "$name" --data-dir shared 2>&1 |
    cat >"$name.txt" &
done
wait
output=$(cat Ada.txt Béa.txt Côme.txt Dan.txt)
refuse_text jeux:
jeux history --data-dir shared --csv
expect test "$(grep -c matches <<<"$output")" = 20

check "a file that another program holds for a moment is still replaced"
cat >holder.py <<'PYTHON'
import glob, subprocess, time
game = subprocess.Popen("jeux play matches --plain --players 2 --data-dir held", stdin=-1, stdout=-1)
def send(lines):
    game.stdin.write(lines)
    game.stdin.flush()
send(b"6\n1\n")
while not (saves := glob.glob("held/unfinished/*.json")):
    time.sleep(0.05)
with open(saves[0]):
    send(b"5\n1\n")
    time.sleep(0.3)
game.communicate(b"q\n")
PYTHON
run python holder.py
expect_status 0
refuse_text jeux:

check "the menu fits a window of 120x30, in true colour"
WT_SESSION=1 arcade '--data-dir arcade' until:Quit
expect_status 0
expect_text ☆ '▶ Secret number' 'Esc quit'
expect grep -q '38;2;' codes

check "the classic console gets true colour too, and its own symbols"
arcade '--data-dir arcade' until:Quit
expect_text ····· '► Secret number'
refuse_text ☆ ▶
expect grep -q '38;2;' codes

check "a key acts once, though its release is reported too"
arcade '--data-dir arcade' until:Quit right until:green
expect_text '► Chocolate bar'

check "a game is played, saved and resumed"
arcade 'play matches --rows 1,2,3 --players 2 --name Zoé --name Max --data-dir arcade' \
  until:pause enter until:takes
expect_text 'Zoé takes one match from the 1st row.' '► Max'
arcade '--data-dir arcade' until:Quit enter until:pause enter until:takes
expect_text 'Max takes one match from the 2nd row.' '► Zoé'

check "a name is typed with AltGr and with Alt codes"
arcade '--data-dir names' until:Quit enter until:name down down altcode:É lo altgr:@ until:@
expect_text Élo@

check "a new size is noticed"
arcade '--data-dir arcade' until:Quit rows:20 until:small
expect_text 'too small (120×20)'
