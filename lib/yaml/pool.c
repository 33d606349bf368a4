#include "yaml/pool.h"

#include <string.h>

#include "base/hash.h"

enum {
    FIRST_SLOTS = 16
};

typedef struct slot {
    uint32_t hash, offset;
    uint32_t length; /* 0 if empty */
} slot;

static bool grow(const ps_allocator *allocator, psi_pool *pool)
{
    size_t count = pool->slots.count ? 2 * pool->slots.count : FIRST_SLOTS;
    psi_array grown = {0};
    slot *slots = psi_array_add(allocator, &grown, count, sizeof *slots);
    if (!slots)
        return false;
    const slot *old = pool->slots.items;
    for (size_t i = 0; i < pool->slots.count; i++) {
        if (!old[i].length)
            continue;
        size_t at = old[i].hash & (count - 1);
        while (slots[at].length)
            at = (at + 1) & (count - 1);
        slots[at] = old[i];
    }
    psi_array_free(allocator, &pool->slots, sizeof *slots);
    pool->slots = grown;
    return true;
}

bool psi_pool_add(const ps_allocator *allocator, psi_pool *pool, const void *data, size_t n,
                  uint32_t *offset)
{
    *offset = 0;
    if (!n)
        return true;
    if (2 * pool->count >= pool->slots.count && !grow(allocator, pool))
        return false;
    slot *slots = pool->slots.items;
    uint32_t hash = psi_hash(data, n);
    size_t mask = pool->slots.count - 1;
    size_t at = hash & mask;
    for (; slots[at].length; at = (at + 1) & mask)
        if (slots[at].hash == hash && slots[at].length == n &&
            !memcmp((char *)pool->bytes.items + slots[at].offset, data, n)) {
            *offset = slots[at].offset;
            return true;
        }
    *offset = (uint32_t)pool->bytes.count;
    void *copy = psi_array_add(allocator, &pool->bytes, n, 1);
    if (!copy)
        return false;
    memcpy(copy, data, n);
    slots[at] = (slot){hash, *offset, (uint32_t)n};
    pool->count++;
    return true;
}

void psi_pool_free(const ps_allocator *allocator, psi_pool *pool)
{
    psi_array_free(allocator, &pool->bytes, 1);
    psi_array_free(allocator, &pool->slots, sizeof(slot));
    pool->count = 0;
}
