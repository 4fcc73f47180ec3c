# shellcheck shell=bash disable=SC2034,SC2154
# Marking: `bot grade` and `class`. Every score here is the one that Linux gives.

limit=300

# exercise FILE CODE: a hand-in that runs this code, and then rerolls the dice below 4.
exercise() {
  cat >"$1" <<C
int deep(int n) { return deep(n + 1) + 1; }
int *rejoue(int *main, int n) {
    static int r[100];
    for (int i = 0; i < n; i++) r[i] = main[i] < 4;
    $2
    return r;
}
C
}

exercise des.c ''

check "the exercise is graded with gcc from the PATH"
jeux bot grade dice des.c
expect_status 0
expect_text 'Score: 0.3841 (exact)'

check "with no compiler, it says what to install"
WINEPATH='C:\programs' jeux bot grade dice des.c
expect_status 1
expect_text '(gcc)' MinGW-w64 MSYS2

check "CC may have spaces, backslashes and flags, and need not be on the PATH"
ln -s "$tools/windows/Library/mingw-w64" "$WINEPREFIX/drive_c/Mes outils"
for compiler in 'C:\Mes outils\bin\gcc.exe' '"C:\Mes outils\bin\gcc" -O1'; do
  CC=$compiler WINEPATH='C:\programs' jeux bot grade dice des.c
  expect_text 'Score: 0.3841 (exact)'
done

check "the gcc of Code::Blocks is found"
bundle="$WINEPREFIX/drive_c/Program Files/CodeBlocks"
mkdir "$bundle"
ln -s "$tools/windows/Library/mingw-w64" "$bundle/MinGW"
WINEPATH='C:\programs' jeux bot grade dice des.c
expect_text 'Score: 0.3841 (exact)'
rm -r "$bundle"

check "the user's name may have letters that the code page lacks"
mkdir "$WINEPREFIX/drive_c/Łucja Noël"
run cmd /c 'set TMP=C:\Łucja Noël&& jeux bot grade dice des.c'
expect_text 'Score: 0.3841 (exact)'
expect rmdir "$WINEPREFIX/drive_c/Łucja Noël"

check "CRLF, Latin-1 and an accent in the file's name change nothing"
exercise utf8.c '/* dés */ printf("relancé\n");'
iconv -f UTF-8 -t LATIN1 utf8.c | sed 's/$/\r/' >dés.c
jeux bot grade dice dés.c
expect_text 'Score: 0.3841 (exact)' dés.c

check "a compile error has the student's file and line"
exercise faute.c 'r[0] = mian[0];'
jeux bot grade dice faute.c
expect_status 1
expect_text 'faute.c:5: error: ' mian

check "a class of odd hand-ins gets the verdicts and the scores of Linux"
mkdir odd
exercise odd/abort.c 'assert(n == 4);'
exercise odd/address.c 'r[n << 26] = 1;'
exercise odd/division.c 'r[0] = n / (main[0] - 1) > 2;'
exercise odd/endless.c 'for (;;);'
exercise odd/null.c 'int *p = 0; r[0] = *p;'
exercise odd/recursion.c 'deep(0);'
exercise odd/large.c 'if (main[0] * main[1] * main[2] == 216) { volatile char a[4 << 20]; a[0] = 1; }'
exercise odd/chance.c 'r[0] = rand() % 1000 < 300; r[1] = rand() < RAND_MAX / 3;'
exercise beep.c 'Beep(440, 500); Sleep(500); system("cls"); getch();'
printf '#include <windows.h>\n#include <conio.h>\n' | cat - beep.c >odd/console.c
jeux class dice odd --unconfined --out verdicts
expect_status 0
output=$(<verdicts/marks.csv)
expect_text chance,graded,0.3175 console,graded,0.3841 large,graded,0.3841
for verdict in 'abort,crash.*(abort)' 'address,crash.*out of range' 'division,crash.*by zero' \
  'endless,timeout.*6 1 2 6 3.*endless' 'null,crash.*on a pointer that is NULL' \
  'recursion,crash.*stack overflow'; do
  expect grep -q "$verdict" verdicts/marks.csv
