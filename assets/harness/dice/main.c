/* With `identifie` or `rejoue` as its argument, the program tries that function on every hand.
   With `again`, it tries `rejoue` on a sample, in another order. With none, it plays by the bots'
   protocol. */

enum { FEWEST_PASSES = 2, USUAL_PASSES = 4, MOST_PASSES = 16 };
/* Passes beyond the usual stop at so many calls, and those beyond the fewest at so many seconds. */
enum { ENOUGH_CALLS = 300000, ENOUGH_SECONDS = 10 };
/* After so many answers that chance could have changed and did not, it plays no part. */
enum { ENOUGH_AGREEMENTS = 5000 };
/* The sample starts at 6 1 2 6 3, where nearly any strategy rerolls, and leaps across the hands. */
enum { SAMPLE = 128, FIRST_SAMPLED = 6548, STRIDE = 4801 };

static int hand[MOST_DICE];

static void try_identifie(void) {
    static char line[HANDS * 12 + 16] = "ranks";
    char *end = strchr(line, 0);
    for (; hands_done < HANDS; hands_done++) {
        hand_at(hands_done, hand);
        Luck chosen = {scramble((uint64_t)hands_done), 0, 0, 0};
        end = put_number(end, call_identifie(hand, chosen));
    }
    *end = '\n';
    say(line);
}

/* Each hand's reroll becomes a character: `A` plus a bit for each die. Returns how many of the
   choices chance may have had a part in. */
static int make_pass(char *choices) {
    int unsure = 0, rerolled[FIVE];
    for (int index = 0; index < HANDS; index++, hands_done++) {
        hand_at(index, hand);
        unsure += !choose(hand, FIVE, (uint64_t)hands_done, rerolled);
        choices[index] = 'A';
        for (int i = 0; i < FIVE; i++) choices[index] += (char)(rerolled[i] << i);
    }
    return unsure;
}

static int wants_another_pass(int passes) {
    if (passes < FEWEST_PASSES) return 1;
    if (passes == MOST_PASSES || processor_seconds() >= ENOUGH_SECONDS) return 0;
    return passes < USUAL_PASSES || calls < ENOUGH_CALLS;
}

static void try_rejoue(void) {
    static char choices[MOST_PASSES][HANDS + 1];
    int passes = 1, agreements = 0, is_random = 0;
    int may_be_random = make_pass(choices[0]) > 0;
    while (may_be_random && wants_another_pass(passes)) {
        agreements += make_pass(choices[passes]);
        is_random |= strcmp(choices[0], choices[passes++]) != 0;
        may_be_random = is_random || agreements < ENOUGH_AGREEMENTS;
    }
    for (int pass = 0; pass < (is_random ? passes : 1); pass++) {
        say("pass ");
        say(choices[pass]);
        say("\n");
    }
    say(has_given_dice && !has_given_flags ? "style hand\n" : "style flags\n");
}

/* Each hand has the luck that it had in the first pass, so only earlier calls can change a choice. */
static void try_again(void) {
    static char line[SAMPLE * 12 + 16] = "again";
    char *end = strchr(line, 0);
    for (; hands_done < SAMPLE; hands_done++) {
        int index = (FIRST_SAMPLED + hands_done * STRIDE) % HANDS, bits = 0, rerolled[FIVE];
        hand_at(index, hand);
        choose(hand, FIVE, (uint64_t)index, rerolled);
        for (int i = 0; i < FIVE; i++) bits += rerolled[i] << i;
        end = put_number(put_number(end, index), bits);
    }
    *end = '\n';
    say(line);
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
    is_bot = count < 2;
    if (is_bot) _exit(play(fdopen(questions, "r")));
    watch();
    if (!strcmp(arguments[1], "identifie")) try_identifie();
    else if (!strcmp(arguments[1], "again")) try_again();
    else try_rejoue();
    /* Whatever the student gave to atexit is not run. */
    _exit(0);
}
