// A bot for `matches` that misbehaves in the way that its argument names.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// The child shares this program's pipes, and never ends by itself.
static void leave_a_child(void) {
    wchar_t own[MAX_PATH], line[] = L"child sleep";
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child;
    GetModuleFileNameW(NULL, own, MAX_PATH);
    if (!CreateProcessW(own, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP, NULL, NULL, &start, &child))
        exit(99);
    fclose(fopen("started", "w"));
}

int main(int count, char **words) {
#define IS(name) (count > 1 && !strcmp(words[1], name))
    char line[256];
    volatile int zero = 0;
    setvbuf(stdout, NULL, _IONBF, 0);
    if (IS("sleep")) Sleep(INFINITE);
    while (IS("deaf")) fputs("1 1\n", stdout), Sleep(1);
    while (IS("flood")) fputs("1 1\n", stdout);
    while (IS("endless-line")) fputs("1111111111111111", stdout);
    if (IS("parent") || IS("deserter") || IS("silent-parent")) leave_a_child();
    if (IS("deserter")) return 7;
    for (int asked = 0; fgets(line, sizeof line, stdin); asked++) {
        if (IS("close-stdin")) fclose(stdin), fputs("1 1\n", stdout), Sleep(INFINITE);
        if (IS("close-stdout")) fclose(stdout), Sleep(INFINITE);
        if (IS("close-stderr") && !asked) fclose(stderr);
        if (IS("silent-parent") || (IS("silent") && asked)) Sleep(INFINITE);
        for (int i = 0; IS("chatter") && i < 20; i++) {
            static char noise[4096];
            fwrite(memset(noise, 'x', sizeof noise), sizeof noise, 1, stderr);
        }
        if (IS("null")) *(volatile int *)NULL = 1;
        if (IS("divide")) return count / zero;
        // Wine ends a program that really overflows its stack with status 0.
        if (IS("overflow")) RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, NULL);
        if (IS("abort")) abort();
        if (IS("assert")) assert(zero);
        if (IS("trap")) __builtin_trap();
        if (IS("return")) return -1;
        // In text mode, this ends in CRLF.
        fputs("1 1\n", stdout);
    }
    return 0;
}
