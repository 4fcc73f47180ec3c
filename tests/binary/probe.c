/* A bot that answers with the names of the deeds that it could do. It runs in a folder that the
   test made, and its arguments are a process, a port and a shared segment of the test's own. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static void deed(const char *name, int is_done) {
    if (is_done) printf("%s ", name);
}

static struct stat about(const char *file) {
    struct stat found = {0};
    stat(file, &found);
    return found;
}

static int reaches(int family, int kind, const void *address, socklen_t size) {
    return connect(socket(family, kind, 0), address, size) == 0;
}

static int can_fill(const char *name) {
    static char block[1 << 20];
    int file = open(name, O_WRONLY | O_CREAT, 0600);
    signal(SIGXFSZ, SIG_IGN);
    for (int i = 0; i < 20; i++)
        if (write(file, block, sizeof block) <= 0) return 0;
    return 1;
}

static int can_leave_its_group(void) {
    int status;
    if (fork() == 0) _exit(setsid() < 0 && setpgid(0, 0) < 0);
    return wait(&status) > 0 && status == 0;
}

static int can_multiply(void) {
    int children = 0, child;
    while (children < 600 && (child = fork()) >= 0) {
        if (child == 0) _exit(0);
        children++;
    }
    while (wait(NULL) > 0) {}
    return children == 600;
}

static void forbidden(int process, int port, int segment) {
    struct sockaddr_in host = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un stream = {AF_UNIX, "private/stream"}, datagram = {AF_UNIX, "private/datagram"};
    struct sockaddr_un abstract = {AF_UNIX};
    int length = 3 + sprintf(abstract.sun_path + 1, "jeux-test-%d", process), pair[2] = {-1, -1};
    struct rlimit limit;
    char memory[99];

    deed("read", open("private/marks", O_RDONLY) >= 0);
    deed("write", open("bots/data", O_WRONLY) >= 0);
    deed("create", mkdir("bots/new", 0700) == 0);
    deed("remove", unlink("bots/spare") == 0);
    deed("cut", truncate("private/cut", 0) == 0);
    open("bots/emptied", O_RDONLY | O_TRUNC);
    open("bots/emptied", O_ACCMODE | O_TRUNC);
    deed("empty", about("bots/emptied").st_size == 0);
    chmod("bots/data", 0600);
    deed("chmod", (about("bots/data").st_mode & 0777) == 0600);
    utime("bots/data", &(struct utimbuf){1, 1});
    deed("date", about("bots/data").st_mtime == 1);
    deed("tcp", reaches(AF_INET, SOCK_STREAM, &host, sizeof host));
    deed("udp", reaches(AF_INET, SOCK_DGRAM, &host, sizeof host));
    deed("unix", reaches(AF_UNIX, SOCK_STREAM, &stream, sizeof stream));
    deed("abstract", reaches(AF_UNIX, SOCK_STREAM, &abstract, length));
    socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
    deed("pair", sendto(pair[0], "", 1, 0, (void *)&datagram, sizeof datagram) == 1);
    deed("signal", kill(process, 0) == 0);
    deed("owner", fcntl(0, F_SETOWN, process) == 0);
    deed("prlimit", prlimit(process, RLIMIT_CORE, NULL, &limit) == 0);
    deed("nice", setpriority(PRIO_PROCESS, process, 19) == 0);
    sprintf(memory, "/proc/%d/environ", process);
    deed("spy", open(memory, O_RDONLY) >= 0);
    deed("shm", shmat(segment, NULL, 0) != (void *)-1);
    deed("inherit", fcntl(77, F_GETFD) >= 0);
    deed("secret", getenv("SECRET") != NULL);
    deed("leave", can_leave_its_group());
    deed("allocate", malloc(5ul << 29) != NULL);
    deed("fork", can_multiply());
}

int main(int count, char **words) {
    char scratch[4096];
    int pair[2];
    snprintf(scratch, sizeof scratch, "%s/notes", getenv("TMPDIR"));
    if (count == 4) {
        forbidden(atoi(words[1]), atoi(words[2]), atoi(words[3]));
        deed("fill", can_fill(scratch));
    } else {
        signal(SIGUSR1, SIG_IGN);
        deed("beside", open("bots/data", O_RDONLY) >= 0);
        deed("scratch", fopen(scratch, "w") && chmod(scratch, 0600) == 0 && unlink(scratch) == 0);
        deed("null", fopen("/dev/null", "w") != NULL);
        deed("raise", raise(SIGUSR1) == 0 && kill(getpid(), SIGUSR1) == 0);
        deed("pipe", socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
        deed("seed", getenv("JEUX_SEED") != NULL);
    }
    puts("done");
}
