/* Which dice a function keeps when it rolls the others itself. The call is replayed with other
   rolls: a die that changes with them was not kept, even if it fell on the same face again. */

/* With more draws than this it is simulating games, and only its last draws can be rolls. */
enum { MOST_DRAWS_PER_DIE = 12 };

/* How many dice show each face. What is no face is counted at 0. */
typedef struct { int of[7]; } Tally;

static Tally tally(const int *dice, int size) {
    Tally counts = {{0}};
    for (int i = 0; i < size; i++) counts.of[dice[i] >= 1 && dice[i] <= 6 ? dice[i] : 0]++;
    return counts;
}

static Tally common(Tally one, Tally other) {
    for (int face = 0; face <= 6; face++)
        if (other.of[face] < one.of[face]) one.of[face] = other.of[face];
    return one;
}

static int same_tally(Tally one, Tally other) { return are_same(one.of, other.of, 7); }

static Tally replay(const int *hand, int size, Luck chosen) {
    Call call;
    call_rejoue(hand, size, chosen, &call);
    return tally(call.result, size);
}

/* For a function that drew nothing from us, but may have a generator of its own. */
static Tally kept_without_draws(const int *hand, int size, uint64_t seed, Tally result) {
    static int repeats = 2;
    Tally kept = result;
    for (int i = 1; i <= repeats; i++) {
        Tally again = replay(hand, size, (Luck){scramble(seed + (uint64_t)i), 0, 0, 0});
        if (!same_tally(again, result)) repeats = 40;
        kept = common(kept, again);
    }
    return kept;
}

/* The face of the die that this draw rolled, or 0 if the draw served another end. A roll turns
   that one die into several other faces, and changes nothing else. */
static int face_rolled_by(long index, const int *hand, int size, Luck chosen, const Call *call) {
    Tally result = tally(call->result, size);
    int became[7] = {0};
    for (int face = 1; face <= 6; face++) {
        Tally other = replay(hand, size, (Luck){chosen.seed, index, index + 1, face});
        int lost = 0, gained = 0, changes = 0;
        for (int shown = 1; shown <= 6; shown++) {
            changes += abs(other.of[shown] - result.of[shown]);
            if (other.of[shown] < result.of[shown]) lost = shown;
            if (other.of[shown] > result.of[shown]) gained = shown;
        }
        if (draws != call->draws || changes != 2) continue;
        if (became[lost] && became[lost] != gained) return lost;
        became[lost] = gained;
    }
    return 0;
}

/* `is_sure` is cleared unless chance is seen to play no part in the choice. */
static Tally kept_by_roller(const int *hand, int size, Luck chosen, const Call *call,
                            int *is_sure) {
    Tally result = tally(call->result, size);
    long count = call->draws;
    if (!count) return kept_without_draws(hand, size, chosen.seed, result);

    /* Most often each draw is a roll, and two replays show it. */
    Tally ones = replay(hand, size, (Luck){chosen.seed, count - size, count, 1});
    int draws_alike = draws == count;
    Tally sixes = replay(hand, size, (Luck){chosen.seed, count - size, count, 6});
    Tally kept = common(result, common(ones, sixes));
    int are_all_rolls = ones.of[1] - kept.of[1] == count && sixes.of[6] - kept.of[6] == count;
    int rolled = size;
    for (int face = 1; face <= 6; face++) rolled -= kept.of[face];
    if (draws_alike && draws == count && are_all_rolls && rolled == count) return kept;

    *is_sure = 0;
    if (count > MOST_DRAWS_PER_DIE * size) return kept;
    for (long index = 0; index < count; index++) {
        int face = face_rolled_by(index, hand, size, chosen, call);
        if (result.of[face]) result.of[face]--;
    }
    return result;
}
