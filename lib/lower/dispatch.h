/* Cores that form issue groups by more than their width. The bounds engine counts these groups
 * and the simulator times them. The rules are measured: tests/accuracy/zen3-experiments.csv. */
#ifndef PSI_LOWER_DISPATCH_H
#define PSI_LOWER_DISPATCH_H

#include "lower/lowered.h"

/* What is left of this cycle. All zeros means that the next op starts a new one. */
typedef struct psi_issue_group {
    uint8_t slots, alu_uops, accesses, fetch_blocks;
} psi_issue_group;

static inline bool psi_groups_issue(const psi_pipeline *pipeline)
{
    return pipeline->rename_alu_limit | pipeline->rename_memory_limit |
           pipeline->rename_fetch_blocks;
}

/* Sets each op's alu_uops, accesses and fetch_ends. */
void psi_plan_issue(psi_lowered *code);

/* Adds an op, and returns how many new cycles it starts. */
PSI_INLINE uint32_t psi_issue_step(const psi_pipeline *pipeline, psi_issue_group *group,
                                   const psi_op *op)
{
    uint32_t slots = op->slots;
    uint32_t starts = 0;
    if (!slots)
        return 0;
    if ((group->slots < slots) | (group->alu_uops < op->alu_uops) |
        (group->accesses < op->accesses) | !group->fetch_blocks) {
        for (starts = 1; slots > pipeline->rename_width; starts++)
            slots -= pipeline->rename_width;
        *group =
            (psi_issue_group){(uint8_t)pipeline->rename_width, (uint8_t)pipeline->rename_alu_limit,
                              (uint8_t)pipeline->rename_memory_limit,
                              (uint8_t)PSI_MAX(pipeline->rename_fetch_blocks, 1)};
    }
    group->slots -= (uint8_t)slots;
    group->alu_uops -= op->alu_uops;
    group->accesses -= op->accesses;
    group->fetch_blocks -= PSI_MIN(op->fetch_ends, group->fetch_blocks);
    return starts;
}

#endif
