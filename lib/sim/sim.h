/* The simulator. Ports are bound at issue and serve their oldest uop first, so a uop is never
 * delayed by a younger one. One pass in program order therefore gives the cycle of every stage of
 * every uop, without stepping through idle cycles. */
#ifndef PSI_SIM_SIM_H
#define PSI_SIM_SIM_H

#include "result/result.h"

typedef struct psi_step psi_step;
typedef struct psi_sim_op psi_sim_op;
typedef struct psi_machine psi_machine;

typedef struct psi_sim_work {
    psi_step *steps;
    psi_sim_op *ops;
    uint32_t *times; /* when each node's value is ready, over the last few iterations */
    psi_machine *machine;
    uint32_t max_cycles, trace_cycles, event_capacity;
} psi_sim_work;

void psi_sim_plan(psi_sim_work *work, const psi_lowered *code, const ps_analyze_opts *opts,
                  psi_run *run, psi_arena *arena);

/* False if it would pass PS_CYCLE_LIMIT. */
bool psi_simulate(const psi_lowered *code, const psi_sim_work *work, psi_run *run);

#endif
