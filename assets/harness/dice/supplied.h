/* What the harness supplies. Each jeux_NAME here replaces NAME in the student's source. */
/* Windows has 32767, which would give a student other draws there. */
#undef RAND_MAX
#define RAND_MAX 2147483647
int jeux_rand(void);
long jeux_random(void);
double jeux_drand48(void);
#define jeux_lrand48 jeux_random
#define jeux_arc4random jeux_random
#define jeux_arc4random_uniform(bound) (jeux_random() % (bound))
#define jeux_rand_r(state) jeux_rand()
void jeux_srand(unsigned seed);
#define jeux_srandom jeux_srand
#define jeux_srand48 jeux_srand

time_t jeux_time(time_t *now);
clock_t jeux_clock(void);
#define jeux_clock_in_ms() (jeux_clock() / (CLOCKS_PER_SEC / 1000))
unsigned jeux_sleep(unsigned duration);
#define jeux_usleep jeux_sleep
#define jeux_Sleep jeux_sleep
#define jeux__sleep jeux_sleep
#define jeux_alarm jeux_sleep
#define jeux_nanosleep(...) jeux_sleep(0)

int jeux_printf(const char *format, ...);
#define jeux__printf jeux_printf
int jeux_puts(const char *line);
int jeux_putchar(int character);
int jeux_fflush(FILE *stream);
int jeux_system(const char *command);
int jeux_fork(void);
void jeux_exit(int status);

int jeux_scanf(const char *format, ...);
int jeux_fscanf(FILE *stream, const char *format, ...);
int jeux_getchar(void);
int jeux_fgetc(FILE *stream);
char *jeux_fgets(char *line, int size, FILE *stream);
int jeux__pause(void);
FILE *jeux_unless_keyboard(FILE *stream);
#define jeux_scanf_s jeux_scanf
#define jeux_getc jeux_fgetc
#define jeux_gets(line) jeux_fgets(line, 0, stdin)
#define jeux_getline(line, size, stream) getline(line, size, jeux_unless_keyboard(stream))
#define jeux_fread(to, size, count, stream) fread(to, size, count, jeux_unless_keyboard(stream))
#define jeux_read(file, to, size) ((file) ? read(file, to, size) : jeux_getchar())
#define jeux_getch jeux_getchar
#define jeux__getch jeux_getchar
#define jeux_getche jeux_getchar
#define jeux_kbhit jeux__pause
#define jeux__kbhit jeux__pause

/* One way to call a function, written by jeux after the student's source. */
typedef struct {
    /* Sets the globals that `main` would have. It fills those that are unknown if it `varies`. */
    void (*prepare)(int size, int varies);
    intptr_t (*call)(void *hand, int size, void *flags, int *cell_size);
} jeux__Call;
void jeux__fill(void *global, size_t size);

void *jeux_malloc(size_t size);
void *jeux_calloc(size_t count, size_t size);
void *jeux_realloc(void *old, size_t size);
void jeux_free(void *memory);
