"""Usage: interrupt.py ctrl-c|kill COMMAND...

Runs the command in a console, and interrupts it once a bot has made the file `started`.
Its temporary files go in the folder `scratch`.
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

if os.path.exists("started"):
    os.remove("started")
os.makedirs("scratch", exist_ok=True)
os.environ["TMP"] = os.path.abspath("scratch")
program = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=sys.stdout, stderr=sys.stderr)
while not os.path.exists("started") and program.poll() is None:
    time.sleep(0.05)
time.sleep(1)
if how == "kill":
    program.kill()
else:
    # The event goes to every process of the console, as from the keyboard. This one ignores it.
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
    ctypes.windll.kernel32.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
sys.exit(program.wait())
