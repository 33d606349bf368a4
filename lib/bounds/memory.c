/* The limits of the L1 cache and the store buffer. */
#include "bounds/bounds.h"

#include "lower/cache.h"

enum {
    LANE_KINDS = 8,
    BANKS = 16,
    MOST_RIVALS = 16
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

/* The size of a set of loads of which no two can share a cycle; 0 if there is no conflict. */
static uint32_t busiest_bank(const psi_lowered *code)
{
    uint64_t rivals[BANKS][MOST_RIVALS];
    uint8_t counts[BANKS] = {0};
    uint32_t most = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        if (!(code->ops[i].insn_flags & PSI_INSN_LOADS))
            continue;
        uint64_t address = code->loads[i].address;
        uint32_t bank = (uint32_t)(address % PSI_LINE_BYTES) * BANKS / PSI_LINE_BYTES;
        bool joins = counts[bank] < MOST_RIVALS;
        for (uint32_t k = 0; k < counts[bank]; k++)
            joins &= psi_banks_conflict(psi_pipeline_of(code), rivals[bank][k], address);
        if (joins)
            rivals[bank][counts[bank]++] = address;
        most = PSI_MAX(most, counts[bank]);
    }
    return most > 1 ? most : 0;
}

void psi_bound_memory(const psi_lowered *code, psi_bounds *out)
{
    if (!(code->insn_flags & (PSI_INSN_LOADS | PSI_INSN_STORES)))
        return;
    uint32_t loads_by_lanes[LANE_KINDS] = {0};
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    uint32_t any_lanes = 0;
    uint64_t commit = 0;
    uint64_t failures = 0;
    uint64_t dependent = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        const psi_op *op = &code->ops[i];
        commit += op->commit;
        dependent += (op->flags & PSI_OP_DEPENDENT_LOAD) != 0;
        failures += (op->flags & PSI_OP_DRAINS_STORES) != 0;
        if (op->load_lanes) {
            loads_by_lanes[op->load_lanes]++;
            any_lanes = 1;
        }
    }
    out->cycles[PS_BOUND_STORES] = (psi_ratio){commit, PSI_HALVES};
    out->cycles[PS_BOUND_FORWARDING].count = failures * pipeline->forwarding_failed_interval;
    if (any_lanes)
        out->cycles[PS_BOUND_LOADS] = bound_lanes(loads_by_lanes);
    psi_ratio *loads = &out->cycles[PS_BOUND_LOADS];
    if (pipeline->load_dependent_rate)
        *loads = psi_ratio_max(*loads, (psi_ratio){100 * dependent, pipeline->load_dependent_rate});
    if (pipeline->load_bank_bytes && code->has_places)
        *loads = psi_ratio_max(*loads, (psi_ratio){busiest_bank(code), 1});
}
