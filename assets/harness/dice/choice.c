/* From what `rejoue` returns, flags or a new hand, to the dice that jeux is to reroll. */

/* What the results that can only be one or the other have been. */
static int has_given_flags, has_given_dice, has_given_flags_in_place;

static void note_style(const Call *call, int size) {
    if (are_within(call->result, size, 1, 1)) return;
    if (are_within(call->result, size, 0, 1)) {
        has_given_flags = 1;
        has_given_flags_in_place |= call->is_in_place;
    } else if (are_within(call->result, size, 1, 6)) {
        has_given_dice = 1;
    } else {
        int has_rolled_zero = call->draws && are_within(call->result, size, 0, 6);
        fail_with(has_rolled_zero ? "rolled-zero" : "unreadable", call->result, size);
    }
}

/* `1 1 1 1 1` may be either, and other hands must tell. */
static int are_flags(const int *hand, int size, const Call *call) {
    static int other[FIVE], next_hand;
    if (!are_within(call->result, size, 1, 1)) return are_within(call->result, size, 0, 1);
    if (!call->draws && !are_within(hand, size, 1, 1)) return 1;
    while (!has_given_flags && !has_given_dice && next_hand < HANDS) {
        Call trial;
        hand_at(next_hand++, other);
        call_rejoue(other, FIVE, (Luck){scramble((uint64_t)next_hand), 0, 0, 0}, &trial);
        note_style(&trial, FIVE);
    }
    /* A function that gives flags may still return the hand untouched, to keep it all. */
    if (has_given_flags) return !call->is_in_place || has_given_flags_in_place;
    return !has_given_dice;
}

/* How often two neighbours that show one face get different flags. */
static int splits(const int *dice, const int *flags) {
    int count = 0;
    for (int i = 1; i < FIVE; i++) count += dice[i] == dice[i - 1] && flags[i] != flags[i - 1];
    return count;
}

/* Flags that are written over the hand hide whether it was sorted first. It was if the order of
   the dice never matters though their faces do, and in the direction that parts fewer pairs. */
static Order hidden_order(void) {
    static int hand[FIVE], rising[FIVE], falling[FIVE];
    int first[FIVE], faces_matter = 0, balance = 0;
    for (int index = 0; index < HANDS; index++) {
        Call up, down;
        hand_at(index, hand);
        arrange(hand, FIVE, RISING, rising);
        if (!are_same(hand, rising, FIVE)) continue;
        arrange(hand, FIVE, FALLING, falling);
        call_rejoue(rising, FIVE, (Luck){0, 0, 0, 0}, &up);
        call_rejoue(falling, FIVE, (Luck){0, 0, 0, 0}, &down);
        if (!are_same(up.result, down.result, FIVE)) return AS_GIVEN;
        if (!index) memcpy(first, up.result, sizeof first);
        faces_matter |= !are_same(first, up.result, FIVE);
        balance += splits(rising, up.result) - splits(falling, up.result);
    }
    return !faces_matter ? AS_GIVEN : balance > 0 ? FALLING : RISING;
}

/* Only dice that the hand holds can be kept, so a made-up result gains nothing. */
static void keep(const int *hand, int size, Tally kept, int *rerolled) {
    for (int i = 0; i < size; i++) rerolled[i] = kept.of[hand[i]]-- <= 0;
}

static void follow_flags(const int *hand, int size, Call *call, int *rerolled) {
    static Order order = UNSEEN;
    int faces[MOST_DICE] = {0}, count = 0;
    memcpy(rerolled, call->result, (size_t)size * sizeof *rerolled);
    if (call->is_in_place) {
        if (order == UNSEEN) order = hidden_order();
        if (order == AS_GIVEN) return;
        arrange(hand, size, order, call->left);
    }
    if (are_same(hand, call->left, size)) return;
    for (int i = 0; i < size; i++)
        if (!call->result[i]) faces[count++] = call->left[i];
    Tally kept = tally(faces, count);
    /* Otherwise the hand was not sorted but used as scrap paper. */
    if (same_tally(kept, common(kept, tally(hand, size)))) keep(hand, size, kept, rerolled);
}

/* Returns whether chance is seen to play no part in the choice. */
static int choose(const int *hand, int size, uint64_t seed, int *rerolled) {
    Luck chosen = {scramble(seed), 0, 0, 0};
    Call call;
    int is_sure = 1;
    has_read_clock = 0;
    call_rejoue(hand, size, chosen, &call);
    note_style(&call, size);
    int had_no_chance = !call.draws && !has_read_clock;
    if (are_flags(hand, size, &call)) {
        follow_flags(hand, size, &call, rerolled);
        for (int i = 0; i < size; i++) rerolled[i] ^= reading.sense == INVERTED;
        return had_no_chance;
    }
    keep(hand, size, kept_by_roller(hand, size, chosen, &call, &is_sure), rerolled);
    return is_sure;
}
