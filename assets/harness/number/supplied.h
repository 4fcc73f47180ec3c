/* What the harness supplies to a whole game. Each jeux_NAME here replaces NAME in its source. */
#undef RAND_MAX
#define RAND_MAX 2147483647
int jeux_rand(void);
#define jeux_random() ((long)jeux_rand())
#define jeux_lrand48 jeux_random
#define jeux_arc4random() ((unsigned)jeux_rand())
#define jeux_arc4random_uniform(bound) (jeux_rand() % (bound))
#define jeux_drand48() (jeux_rand() / (RAND_MAX + 1.0))

time_t jeux_time(time_t *now);
clock_t jeux_clock(void);
#define jeux_clock_in_ms() (jeux_clock() / (CLOCKS_PER_SEC / 1000))
unsigned jeux_sleep(unsigned duration);
#define jeux_usleep jeux_sleep
#define jeux_Sleep jeux_sleep
#define jeux__sleep jeux_sleep
#define jeux_nanosleep(...) jeux_sleep(0)
int jeux_system(const char *command);
#define jeux__printf printf

int jeux_scanf(const char *format, ...);
int jeux_fscanf(FILE *stream, const char *format, ...);
int jeux_fgetc(FILE *stream);
int jeux_getchar(void);
char *jeux_fgets(char *line, int size, FILE *stream);
char *jeux_gets(char *line);
long jeux_getline(char **line, size_t *size, FILE *stream);
int jeux_fflush(FILE *stream);
int jeux__pause(void);
#define jeux_scanf_s jeux_scanf
#define jeux_getc jeux_fgetc
#define jeux_rewind(stream) ((stream) == stdin ? (void)jeux_fflush(stdin) : rewind(stream))
#define jeux_fpurge jeux_fflush
#define jeux___fpurge jeux_fflush
#define jeux_getch jeux__pause
#define jeux__getch jeux__pause
#define jeux_getche jeux__pause
