/* For a protocol bot. In its source, each NAME that is jeux_NAME here is replaced. */
static inline char *jeux_gets(char *line) {
    if (!fgets(line, 4096, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}
static inline int jeux_system(const char *command) { return 0; }
static inline int jeux_getch(void) { return '\n'; }
static inline void jeux_Sleep(unsigned long milliseconds) {}
#define jeux__getch jeux_getch
#define jeux_scanf_s scanf
#define jeux__printf printf
#define jeux_clock_in_ms() (clock() * 1000 / CLOCKS_PER_SEC)

#ifdef __GLIBC__
static inline int jeux_rand(void) { return rand(); }
static inline void jeux_srand(unsigned seed) { srand(seed); }
#else
/* The numbers that a seed gives on Linux, so that a bot has the same score everywhere: each is the
   sum of the 3rd and the 31st before it. All of a program's files share these variables. */
#undef RAND_MAX
#define RAND_MAX 2147483647
uint32_t jeux__draws[31];
int jeux__turn, jeux__is_seeded;

static inline int jeux__draw(void) {
    uint32_t sum = jeux__draws[(jeux__turn + 3) % 31] += jeux__draws[jeux__turn];
    jeux__turn = (jeux__turn + 1) % 31;
    return (int)(sum >> 1);
}

static inline void jeux_srand(unsigned seed) {
    int64_t word = (int32_t)(seed ? seed : 1);
    int i;
    for (i = 0; i < 31; i++) {
        jeux__draws[i] = (uint32_t)word;
        word = (word * 16807 % RAND_MAX + RAND_MAX) % RAND_MAX;
    }
    jeux__turn = 0;
    jeux__is_seeded = 1;
    for (i = 0; i < 310; i++) jeux__draw();
}

static inline int jeux_rand(void) {
    if (!jeux__is_seeded) jeux_srand(1);
    return jeux__draw();
}
#endif
static inline long jeux_random(void) { return jeux_rand(); }
static inline void jeux_srandom(unsigned seed) { jeux_srand(seed); }
