/* Byte strings laid end to end, each kept once. */
#ifndef PSI_YAML_POOL_H
#define PSI_YAML_POOL_H

#include "base/memory.h"

/* All zeros is empty. */
typedef struct psi_pool {
    psi_array bytes, slots;
    size_t count;
} psi_pool;

/* Gives the offset in `bytes` of a copy of `data`; 0 if `n` is. False when out of memory. */
bool psi_pool_add(const ps_allocator *allocator, psi_pool *pool, const void *data, size_t n,
                  uint32_t *offset);
void psi_pool_free(const ps_allocator *allocator, psi_pool *pool);

#endif
