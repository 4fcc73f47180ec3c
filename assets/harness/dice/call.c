/* One call of a student's function. */

typedef enum { AS_GIVEN, RISING, FALLING, UNSEEN } Order;

/* Written by jeux: the ways to call the functions, and the reading of a program that is given none. */
extern const jeux__Call jeux__calls[];
extern const int jeux__usual[];

/* Which of the calls is made, and how. With `varies`, what jeux cannot know holds other values than
   0, to see whether it matters. */
static struct { int call, order, sense, varies; } reading;
enum { USUAL, INVERTED, HOLES };

typedef struct {
    int result[MOST_DICE];
    /* The hand as the function left it. */
    int left[MOST_DICE];
    int is_in_place;
    long draws;
} Call;

/* What lies after the hand. 0 is harmless as an index, and 7 in a sort that goes one too far. */
static int beyond;

/* With faces, which are harmless as indices. */
void jeux__fill(void *global, size_t size) {
    static const int faces[] = {6, 6, 2, 6, 5, 1, 3};
    for (size_t i = 0; i < size; i++) ((char *)global)[i] = ((char *)faces)[i % sizeof faces];
}

/* For a compiler that cannot be told to make unset variables hold 0. */
static void wipe_stack(void) {
    static void *(*volatile const wipe)(void *, int, size_t) = memset;
    static void (*volatile const fill)(void *, size_t) = jeux__fill;
    int stack[512];
    if (reading.varies) fill(stack, sizeof stack);
    else wipe(stack, 0, sizeof stack);
}

static void arrange(const int *hand, int size, Order order, int *arranged) {
    int placed = 0;
    for (int face = 1; face <= 6; face++)
        for (int i = 0; i < size; i++)
            if (hand[i] == face) arranged[order == FALLING ? size - 1 - placed++ : placed++] = face;
}

static void lend(const int *hand, int size, Luck chosen) {
    static void (*volatile const wipe)(void) = wipe_stack;
    settle_blocks();
    memset(table, 0, SLACK * sizeof *table);
    memcpy(lent, hand, (size_t)size * sizeof *hand);
    if (reading.order != AS_GIVEN) arrange(hand, size, (Order)reading.order, lent);
    for (int i = 0; i < SLACK; i++) lent[size + i] = beyond;
    luck = chosen;
    now = scramble(luck.seed) % 10000;
    draws = keys_awaited = 0;
    asked = hand;
    calls++;
    jeux__calls[reading.call].prepare(size, reading.varies);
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
        rank = (int)jeux__calls[reading.call].call(lent, FIVE, NULL, NULL);
    } while (has_sorted_too_far(FIVE));
    return rank;
}

static int cell(const void *array, int cell_size, int index) {
    if (cell_size == 1) return ((const signed char *)array)[index];
    if (cell_size == sizeof(short)) return ((const short *)array)[index];
    if (cell_size == sizeof(int)) return ((const int *)array)[index];
    return (int)((const long long *)array)[index];
}

/* From the dice that stay, with holes for the others, to flags for the hand as it was given. */
static void fill_holes(const int *hand, int size, Call *call) {
    int flags[MOST_DICE];
    for (int i = 0; i < size; i++) flags[i] = 1;
    for (int i = 0; i < size; i++) {
        int place = 0;
        if (call->result[i] <= 0) continue;
        while (place < size && !(flags[place] && hand[place] == call->result[i])) place++;
        if (place == size) fail_with("unreadable", call->result, size);
        flags[place] = 0;
    }
    memcpy(call->result, flags, (size_t)size * sizeof *flags);
    memcpy(call->left, hand, (size_t)size * sizeof *hand);
    call->is_in_place = 0;
}

static void call_rejoue(const int *hand, int size, Luck chosen, Call *call) {
    static int flags[MOST_DICE + SLACK];
    const void *result;
    int cell_size = sizeof(int);
    do {
        memset(flags, 0, (size_t)size * sizeof *flags);
        lend(hand, size, chosen);
        result = (const void *)jeux__calls[reading.call].call(lent, size, flags, &cell_size);
    } while (has_sorted_too_far(size));
    if (!result) fail("null");
    if (depth(result) < MIB) fail("local-array");
    if (was_freed(result)) fail("freed");
    is_reading_result = 1;
    for (int i = 0; i < size; i++) ((volatile int *)call->result)[i] = cell(result, cell_size, i);
    is_reading_result = 0;
    memcpy(call->left, lent, (size_t)size * sizeof *lent);
    call->is_in_place = result == lent;
    if (reading.sense == HOLES) fill_holes(hand, size, call);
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
