# How a hand-in was built, and why it failed.

hand-in-title = How it was read
hand-in-starter = Read as a bot made from a jeux starter: { $files }.
hand-in-exercise = Read as the exercise's functions, without running your main() function: { $files }.
hand-in-protocol = Read as a bot that answers each position on a line: { $files }.
hand-in-interactive = Played as a whole game, with secrets that jeux chose: { $files }.
hand-in-unused = Not used: { $files }.
hand-in-flags = rejoue returns flags: 1 to reroll a die, 0 to keep it.
hand-in-new-hand = rejoue returns the new hand. jeux works out which dice it keeps, and rolls the others itself.
hand-in-undefined-elsewhere = Warning: your whole program does not compile, since it uses { $name }, which is defined nowhere (undefined reference). The exercise's functions do not need it, so it costs no marks here.
hand-in-only-in-c = The exercise's functions, identifie and rejoue, are read only in C. Write them in C, or start from the Python bot that jeux bot new dice bot.py writes.
hand-in-other-function = The mark of { $role } is that of { $function }.
hand-in-holes = A 0 in the hand that { $function } returns was read as a die to reroll.
hand-in-settings = { $function } was marked with { $settings }.
hand-in-sorted = { $function } was marked on sorted hands, as the program sorts them.
hand-in-polynomial = identifie was marked as question 7's polynomial, at X = { $x }.
hand-in-no-rank-mark = identifie has no mark. { $reason }
hand-in-passed-over = Kept: { $kept }. Passed over: { $others }.
hand-in-unchanged = Still as jeux bot new wrote it: { $files }.

hand-in-no-source = No program was found: no C source, no Python file, and no executable that this system can run.
hand-in-holds = The hand-in holds: { $files }.
hand-in-no-compile = The program does not compile. The compiler's first error is:
hand-in-other-compiler = The program does not compile here, but may with { $other }: install it, and run this again. The first error is:
hand-in-undefined = The program does not compile: it uses { $name }, which is defined nowhere (undefined reference). Check its spelling, and that every file was handed in.
hand-in-no-main = The program does not compile: it has no main function. Start from the file that jeux bot new writes.
hand-in-compiles-too-long = The program does not compile: the compiler took too long, and was stopped.

hand-in-fails-on = { $function } fails on the hand { $hand }.
hand-in-missing = The function { $function } is missing. Write: { $expected }
hand-in-misspelt = The function { $function } is missing, but there is one called { $found }. The name must be exact, in lower case: { $expected }
hand-in-signature = The function { $function } is declared as { $found }, which is not what the exercise asks for. Write: { $expected }
hand-in-crashed = It crashed (signal { $signal }).
hand-in-bad-address = It crashed with a segmentation fault: look for an array index out of range, or a pointer that is NULL or was never set.
hand-in-null-pointer = It crashed with a segmentation fault, on a pointer that is NULL or was never set.
hand-in-division = It crashed on a division by zero: look at each / and each %.
hand-in-aborted = It crashed (abort): an assert failed, memory was freed twice or without a malloc, or something was written past the end of an array.
hand-in-stack = It crashed with a stack overflow: look for a recursion that never ends, or a huge local array.
hand-in-memory = It ran out of memory: look for a malloc that is huge, or in a loop that never ends.
hand-in-local-array = { $function } returns a local array, which no longer exists once the function has returned. Make the array static, or get it from malloc.
hand-in-freed = It returns an array that it has already given to free. Leave that to the caller.
hand-in-null = It returns NULL instead of an array. To keep every die, return an array of zeros.
hand-in-not-an-array = What it returns is not the address of an array. Check that every path through the function ends by returning one.
hand-in-endless = It never returns: look for an endless loop.
hand-in-too-slow = It is too slow to be tried on all 7,776 hands, and was stopped there.
hand-in-waits = It asks for something at the keyboard (scanf, getchar, fgets), but nobody types: it must decide from the hand alone.
hand-in-exited = It ends the whole program with exit({ $status }) instead of returning.
hand-in-ended = It ends the whole program instead of returning.
hand-in-rolled-zero = It returns { $values }, but no die shows 0. A + 1 is probably missing: rand() % 6 goes from 0 to 5, so write rand() % 6 + 1.
hand-in-unreadable = It returns { $values }, which is neither flags (0 or 1) nor dice (1 to 6). Return one value for each die: 1 to reroll it, 0 to keep it.

## Why a person must look

review-interactive = This is a whole interactive game, which jeux cannot mark. It marks a bot: start from the file that jeux bot new { $game } bot.c writes.
review-interactive-only-in-c = This is a whole interactive game, which jeux can play only from its C source.
review-unfollowed = jeux could not follow this game. It looks for a secret drawn with rand(), a reply to each guess, and another when the guess is right.
review-undecided = jeux could not tell whether the game { $demands }.
review-interactive-or-functions = This is a whole interactive game, which jeux cannot mark. It marks the functions int identifie(int main[5]) and int *rejoue(int *main, int taille_main), or a bot.
review-two-students = { $one } and { $other } both work, and may be two students' programs. If so, mark their folder as a class of its own: jeux class { $game } FOLDER --out RESULTS. If not, keep one of them.
review-too-many = Its versions, functions and settings would take more than { $most } runs. Keep the final ones, and mark it again.
review-beside-a-failure = What was tried in { $file } fails, and what runs beside it is too weak to be surely the real work.
review-left-out = A part of the hand-in could not be opened, and the rest is too weak to be surely the real work.
review-set-elsewhere = The function reads { $name }, which the rest of the program sets. jeux does not run main(), and cannot guess it.
review-remembers = The function remembers earlier calls: it answers differently when the hands come in another order. Look for a global or static variable that it never resets.
review-unset-local = A local variable is read before it is set, so the mark would depend on luck. With gcc 12 or later, or clang, jeux makes it 0.
review-wide-estimate = The program is too slow for a close estimate: its mark lies between { $low } and { $high }.
review-shifted = It tells all the hands apart, but numbers the ranks from { $lowest } to { $highest } instead of 0 to 7.
review-own-numbers = It tells hands apart, but by neither the ranks 0 to 7 nor a polynomial of question 7.
