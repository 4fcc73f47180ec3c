/* Types a script at a whole game, which runs from its own main.

   stdin holds what the first calls of rand give, then the lines to type. Among the game's own output,
   a record separator and a letter tell what happens: L, it takes the next line; W, it waits for a
   line beyond the last; D, it draws a number; S, it reads the same input over and over. */
#include <ctype.h>
#include <stdarg.h>
#include <unistd.h>

enum { LONGEST_SCRIPT = 4096, MOST_FUTILE_READS = 200, LONGEST_LINE = 256 };
#define SCRIPT_FILE "jeux-script.txt"

static char script[LONGEST_SCRIPT];
/* The end of the lines that have been typed, and the place of the last read. */
static long typed, last_place;
static int futile_reads, secret_draw;

static void tell(char event) {
    fflush(stdout);
    printf("\036%c", event);
    fflush(stdout);
}

static void stop(char event) {
    tell(event);
    _exit(0);
}

/* The C library's own scanf reads the script, from a file, so that ftell shows how far it went. */
__attribute__((constructor)) static void start(void) {
    char first[32];
    if (!fgets(first, sizeof first, stdin)) _exit(1);
    secret_draw = atoi(first);
    size_t length = fread(script, 1, sizeof script - 1, stdin);
    FILE *copy = fopen(SCRIPT_FILE, "wb");
    if (!copy || fwrite(script, 1, length, copy) != length || fclose(copy)) _exit(1);
    if (!freopen(SCRIPT_FILE, "rb", stdin)) _exit(1);
    setvbuf(stdout, NULL, _IONBF, 0);
    tell('B');
}

/* After a read, which `has_peeked` at the next character without taking it. */
static void note_read(FILE *stream, int has_peeked) {
    if (stream != stdin) return;
    int is_over = feof(stdin);
    long place = ftell(stdin);
    for (; script[typed] && typed < place + has_peeked; tell('L'))
        typed = strchr(script + typed, '\n') + 1 - script;
    if (is_over) stop('W');
    futile_reads = place == last_place ? futile_reads + 1 : 0;
    if (futile_reads > MOST_FUTILE_READS) stop('S');
    last_place = place;
}

static int scan(FILE *stream, const char *format, va_list places) {
    long before = stream == stdin ? ftell(stdin) : 0;
    int count = vfscanf(stream, format, places);
    size_t length = strlen(format);
    /* It looks for a number past the end of a line, and not for the rest of a line. */
    const char *first = strchr(format, '%');
    int has_failed = count < 1 && first && first[1] != '*' && first[1] != '[';
    int skips_spaces = length && isspace((unsigned char)format[length - 1]);
    note_read(stream, has_failed || skips_spaces || (stream == stdin && ftell(stdin) == before));
    return count;
}

int jeux_fscanf(FILE *stream, const char *format, ...) {
    va_list places;
    va_start(places, format);
    int count = scan(stream, format, places);
    va_end(places);
    return count;
}

int jeux_scanf(const char *format, ...) {
    va_list places;
    va_start(places, format);
    int count = scan(stdin, format, places);
    va_end(places);
    return count;
}

int jeux_fgetc(FILE *stream) {
    int character = fgetc(stream);
    note_read(stream, 0);
    return character;
}

int jeux_getchar(void) { return jeux_fgetc(stdin); }

char *jeux_fgets(char *line, int size, FILE *stream) {
    char *result = fgets(line, size, stream);
    note_read(stream, 0);
    return result;
}

char *jeux_gets(char *line) {
    char *end = line;
    for (int character; (character = jeux_getchar()) != '\n';) *end++ = (char)character;
    *end = 0;
    return line;
}

long jeux_getline(char **line, size_t *size, FILE *stream) {
    if (!*line || *size < LONGEST_LINE) *line = realloc(*line, *size = LONGEST_LINE);
    return *line && jeux_fgets(*line, LONGEST_LINE, stream) ? (long)strlen(*line) : -1;
}

/* On Windows, where many students work, fflush(stdin) drops what has been typed. */
int jeux_fflush(FILE *stream) { return stream == stdin ? fseek(stdin, typed, SEEK_SET) : fflush(stream); }

/* "Press any key" takes no line. */
int jeux__pause(void) {
    if (++futile_reads > MOST_FUTILE_READS) stop('S');
    return '\r';
}

/* Later draws differ, so that a secret that is drawn again does not go unseen, and one that is
   rejected does not come back for ever. */
int jeux_rand(void) {
    static long first_line = -1;
    static uint32_t draws, state = 1;
    if (first_line < 0) first_line = typed;
    if (draws++ < 8) tell('D');
    if (typed == first_line && draws <= 4) return secret_draw;
    state = state * 1664525u + 1013904223u;
    return (int)((state ^ state >> 15) >> 1);
}

/* Time leaps at each look, so that a loop that waits for it soon ends. */
static long leap(void) {
    static long now;
    return ++now;
}

time_t jeux_time(time_t *place) {
    time_t seconds = (time_t)(1000000000 + 1000 * leap());
    if (place) *place = seconds;
    return seconds;
}

clock_t jeux_clock(void) { return (clock_t)(leap() * CLOCKS_PER_SEC); }
unsigned jeux_sleep(unsigned duration) { return (void)duration, 0; }
int jeux_system(const char *command) { return (void)command, 0; }
