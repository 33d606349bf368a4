/* Searching relocations that are sorted by address. */
#ifndef PSI_OBJECT_RELOCS_H
#define PSI_OBJECT_RELOCS_H

#include <portsim/decode.h>

/* How many lie below `address`. */
static inline size_t psi_relocs_below(const ps_reloc *relocs, size_t count, uint64_t address)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (relocs[middle].address < address)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

#endif
