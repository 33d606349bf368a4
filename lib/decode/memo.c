#include "decode/memo.h"

#include <string.h>

enum {
    FEWEST_SLOTS = 64,
    SLOTS_PER_RECORD = 4 /* at least; so few collide that a look-up's branches are predictable */
};

size_t psi_memo_size(uint32_t capacity, size_t record_size)
{
    return capacity * (SLOTS_PER_RECORD * sizeof(uint32_t) + record_size);
}

static void index_record(psi_memo *memo, uint32_t index)
{
    uint64_t key;
    memcpy(&key, memo->records + (size_t)index * memo->record_size, sizeof key);
    uint32_t hash = psi_memo_hash(key);
    uint32_t i = hash;
    while (memo->slots[i & memo->slot_mask])
        i++;
    memo->slots[i & memo->slot_mask] = (hash & 0xffff0000U) | (index + 1);
}

static void rebuild(psi_memo *memo, uint32_t slot_count)
{
    memo->slot_mask = slot_count - 1;
    memset(memo->slots, 0, slot_count * sizeof *memo->slots);
    for (uint32_t i = 0; i < memo->count; i++)
        index_record(memo, i);
}

void psi_memo_init(psi_memo *memo, void *memory, uint32_t capacity, size_t record_size)
{
    *memo = (psi_memo){.slots = memory, .record_size = record_size, .capacity = capacity};
    memo->records = (char *)(memo->slots + SLOTS_PER_RECORD * capacity);
    rebuild(memo, FEWEST_SLOTS);
}

void *psi_memo_add(psi_memo *memo, uint64_t key)
{
    uint32_t slot_count = memo->slot_mask + 1;
    if (memo->count == memo->capacity) {
        memo->count = 0;
        rebuild(memo, slot_count);
    } else if (memo->count * SLOTS_PER_RECORD == slot_count) {
        rebuild(memo, PSI_MIN(4 * slot_count, SLOTS_PER_RECORD * memo->capacity));
    }
    void *record = memo->records + (size_t)memo->count * memo->record_size;
    memcpy(record, &key, sizeof key);
    index_record(memo, memo->count++);
    return record;
}
