/* The student's chance, clock, screen and keyboard. */

/* The random numbers of one call. They can be replayed, with some of them made to give a face. */
typedef struct {
    uint64_t seed;
    /* The draws from `first` up to `end` give `face`. */
    long first, end;
    int face;
} Luck;

static Luck luck;
/* In the present call. */
static long draws, keys_awaited;
static int has_read_clock;
static uint64_t now;

/* SplitMix64. */
static uint64_t scramble(uint64_t value) {
    value += 0x9e3779b97f4a7c15u;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9u;
    value = (value ^ value >> 27) * 0x94d049bb133111ebu;
    return value ^ value >> 31;
}

/* From 0 to `most`. It gives the same face whether it is taken modulo 6 or scaled down. */
static long draw(long most) {
    uint64_t bits = scramble(luck.seed + (uint64_t)draws * 0x9e3779b97f4a7c15u);
    int is_steered = draws >= luck.first && draws < luck.end;
    long face = is_steered ? luck.face - 1 : (long)((bits >> 32) % 6);
    long sixes = most / 36;
    draws++;
    return 6 * (face * sixes + 4 + (long)((uint32_t)bits % (uint32_t)(sixes - 4))) + face;
}

int jeux_rand(void) { return (int)draw(RAND_MAX); }
long jeux_random(void) { return draw(INT32_MAX); }
double jeux_drand48(void) { return draw(INT32_MAX) / (INT32_MAX + 1.0); }
void jeux_srand(unsigned seed) { (void)seed; }

/* Time leaps at each look, so that a loop that waits for it soon ends. */
static uint64_t leap(void) {
    has_read_clock = 1;
    return now += 1 + scramble(luck.seed + now) % 4;
}

time_t jeux_time(time_t *place) {
    time_t seconds = (time_t)(1000000000 + leap());
    if (place) *place = seconds;
    return seconds;
}

clock_t jeux_clock(void) { return (clock_t)(leap() * (CLOCKS_PER_SEC / 10 + 1)); }

unsigned jeux_sleep(unsigned duration) { return (void)duration, 0; }
int jeux_printf(const char *format, ...) { return (void)format, 0; }
int jeux_puts(const char *line) { return (void)line, 0; }
int jeux_putchar(int character) { return character; }
int jeux_system(const char *command) { return (void)command, 0; }
int jeux_fork(void) { return -1; }

int jeux_fflush(FILE *stream) {
    return stream == stdin || stream == stdout || stream == stderr ? 0 : fflush(stream);
}

void jeux_exit(int status) {
    if (is_bot) _exit(status);
    fail_with("exit", &status, 1);
}

FILE *jeux_unless_keyboard(FILE *stream) {
    if (stream == stdin) fail("waits-for-input");
    return stream;
}

int jeux_fgetc(FILE *stream) { return fgetc(jeux_unless_keyboard(stream)); }
int jeux_getchar(void) { return jeux_fgetc(stdin); }
int jeux_scanf(const char *format, ...) { return (void)format, jeux_getchar(); }

char *jeux_fgets(char *line, int size, FILE *stream) {
    return fgets(line, size, jeux_unless_keyboard(stream));
}

int jeux_fscanf(FILE *stream, const char *format, ...) {
    va_list places;
    va_start(places, format);
    int count = vfscanf(jeux_unless_keyboard(stream), format, places);
    va_end(places);
    return count;
}

/* "Press Enter" is answered, but a function that insists wants a real choice. */
int jeux__pause(void) { return ++keys_awaited > 1000 ? jeux_getchar() : '\n'; }
