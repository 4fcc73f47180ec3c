"""Usage: interrupt.py ctrl-c|ctrl-break|kill COMMAND...

Runs the command in a console, and interrupts it once a bot has made the file `started`.
"""
import ctypes
import os
import signal
import subprocess
import sys
import time

how, *command = sys.argv[1:]
if "IN_CONSOLE" not in os.environ:
    sys.exit(subprocess.call(
        [sys.executable, *sys.argv], env={**os.environ, "IN_CONSOLE": "1"},
        stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr,
        creationflags=subprocess.CREATE_NO_WINDOW))

# The event goes to every process of the console, as it does from the keyboard.
for number in signal.SIGINT, signal.SIGBREAK:
    signal.signal(number, lambda *_: None)
if os.path.exists("started"):
    os.remove("started")
program = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=sys.stdout, stderr=sys.stderr)
while not os.path.exists("started") and program.poll() is None:
    time.sleep(0.05)
time.sleep(1)
if how == "kill":
    program.kill()
else:
    ctypes.windll.kernel32.GenerateConsoleCtrlEvent(["ctrl-c", "ctrl-break"].index(how), 0)
sys.exit(program.wait())
