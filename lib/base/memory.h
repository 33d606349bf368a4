/* Allocation through the caller's allocator. */
#ifndef PSI_BASE_MEMORY_H
#define PSI_BASE_MEMORY_H

#include <stdbool.h>

#include <portsim/base.h>

/* Checks and copies the caller's allocator; NULL selects malloc. */
ps_status psi_allocator_init(ps_allocator *ours, const ps_allocator *theirs, ps_error *err);

/* Uninitialised memory, aligned for any type; NULL on failure. */
void *psi_alloc(const ps_allocator *allocator, size_t bytes);
/* `bytes` is what was asked for. NULL is harmless. */
void psi_release(const ps_allocator *allocator, void *memory, size_t bytes);

/* A growable array; all zeros is empty. */
typedef struct psi_array {
    void *items;
    size_t count, capacity;
} psi_array;

/* Makes room for `count` items in all. On failure the array is unchanged. */
bool psi_array_reserve(const ps_allocator *allocator, psi_array *array, size_t count,
                       size_t item_size);
/* Adds `count` zeroed items and returns the first; NULL on failure. */
void *psi_array_add(const ps_allocator *allocator, psi_array *array, size_t count,
                    size_t item_size);
void psi_array_free(const ps_allocator *allocator, psi_array *array, size_t item_size);

#endif
