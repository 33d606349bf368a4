/* Sorting in place, in n log n time whatever the input. */
#ifndef PSI_OBJECT_SORT_H
#define PSI_OBJECT_SORT_H

#include <stdbool.h>
#include <stddef.h>

typedef bool (*psi_before_fn)(const void *a, const void *b);

/* `item_size` is a multiple of 4. */
void psi_heap_sort(void *items, size_t count, size_t item_size, psi_before_fn before);

#endif
