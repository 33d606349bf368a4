/* The limits of the L1 cache and the store buffer. */
#include "bounds/bounds.h"

#include "lower/cache.h"

enum {
    LANE_KINDS = 8
};

static psi_ratio bound_lanes(const uint32_t *loads_by_lanes)
{
    psi_ratio worst = {0, 1};
    uint64_t loads = 0;
    for (uint32_t lanes = 1; lanes < LANE_KINDS; lanes++) {
        loads += loads_by_lanes[lanes];
        worst = psi_ratio_max(worst, (psi_ratio){loads, lanes});
    }
    return worst;
}

void psi_bound_memory(const psi_lowered *code, psi_bounds *out)
{
    if (!(code->insn_flags & (PSI_INSN_LOADS | PSI_INSN_STORES)))
        return;
    uint32_t loads_by_lanes[LANE_KINDS] = {0};
    uint32_t any_lanes = 0;
    uint64_t commit = 0;
    uint64_t failures = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        const psi_op *op = &code->ops[i];
        commit += op->commit;
        failures += (op->flags & PS_INSN_FORWARD_FAILS) != 0;
        if (op->load_lanes) {
            loads_by_lanes[op->load_lanes]++;
            any_lanes = 1;
        }
    }
    out->cycles[PS_BOUND_STORES] = (psi_ratio){commit, PSI_HALVES};
    out->cycles[PS_BOUND_FORWARDING].count =
        failures * psi_pipeline_of(code)->forwarding_failed_interval;
    if (any_lanes)
        out->cycles[PS_BOUND_LOADS] = bound_lanes(loads_by_lanes);
}
