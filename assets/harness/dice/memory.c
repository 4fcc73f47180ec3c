/* The student's malloc. Its blocks are zeroed and roomy, so that a mark never depends on luck. */
enum { SLACK = 32, MOST_MEMORY = 256 * MIB, TOLERATED_LEAK = 64 * MIB, LARGEST_KEPT = 4096 };
enum { IN_USE = 0x6a657578, FREED = 0x66726565 };

typedef struct Block {
    /* Among the blocks of the present call. */
    struct Block *next, **link;
    size_t size;
    size_t state;
    char slack[SLACK];
} Block;

static Block *fresh_blocks;
/* Kept back from the C library, so that a result that was freed can be recognised. */
static Block *freed_blocks[16];
static size_t memory_used;

/* The hand that the student gets. It has room on both sides, for a loop that goes too far. */
static int table[SLACK + MOST_DICE + SLACK];
static int *const lent = table + SLACK;

/* A small block has room for `malloc(5)` meant as five ints. */
static size_t room_for(size_t size) {
    return sizeof(Block) + (size <= MOST_DICE ? size * sizeof(int) : size) + SLACK;
}

void *jeux_malloc(size_t size) {
    int fits = size <= MOST_MEMORY && memory_used + size <= MOST_MEMORY;
    Block *block = fits ? calloc(1, room_for(size)) : NULL;
    if (!block) fail("memory");
    memory_used += room_for(size);
    block->size = size;
    block->state = IN_USE;
    block->next = fresh_blocks;
    block->link = &fresh_blocks;
    if (fresh_blocks) fresh_blocks->link = &block->next;
    fresh_blocks = block;
    return block + 1;
}

void *jeux_calloc(size_t count, size_t size) {
    return jeux_malloc(size && count > MOST_MEMORY / size ? SIZE_MAX : count * size);
}

static int was_freed(const void *memory) {
    for (size_t i = 0; i < sizeof freed_blocks / sizeof *freed_blocks; i++)
        if (freed_blocks[i] && memory == freed_blocks[i] + 1) return 1;
    return 0;
}

void jeux_free(void *memory) {
    static size_t turn;
    if (!memory || memory == lent) return;
    Block *block = (Block *)memory - 1;
    if (block->state == FREED) abort();
    if (block->state != IN_USE) {
        /* It may come from the C library, as with strdup. */
        free(memory);
        return;
    }
    block->state = FREED;
    memory_used -= room_for(block->size);
    if (block->link) *block->link = block->next;
    if (block->link && block->next) block->next->link = block->link;
    if (block->size <= LARGEST_KEPT) {
        Block *oldest = freed_blocks[turn];
        freed_blocks[turn] = block;
        turn = (turn + 1) % (sizeof freed_blocks / sizeof *freed_blocks);
        block = oldest;
    }
    free(block);
}

void *jeux_realloc(void *old, size_t size) {
    if (!old) return jeux_malloc(size);
    if (old != lent && ((Block *)old - 1)->state != IN_USE) return realloc(old, size);
    size_t old_size = old == lent ? MOST_DICE * sizeof(int) : ((Block *)old - 1)->size;
    void *moved = memcpy(jeux_malloc(size), old, old_size < size ? old_size : size);
    jeux_free(old);
    return moved;
}

/* A leak that no game would notice adds up over so many calls. The first blocks are never taken
   back, since a function may keep them from one call to the next. */
static void settle_blocks(void) {
    static unsigned long calls_that_leaked;
    calls_that_leaked += fresh_blocks != NULL;
    if (memory_used > TOLERATED_LEAK && calls_that_leaked > 2)
        while (fresh_blocks) jeux_free(fresh_blocks + 1);
    for (; fresh_blocks; fresh_blocks = fresh_blocks->next) fresh_blocks->link = NULL;
}
