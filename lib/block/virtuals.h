/* The locations that a block gives to its virtual registers. */
#ifndef PSI_BLOCK_VIRTUALS_H
#define PSI_BLOCK_VIRTUALS_H

#include "block/block.h"

/* Makes room for `count` virtual registers in all. */
ps_status psi_virtuals_reserve(ps_block *block, size_t count, ps_error *err);

/* The location of a virtual register, which is added if it is new. Room must be reserved. */
uint32_t psi_virtuals_add(ps_block *block, ps_reg reg);

/* Forgets all but the first `count`. */
void psi_virtuals_truncate(ps_block *block, size_t count);

#endif
