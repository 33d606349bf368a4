/* Distinct timings, gathered and then laid out as model/timing.h wants them. */
#ifndef PSI_YAML_TIMING_SET_H
#define PSI_YAML_TIMING_SET_H

#include "yaml/figures.h"
#include "yaml/pool.h"

enum {
    PSI_MAX_TIMINGS = UINT16_MAX
};

/* All zeros is empty. Until the set is written, a link is an offset in its pool plus one. */
typedef struct psi_timing_set {
    psi_pool timings, variants, groups, rules;
} psi_timing_set;

/* Indices start at 1. Fails with PS_E_NOMEM, or with PS_E_LIMIT past PSI_MAX_TIMINGS. */
ps_status psi_timing_set_add(const ps_allocator *allocator, psi_timing_set *set,
                             const psi_timing_draft *draft, uint16_t *index);
void psi_timing_set_get(const psi_timing_set *set, uint32_t index, psi_timing_draft *draft);
void psi_timing_set_free(const ps_allocator *allocator, psi_timing_set *set);

size_t psi_timing_set_size(const psi_timing_set *set);
/* Writes the empty timing 0, the other timings, their variants, the groups and the rules. */
void psi_timing_set_write(const psi_timing_set *set, psi_timing *out);

#endif
