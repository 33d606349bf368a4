/* What a simpler model of a core leaves out. No hardware model uses these; docs/iaca.md gives the
 * evidence for each. */
#ifndef PSI_LOWER_SHORTCUTS_H
#define PSI_LOWER_SHORTCUTS_H

#include "lower/lowered.h"

static inline bool psi_takes_shortcuts(const psi_pipeline *pipeline)
{
    return pipeline->shortcuts_splits_indexed | pipeline->shortcuts_free_fusion |
           pipeline->shortcuts_skips_unknown;
}

/* Comes after the branches are lowered, and before the slots are totalled. */
void psi_take_shortcuts(psi_lowered *code);

/* Hundredths of a cycle for which `timing` holds its unit. */
static inline uint32_t psi_busy_time(const ps_uarch *cpu, const psi_timing *timing)
{
    if (!timing->busy || !cpu->pipeline.shortcuts_never_serializes)
        return timing->busy;
    const ps_resource *unit = &psi_resources_of(cpu)[timing->unit];
    return unit->kind == PS_RESOURCE_SERIAL && unit->parent == PS_NO_INDEX ? 0 : timing->busy;
}

#endif
