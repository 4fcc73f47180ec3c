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
#define jeux_clock_in_ms() (clock() * 1000 / CLOCKS_PER_SEC)
