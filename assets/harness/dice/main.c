/* With `identifie` or `rejoue` as its argument, the program tries that function on every hand.
   With `play` or none, it plays by the bots' protocol. The four numbers of a reading may follow.

   A sample is asked first, in another order and with the same luck, while the variables are still
   as they were at the start. If its answers change later, the function remembers earlier calls. */

enum { FEWEST_PASSES = 2, USUAL_PASSES = 4, MOST_PASSES = 16 };
/* Passes beyond the usual stop at so many calls, and those beyond the fewest at so many seconds. */
enum { ENOUGH_CALLS = 300000, ENOUGH_SECONDS = 10 };
/* After so many answers that chance could have changed and did not, it plays no part. */
enum { ENOUGH_AGREEMENTS = 5000 };
/* The sample starts at 6 1 2 6 3, where nearly any strategy rerolls, and leaps across the hands. */
enum { SAMPLE = 128, FIRST_SAMPLED = 6548, STRIDE = 4801 };

static int hand[MOST_DICE];

static int sampled(int place) { return (FIRST_SAMPLED + place * STRIDE) % HANDS; }

static int rank_at(int index) {
    hand_at(index, hand);
    return call_identifie(hand, (Luck){scramble((uint64_t)index), 0, 0, 0});
}

static void try_identifie(void) {
    static char line[HANDS * 12 + 16] = "ranks";
    static int sample[SAMPLE], ranks[HANDS];
    char *end = strchr(line, 0);
    for (int i = 0; i < SAMPLE; i++, hands_done++) sample[i] = rank_at(sampled(i));
    for (int i = 0; i < HANDS; i++, hands_done++) end = put_number(end, ranks[i] = rank_at(i));
    *end = '\n';
    say(line);
    for (int i = 0; i < SAMPLE; i++)
        if (sample[i] != ranks[sampled(i)]) say("remembers\n");
}

/* A hand's reroll becomes a character: `A` plus a bit for each die. Returns whether chance is seen
   to play no part in it. */
static int choose_at(int index, uint64_t seed, char *choice) {
    int rerolled[FIVE];
    hand_at(index, hand);
    int is_sure = choose(hand, FIVE, seed, rerolled);
    *choice = 'A';
    for (int i = 0; i < FIVE; i++) *choice += (char)(rerolled[i] << i);
    return is_sure;
}

/* Returns how many of the choices chance may have had a part in. */
static int make_pass(int pass, char *choices) {
    int unsure = 0;
    for (int index = 0; index < HANDS; index++, hands_done++)
        unsure += !choose_at(index, (uint64_t)(pass * HANDS + index), &choices[index]);
    return unsure;
}

static int wants_another_pass(int passes) {
    if (passes < FEWEST_PASSES) return 1;
    if (passes == MOST_PASSES || processor_seconds() >= ENOUGH_SECONDS) return 0;
    return passes < USUAL_PASSES || calls < ENOUGH_CALLS;
}

static void try_rejoue(void) {
    static char choices[MOST_PASSES][HANDS + 1];
    char sample[SAMPLE];
    int passes = 1, agreements = 0, is_random = 0;
    for (int i = 0; i < SAMPLE; i++, hands_done++)
        choose_at(sampled(i), (uint64_t)sampled(i), &sample[i]);
    int may_be_random = make_pass(0, choices[0]) > 0;
    while (may_be_random && wants_another_pass(passes)) {
        agreements += make_pass(passes, choices[passes]);
        is_random |= strcmp(choices[0], choices[passes++]) != 0;
        may_be_random = is_random || agreements < ENOUGH_AGREEMENTS;
    }
    for (int pass = 0; pass < (is_random ? passes : 1); pass++) {
        say("pass ");
        say(choices[pass]);
        say("\n");
    }
    say(has_given_dice && !has_given_flags ? "style hand\n" : "style flags\n");
    for (int i = 0; i < SAMPLE; i++)
        if (sample[i] != choices[0][sampled(i)]) say("remembers\n");
}

static int play(FILE *questions) {
    const char *given = getenv("JEUX_SEED");
    uint64_t seed = scramble(given ? strtoull(given, NULL, 10) : 1);
    int size, theirs, rerolled[MOST_DICE];
    char line[2 * MOST_DICE];
    while (fscanf(questions, " dice %*d %d", &size) == 1 && size >= 1 && size <= MOST_DICE) {
        for (int i = 0; i < 2 * size; i++)
            if (fscanf(questions, "%d", i < size ? &hand[i] : &theirs) != 1) return 1;
        if (!are_within(hand, size, 1, 6)) return 1;
        choose(hand, size, seed++, rerolled);
        for (int i = 0; i < size; i++) {
            line[2 * i] = (char)('0' + rerolled[i]);
            line[2 * i + 1] = i < size - 1 ? ' ' : '\n';
        }
        send_to(answers, line, 2 * (size_t)size);
    }
    return 0;
}

int main(int count, char **arguments) {
    int questions = take_streams();
    stack_top = (uintptr_t)__builtin_frame_address(0);
    int *parts[] = {&reading.call, &reading.order, &reading.sense, &reading.varies};
    for (int i = 0; i < 4; i++) *parts[i] = count > 5 ? atoi(arguments[i + 2]) : jeux__usual[i];
    is_bot = count < 2 || !strcmp(arguments[1], "play");
    if (is_bot) _exit(play(fdopen(questions, "r")));
    watch();
    if (!strcmp(arguments[1], "identifie")) try_identifie();
    else try_rejoue();
    /* Whatever the student gave to atexit is not run. */
    _exit(0);
}