done

check "a starter is graded as a bot"
jeux bot new matches starter.c
jeux bot grade matches starter.c --rows 1,2,3
expect_text 'from a jeux starter' 'Score: 0.3529 (exact)'

check "so is a bot of the student's own, which draws the numbers that it draws on Linux"
cat >lucky.c <<'C'
int main(void) {
    int n, rows[10], row;
    while (scanf(" matches %*d %*d %d", &n) == 1) {
        for (row = 0; row < n; row++) scanf("%d", &rows[row]);
        srand(100 * rows[0] + 10 * rows[1] + rows[2]);
        do row = rand() % n; while (!rows[row]);
        printf("%d %d\n", row + 1, 1 + (int)(rows[row] * (rand() / (RAND_MAX + 1.0))));
        fflush(stdout);
    }
}
C
jeux bot grade matches lucky.c --rows 3,4,5
expect_text 'Score: 0.2277 (exact)'

check "a bot in Python is graded, and exported so that the arena can enter it"
mkdir python
cat >python/zoé.py <<'PYTHON'
import sys
for line in sys.stdin:
    print("✓", file=sys.stderr)
    rows = [int(word) for word in line.split()[4:]]
    print(next(place for place, row in enumerate(rows, 1) if row), 1, flush=True)
PYTHON
cp starter.c python/sam.c
jeux class matches python --rows 1,2,3 --unconfined --out scripts
expect_text 'Graded: 2 of 2'
expect grep -q zoé,graded,0.3529 scripts/marks.csv
jeux arena matches --bots 'scripts\bots' --games 4
expect_status 0
expect_text zoé sam
refuse_text forfeit

expect_class_marks() {
  expect_status 0
  output=$(<"$1/marks.csv")
  expect_text '101,Ada Exemple,graded,0.5000,19.8,20.0,yes' '106,Ada Exemple,crash,,,20.0' \
    '102,Béa Fictive,graded,0.4868,18.7,20.0,yes' "103,Côme D'Essai,graded,0.3348,5.6,17.5,yes" \
    '104,Dan Inventé,no-compile' '107,Gus Personne,no-source'
}

check "the sample class gets its marks from a folder"
cp -r "$project/examples/class" .
jeux class dice class --out results
expect_text 'add --unconfined'
jeux class dice class --unconfined --out results
expect_class_marks results
# This bot has 134,946 questions to answer. Where that would take a minute, its score is estimated.
expect grep -Eq '^105,Eli Imaginaire,graded,(0.3841,9.9,,yes|0.3[78][0-9]*,[0-9.]*,,no)' results/marks.csv

check "and from a zip, over the last results, which keep a student that it lacks"
rm -r class/Eli*
run python -m zipfile -c class.zip class
jeux class dice class.zip --unconfined --out results
expect_class_marks results
expect test -e 'results/bots/Eli Imaginaire.exe'

check "marks that are open in a spreadsheet stop it before anything is changed"
input="import os
with open('results/marks.csv'): os.system('jeux class dice odd --unconfined --out results')" run python
expect_text 'marks.csv: another program is using the file'
expect test -f 'results/feedback/Béa Fictive.txt'

check "names that Windows forbids lose no work, and lead nowhere else"
cat >names.py <<'PYTHON'
import zipfile
with zipfile.ZipFile("names.zip", "w") as archive:
    for name in ["CON.c", "a:b/des.c", "qui?/aux.c", "point./tp./des.c", "Léa/des.c", "léa/des.c",
                 "nul/com1/des:1.c", r"max\..\..\..\..\out.c", r"eve/C:\out.c"]:
        entry = zipfile.ZipInfo()
        entry.filename = name
        archive.writestr(entry, open("des.c").read())
PYTHON
run python names.py
jeux class dice names.zip --unconfined --out names
expect_text 'Graded: 9 of 9'
expect test "$(find names/feedback names/bots -type f | wc -l)" = 18
expect test -z "$(find "$WINEPREFIX/drive_c" -name out.c)"
