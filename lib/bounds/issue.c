/* The renamer's limit. */

#include "bounds/bounds.h"
#include "lower/dispatch.h"

/* Groups soon fall into step, since each limit resets the others. */
enum {
    MOST_PASSES = 18
};

static psi_ratio count_groups(const psi_lowered *code)
{
    psi_issue_group seen[MOST_PASSES];
    uint64_t before[MOST_PASSES];
    psi_issue_group fresh = psi_new_issue_group(psi_pipeline_of(code));
    psi_issue_group group = 0;
    uint64_t cycles = 0;
    for (uint32_t passes = 0; passes < MOST_PASSES;) {
        seen[passes] = group;
        before[passes++] = cycles;
        for (uint32_t i = 0; i < code->count; i++)
            cycles += psi_issue_step(fresh, &group, &code->ops[i]);
        for (uint32_t match = 0; match < passes; match++)
            if (seen[match] == group)
                return (psi_ratio){cycles - before[match], passes - match};
    }
    return (psi_ratio){0, 1};
}

psi_ratio psi_bound_issue(const psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    psi_ratio cycles = {code->slots, pipeline->rename_width};
    if (psi_groups_issue(pipeline) && code->mode != PS_MODE_LATENCY)
        return psi_ratio_max(cycles, count_groups(code));
    for (uint32_t i = 0; (code->op_flags & PSI_OP_MERGES_ALONE) && i < code->count; i++)
        cycles.count += code->ops[i].flags & PSI_OP_MERGES_ALONE ? pipeline->rename_width - 1 : 0;
    return cycles;
}
