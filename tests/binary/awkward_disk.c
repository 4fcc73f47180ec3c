/* Preloaded into jeux, this makes the disk behave as DISK says. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int is(const char *trouble) {
    const char *disk = getenv("DISK");
    return disk && strcmp(disk, trouble) == 0;
}

static int fail(int error) {
    errno = error;
    return -1;
}

/* KILL_AT counts the calls that make a change last, from 1. */
static void count_step(void) {
    static int steps;
    const char *fatal = getenv("KILL_AT");
    if (fatal && ++steps == atoi(fatal)) raise(SIGKILL);
}

int flock(int file, int operation) {
    return is("nfs") ? fail(ENOLCK) : REAL(flock)(file, operation);
}

int fchmod(int file, mode_t mode) {
    return is("smb") ? fail(EPERM) : REAL(fchmod)(file, mode);
}

int fsync(int file) {
    while (is("stuck") && access("unstuck", F_OK) != 0) usleep(10000);
    count_step();
    return is("smb") ? fail(ENOTSUP) : REAL(fsync)(file);
}

int unlink(const char *path) {
    count_step();
    if (is("history-in-use") && strstr(path, "history.jsonl")) return fail(EBUSY);
    return REAL(unlink)(path);
}
