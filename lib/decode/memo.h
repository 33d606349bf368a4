/* A bounded map from 64-bit keys to records, in memory that its owner supplies. It touches only
 * as much as its contents need, so an empty one costs nothing, and it starts afresh when full. */
#ifndef PSI_DECODE_MEMO_H
#define PSI_DECODE_MEMO_H

#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

typedef struct psi_memo {
    uint32_t *slots; /* open addressing: 16 bits of the hash, then a record's index plus 1 */
    char *records;   /* each starts with its key */
    uint32_t record_size;
    uint32_t count, capacity;
    uint32_t slot_mask;
} psi_memo;

/* `capacity` is a power of two from 64 to 32,768. */
size_t psi_memo_size(uint32_t capacity, size_t record_size);
void psi_memo_init(psi_memo *memo, void *memory, uint32_t capacity, size_t record_size);

/* A memo with no room, which may only be searched. `empty_slot` holds 0. */
static inline psi_memo psi_memo_of_nothing(uint32_t *empty_slot)
{
    return (psi_memo){.slots = empty_slot, .records = (char *)empty_slot};
}

/* Adds a record for a new key, and returns it to be filled. Earlier records may be lost. */
void *psi_memo_add(psi_memo *memo, uint64_t key);

PSI_INLINE uint32_t psi_memo_hash(uint64_t key)
{
    return (uint32_t)(((key ^ key >> 29) * 0x9e3779b97f4a7c15U) >> 32);
}

PSI_INLINE void psi_prefetch(const void *memory)
{
#if defined(__GNUC__)
    __builtin_prefetch(memory);
#else
    (void)memory;
#endif
}

/* Hints that `key` will soon be sought: first the one, and somewhat later the other. */
PSI_INLINE void psi_memo_prefetch_slot(const psi_memo *memo, uint64_t key)
{
    psi_prefetch(&memo->slots[psi_memo_hash(key) & memo->slot_mask]);
}

PSI_INLINE void psi_memo_prefetch_record(const psi_memo *memo, uint64_t key, size_t record_size)
{
    enum {
        CACHE_LINE = 64
    };
    uint32_t number = memo->slots[psi_memo_hash(key) & memo->slot_mask] & 0xffff;
    if (!number)
        return;
    const char *record = memo->records + (number - 1) * record_size;
    for (size_t at = 0; at < record_size; at += CACHE_LINE)
        psi_prefetch(record + at);
}

PSI_INLINE const void *psi_memo_find(const psi_memo *memo, uint64_t key)
{
    uint32_t hash = psi_memo_hash(key);
    for (uint32_t i = hash;; i++) {
        uint32_t slot = memo->slots[i & memo->slot_mask];
        if (!slot)
            return NULL;
        if ((slot ^ hash) >> 16)
            continue;
        const void *record = memo->records + (size_t)((slot & 0xffff) - 1) * memo->record_size;
        if (*(const uint64_t *)record == key)
            return record;
    }
}

#endif
