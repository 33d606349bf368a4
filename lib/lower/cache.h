/* What loads and stores cost the L1 cache, beyond their ports. */
#ifndef PSI_LOWER_CACHE_H
#define PSI_LOWER_CACHE_H

#include "lower/lowered.h"

enum {
    PSI_LINE_BYTES = 64
};

/* Sets each op's commit, load_lanes and load_cycles. */
void psi_cost_accesses(psi_lowered *code);

void psi_cost_commits(psi_lowered *code);

/* Whether two loads cannot be served in one cycle: they provably use one bank of two lines. */
static inline bool psi_banks_conflict(const psi_pipeline *pipeline, uint64_t a, uint64_t b)
{
    const uint64_t related = 1 << 20;
    return a - b + related < 2 * related && a / PSI_LINE_BYTES != b / PSI_LINE_BYTES &&
           (a ^ b) % PSI_LINE_BYTES < pipeline->load_bank_bytes;
}

#endif
