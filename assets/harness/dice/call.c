/* One call of a student's function. */

/* Written by jeux after the student's source, to fit the functions as they are declared. */
int jeux_call_identifie(void *hand, int size);
const void *jeux_call_rejoue(void *hand, int size, void *flags, int *cell_size);

typedef struct {
    int result[MOST_DICE];
    /* The hand as the function left it. */
    int left[MOST_DICE];
    int is_in_place;
    long draws;
} Call;

/* What lies after the hand. 0 is harmless as an index, and 7 in a sort that goes one too far. */
static int beyond;

/* A variable that was never set then holds 0, and not an address that changes from run to run. */
static void wipe_stack(void) {
    static void *(*volatile const fill)(void *, int, size_t) = memset;
    char stack[2048];
    fill(stack, 0, sizeof stack);
}

static void lend(const int *hand, int size, Luck chosen) {
    static void (*volatile const wipe)(void) = wipe_stack;
    settle_blocks();
    memset(table, 0, SLACK * sizeof *table);
    memcpy(lent, hand, (size_t)size * sizeof *hand);
    for (int i = 0; i < SLACK; i++) lent[size + i] = beyond;
    luck = chosen;
    draws = keys_awaited = 0;
    asked = hand;
    calls++;
    wipe();
}

/* Whether the call must be made again, because it pulled what lies after the hand into it. */
static int has_sorted_too_far(int size) {
    if (beyond || lent[0] || !lent[size]) return 0;
    beyond = 7;
    return 1;
}

static int call_identifie(const int *hand, Luck chosen) {
    int rank;
    do {
        lend(hand, FIVE, chosen);
        rank = jeux_call_identifie(lent, FIVE);
    } while (has_sorted_too_far(FIVE));
    return rank;
}

static int cell(const void *array, int cell_size, int index) {
    if (cell_size == 1) return ((const signed char *)array)[index];
    if (cell_size == sizeof(short)) return ((const short *)array)[index];
    if (cell_size == sizeof(int)) return ((const int *)array)[index];
    return (int)((const long long *)array)[index];
}

static void call_rejoue(const int *hand, int size, Luck chosen, Call *call) {
    static int flags[MOST_DICE + SLACK];
    const void *result;
    int cell_size = sizeof(int);
    do {
        memset(flags, 0, (size_t)size * sizeof *flags);
        lend(hand, size, chosen);
        result = jeux_call_rejoue(lent, size, flags, &cell_size);
    } while (has_sorted_too_far(size));
    if (!result) fail("null");
    if (depth(result) < MIB) fail("local-array");
    if (was_freed(result)) fail("freed");
    is_reading_result = 1;
    for (int i = 0; i < size; i++) ((volatile int *)call->result)[i] = cell(result, cell_size, i);
    is_reading_result = 0;
    memcpy(call->left, lent, (size_t)size * sizeof *lent);
    call->is_in_place = result == lent;
    call->draws = draws;
}

static void hand_at(int index, int *hand) {
    for (int i = FIVE - 1; i >= 0; i--, index /= 6) hand[i] = index % 6 + 1;
}

static int are_within(const int *values, int size, int least, int most) {
    for (int i = 0; i < size; i++)
        if (values[i] < least || values[i] > most) return 0;
    return 1;
}

static int are_same(const int *one, const int *other, int size) {
    return !memcmp(one, other, (size_t)size * sizeof *one);
}
