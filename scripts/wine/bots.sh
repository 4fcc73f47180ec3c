# shellcheck shell=bash
# Bots: how they start, fail and end.

check "the C starter compiles and plays"
jeux bot new dice bot.c
expect_status 0
run gcc -Wall -Wextra -o bot bot.c
expect_status 0
jeux bot check dice ./bot.exe
expect_status 0
