# shellcheck shell=bash
# The words that a topic of scripts/wine/ is written in. A topic starts in an empty folder, with
# jeux, Python and gcc on the PATH of Windows:
#
#   check "an unknown game is refused"
#   jeux solve chess
#   expect_status 2
#   expect_text chess

title='' problems=() failures=0 output='' status=0

# check TITLE: what is expected from here to the next check gets one line in the report.
check() {
  report_check
  title=$1
}

# run PROGRAM ARGUMENT...: runs it under wine, and sets $status and $output, which holds stdout and
# stderr without their CRs. It reads $input, and has $limit seconds: `input=$'1\n' limit=5 run ...`
run() {
  local seconds=${limit:-60}
  status=0
  # Python needs pipes. The reader has a limit too, since a stray process may keep its pipe open.
  output=$(
    { printf %s "${input-}" || true; } | timeout --kill-after=2 "$seconds" wine "$@" 2>&1 |
      timeout $((seconds + 3)) cat | tr -d '\r\0'
    statuses=("${PIPESTATUS[@]}")
    exit $((statuses[2] == 124 ? 124 : statuses[1]))
  ) || status=$?
  ((status != 124)) || problem "still running after $seconds s: $*"
}

jeux() { run jeux.exe "$@"; }

# in_cmd LINE: has cmd run the line. It goes through Python, since wine would escape its quotes.
in_cmd() {
  # shellcheck disable=SC2154
  run "$tools/windows/python.exe" \
    -c 'import subprocess, sys; sys.exit(subprocess.call(sys.argv[1], shell=True))' "$1"
}

expect_status() { ((status == $1)) || problem "the status is $status, not $1"; }

# expect_text TEXT...: each is somewhere in the output.
expect_text() {
  local text
  for text; do [[ $output == *"$text"* ]] || problem "missing: $text"; done
}

# refuse_text TEXT...: none is in the output.
refuse_text() {
  local text
  for text; do [[ $output != *"$text"* ]] || problem "unwanted: $text"; done
}

# expect COMMAND...: this command of Linux succeeds, as in `expect test -f bot.exe`.
expect() { "$@" || problem "not true: $*"; }

# windows_path PATH: what Windows calls this file.
windows_path() { wine winepath --windows "$1" | tr -d '\r'; }

problem() {
  problems+=("$1")
  [[ ${shown-} == "$output" ]] || problems+=("$(tail -n 30 <<<"$output" | sed 's/^/  | /')")
  shown=$output
}

report_check() {
  if ((${#problems[@]})); then
    echo "  FAILED  ${title:-before the first check}"
    printf '%s\n' "${problems[@]}" | sed 's/^/          /'
    failures=$((failures + 1))
  elif [[ -n $title ]]; then
    echo "  ok      $title"
  fi
  title='' problems=() shown=''
}

end_checks() {
  report_check
  ((failures == 0))
}
