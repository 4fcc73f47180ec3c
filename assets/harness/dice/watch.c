/* Watches over each call of a student's function, and reports how it fails. */
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <unistd.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define NOWHERE "NUL"
#else
#include <sys/resource.h>
#include <sys/time.h>
#define NOWHERE "/dev/null"
#endif

enum { FIVE = 5, HANDS = 7776, MOST_DICE = 100, MIB = 1 << 20 };
/* In seconds of processor time, which other programs do not use up. */
enum { LONGEST_CALL = 2, HEAD_START = 5, LONGEST_PASS = 90 };
/* A call that uses no processor time is given up after MOST_TICKS. */
enum { TICK_MS = 100, MOST_TICKS = 200 };
/* An address below this is a null pointer plus an index. */
enum { NEAR_NULL = 1 << 16 };

/* The real stdout and stderr: the student's lead nowhere. */
static int answers, complaints;
static int is_bot;
static uintptr_t stack_top;
static const int *volatile asked;
static volatile int hands_done, is_reading_result;
static volatile unsigned long calls;

#ifdef _WIN32
/* There, `clock` counts the time of other programs too. */
static double processor_seconds(void) {
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    double high = (double)kernel.dwHighDateTime + user.dwHighDateTime;
    return (high * 4294967296.0 + kernel.dwLowDateTime + user.dwLowDateTime) / 1e7;
}

/* The status of a program that gives up. The old C library's `abort` looks like `exit(3)`. */
static void end_as_a_crash(void) { TerminateProcess(GetCurrentProcess(), 0xc0000409); }
#else
static double processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }
static void end_as_a_crash(void) { abort(); }
#endif

static void send_to(int file, const char *text, size_t length) {
    while (length) {
        long sent = (long)write(file, text, length);
        if (sent <= 0) _exit(1);
        text += sent;
        length -= (size_t)sent;
    }
}

static void say(const char *text) { send_to(answers, text, strlen(text)); }

/* Unlike sprintf, it is safe in a signal handler. */
static char *put_number(char *end, int number) {
    char digits[12];
    int count = 0;
    unsigned rest = number < 0 ? 0u - (unsigned)number : (unsigned)number;
    *end++ = ' ';
    if (number < 0) *end++ = '-';
    do digits[count++] = (char)('0' + rest % 10); while (rest /= 10);
    while (count) *end++ = digits[--count];
    return end;
}

/* Writes `failed CAUSE HAND DETAILS`, and ends. */
static void fail_with(const char *cause, const int *details, int count) {
    char line[256] = "\nfailed ";
    char *end = strchr(strcat(line, cause), 0);
    for (int i = 0; i < FIVE && !is_bot; i++) end = put_number(end, asked ? asked[i] : 0);
    for (int i = 0; i < count && i < FIVE; i++) end = put_number(end, details[i]);
    *end++ = '\n';
    send_to(is_bot ? complaints : answers, line, (size_t)(end - line));
    if (is_bot) end_as_a_crash();
    _exit(0);
}

static void fail(const char *cause) { fail_with(cause, NULL, 0); }

/* How far down the stack it lies. It is huge for an address that lies elsewhere. */
static uintptr_t depth(const void *address) { return stack_top - (uintptr_t)address; }

static void on_signal(int number) {
    if (is_reading_result) fail("not-an-array");
    if (number == SIGSEGV) fail("bad-address");
    if (number == SIGFPE) fail("division");
    if (number == SIGABRT) fail("abort");
    fail_with("signal", &number, 1);
}

static void on_tick(int unused) {
    static unsigned long calls_before;
    static double since;
    static int ticks;
    double now = processor_seconds();
    (void)unused;
    if (calls != calls_before) {
        calls_before = calls;
        since = now;
        ticks = 0;
        if (now > HEAD_START + (double)LONGEST_PASS * hands_done / HANDS) fail("slow");
    }
    if (now - since >= LONGEST_CALL || ++ticks > MOST_TICKS) fail("endless");
    /* A sign of life, which may fall anywhere in the answers. */
    say("~");
}

#ifdef _WIN32
static HANDLE has_crashed;
static EXCEPTION_RECORD crash;

/* It leaves the report to the other thread, since its own may have no stack left. */
static LONG WINAPI on_crash(EXCEPTION_POINTERS *exception) {
    int is_error = exception->ExceptionRecord->ExceptionCode >> 30 == 3;
    if (!is_error) return EXCEPTION_CONTINUE_SEARCH;
    crash = *exception->ExceptionRecord;
    SetEvent(has_crashed);
    for (;;) Sleep(INFINITE);
}

static void report_crash(void) {
    const DWORD corrupt_heap = 0xc0000374;
    DWORD code = crash.ExceptionCode;
    int is_address = code == EXCEPTION_ACCESS_VIOLATION;
    if (is_reading_result) fail("not-an-array");
    if (code == EXCEPTION_STACK_OVERFLOW) fail("stack");
    if (is_address && crash.ExceptionInformation[1] < NEAR_NULL) fail("null-pointer");
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW) fail("division");
    if (code == corrupt_heap) fail("abort");
    on_signal(code == EXCEPTION_ILLEGAL_INSTRUCTION ? SIGILL : SIGSEGV);
}

static DWORD WINAPI keep_watch(void *unused) {
    while (WaitForSingleObject(has_crashed, TICK_MS) == WAIT_TIMEOUT) on_tick(0);
    report_crash();
    return unused != NULL;
}

static void watch(void) {
    has_crashed = CreateEvent(NULL, TRUE, FALSE, NULL);
    signal(SIGABRT, on_signal);
    AddVectoredExceptionHandler(1, on_crash);
    CreateThread(NULL, 0, keep_watch, NULL, 0, NULL);
}
#else
static void on_crash(int number, siginfo_t *crash, void *context) {
    int is_address = number == SIGSEGV || number == SIGBUS;
    int is_deep = depth(crash->si_addr) > MIB && depth(crash->si_addr) < 256 * MIB;
    (void)context;
    if (is_address && is_deep && !is_reading_result) fail("stack");
    if (is_address && (uintptr_t)crash->si_addr < NEAR_NULL && crash->si_code == SEGV_MAPERR)
        if (!is_reading_result) fail("null-pointer");
    on_signal(is_address ? SIGSEGV : number);
}

static void watch(void) {
    static char spare[1 << 17];
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP, SIGXFSZ};
    stack_t spare_stack = {.ss_sp = spare, .ss_size = sizeof spare};
    struct sigaction crash = {.sa_flags = SA_SIGINFO | SA_ONSTACK};
    struct sigaction tick = {.sa_flags = SA_RESTART | SA_ONSTACK};
    struct itimerval ticks = {{0, TICK_MS * 1000}, {0, TICK_MS * 1000}};
    struct rlimit stack = {8 * MIB, 8 * MIB};
    setrlimit(RLIMIT_STACK, &stack);
    sigaltstack(&spare_stack, NULL);
    crash.sa_sigaction = on_crash;
    sigfillset(&crash.sa_mask);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaction(crashes[i], &crash, NULL);
    tick.sa_handler = on_tick;
    sigaction(SIGALRM, &tick, NULL);
    setitimer(ITIMER_REAL, &ticks, NULL);
}
#endif

/* Returns the real stdin. */
static int take_streams(void) {
    int questions = dup(0), nowhere = open(NOWHERE, O_RDWR);
    answers = dup(1);
    complaints = dup(2);
#ifdef _WIN32
    _setmode(answers, _O_BINARY);
#endif
    for (int file = 0; file < 3; file++) dup2(nowhere, file);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    return questions;
}
