/* Runs a command in a console of 120x30, types at it as a keyboard does, and prints what it shows.

   typist console|terminal COMMAND STEP...

   `console` prints the console's text at the end. Wine's console obeys no escape code, so with
   `terminal` the command writes to a pipe that passes for a terminal, as in Git Bash.
   A step is text to type, or one of: enter, down, right, ctrl-c, altgr:LETTER, altcode:LETTER,
   rows:NUMBER, until:TEXT (waits for it to be written), show (prints the bytes so far). */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { COLUMNS = 120, ROWS = 30, PATIENCE_MS = 20000, QUIET_MS = 500, GAVE_UP = 99 };
static SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
static HANDLE keyboard, screen, terminal;
static char shown[1 << 24];
static DWORD length;

static PROCESS_INFORMATION start(wchar_t *command, HANDLE in, HANDLE out, DWORD flags) {
    STARTUPINFOW streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = in, .hStdOutput = out, .hStdError = out};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, flags, NULL, NULL, &streams, &child))
        exit(GAVE_UP);
    return child;
}

static int status_of(PROCESS_INFORMATION child, DWORD patience) {
    DWORD status;
    if (WaitForSingleObject(child.hProcess, patience)) TerminateProcess(child.hProcess, GAVE_UP);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}

static HANDLE open_device(const wchar_t *name, DWORD rights) {
    return CreateFileW(name, rights, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING,
                       0, NULL);
}

static void resize(short rows) {
    SMALL_RECT least = {0, 0, 1, 1}, whole = {0, 0, COLUMNS - 1, (short)(rows - 1)};
    SetConsoleWindowInfo(screen, TRUE, &least);
    SetConsoleScreenBufferSize(screen, (COORD){COLUMNS, rows});
    SetConsoleWindowInfo(screen, TRUE, &whole);
}

static void send_key(BOOL is_down, WORD key, wchar_t letter, DWORD modifiers) {
    INPUT_RECORD event = {KEY_EVENT, {.KeyEvent = {is_down, 1, key, 0, {letter}, modifiers}}};
    DWORD count;
    WriteConsoleInputW(keyboard, &event, 1, &count);
}

static void tap(WORD key, wchar_t letter, DWORD modifiers) {
    send_key(TRUE, key, letter, modifiers);
    send_key(FALSE, key, letter, modifiers);
}

static DWORD WINAPI gather(void *unused) {
    for (DWORD count; ReadFile(terminal, shown + length, sizeof shown - length - 1, &count, NULL);)
        InterlockedExchangeAdd((LONG *)&length, (LONG)count);
    return unused != NULL;
}

/* It also waits for the rest of that frame. */
static void wait_for(const wchar_t *wanted) {
    static DWORD seen;
    char text[256];
    WideCharToMultiByte(CP_UTF8, 0, wanted, -1, text, sizeof text, NULL, NULL);
    for (int waited = 0; !strstr(shown + seen, text) && waited < PATIENCE_MS; waited += 20) Sleep(20);
    Sleep(QUIET_MS);
    seen = length;
}

static void print_console(void) {
    for (short row = 0; row < ROWS; row++) {
        wchar_t cells[COLUMNS + 1] = {0};
        char line[4 * COLUMNS];
        DWORD count;
        ReadConsoleOutputCharacterW(screen, cells, COLUMNS, (COORD){0, row}, &count);
        WideCharToMultiByte(CP_UTF8, 0, cells, -1, line, sizeof line, NULL, NULL);
        puts(line);
    }
}

static const wchar_t *after(const wchar_t *step, const wchar_t *name) {
    return wcsncmp(step, name, wcslen(name)) ? NULL : step + wcslen(name);
}

static void take(const wchar_t *step) {
    const wchar_t *rest;
    if (!wcscmp(step, L"enter")) tap(VK_RETURN, '\r', 0);
    else if (!wcscmp(step, L"down")) tap(VK_DOWN, 0, ENHANCED_KEY);
    else if (!wcscmp(step, L"right")) tap(VK_RIGHT, 0, ENHANCED_KEY);
    else if (!wcscmp(step, L"ctrl-c")) tap('C', 3, LEFT_CTRL_PRESSED);
    else if (!wcscmp(step, L"show")) fwrite(shown, 1, length, stdout);
    else if ((rest = after(step, L"altgr:"))) tap('0', *rest, LEFT_CTRL_PRESSED | RIGHT_ALT_PRESSED);
    else if ((rest = after(step, L"altcode:"))) send_key(FALSE, VK_MENU, *rest, 0);
    else if ((rest = after(step, L"rows:"))) resize((short)_wtoi(rest));
    else if ((rest = after(step, L"until:"))) wait_for(rest);
    else while (*step) tap('A', *step++, 0);
}

int wmain(int count, wchar_t **arguments) {
    if (!_wgetenv(L"TYPIST_HAS_CONSOLE")) {
        SetEnvironmentVariableW(L"TYPIST_HAS_CONSOLE", L"1");
        HANDLE in = GetStdHandle(STD_INPUT_HANDLE), out = GetStdHandle(STD_OUTPUT_HANDLE);
        return status_of(start(GetCommandLineW(), in, out, CREATE_NO_WINDOW), INFINITE);
    }
    _setmode(1, _O_BINARY);
    keyboard = open_device(L"CONIN$", GENERIC_READ | GENERIC_WRITE);
    HANDLE out = screen = open_device(L"CONOUT$", GENERIC_READ | GENERIC_WRITE);
    resize(ROWS);
    if (!wcscmp(arguments[1], L"terminal")) {
        /* As Git Bash names it. */
        wchar_t name[64];
        wsprintfW(name, L"\\\\.\\pipe\\msys-%x-pty0-to-master", GetCurrentProcessId());
        terminal = CreateNamedPipeW(name, PIPE_ACCESS_DUPLEX, 0, 1, 1 << 16, 1 << 16, 0, NULL);
        out = open_device(name, GENERIC_READ | GENERIC_WRITE);
        CreateThread(NULL, 0, gather, NULL, 0, NULL);
    }
    PROCESS_INFORMATION child = start(arguments[2], keyboard, out, 0);
    for (int step = 3; step < count; step++) take(arguments[step]);
    int status = status_of(child, PATIENCE_MS);
    if (!terminal) print_console();
    return status;
}
