/* Working memory that is cut from one buffer and released all at once. */
#ifndef PSI_BASE_ARENA_H
#define PSI_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PSI_ARENA_ALIGN = 8
};

/* `used` goes on counting past the capacity, so a run that overflows learns the size it needs. */
typedef struct psi_arena {
    char *base;
    uint64_t capacity, used;
} psi_arena;

static inline bool psi_arena_fits(const psi_arena *arena)
{
    return arena->used <= arena->capacity;
}

/* Uninitialised; NULL once the arena has overflowed. */
static inline void *psi_arena_take(psi_arena *arena, uint64_t count, size_t item_size)
{
    uint64_t start = arena->used;
    arena->used += (count * item_size + PSI_ARENA_ALIGN - 1) & ~(uint64_t)(PSI_ARENA_ALIGN - 1);
    return arena->base && psi_arena_fits(arena) ? arena->base + start : NULL;
}

#define PSI_TAKE(arena, pointer, count)                                                            \
    ((pointer) = psi_arena_take(arena, count, sizeof *(pointer)))

#endif
