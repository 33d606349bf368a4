/* One pass of the block through the pipeline. */
#ifndef PSI_SIM_ITERATION_H
#define PSI_SIM_ITERATION_H

#include "sim/machine.h"

/* Appends events if `traces`. Returns the cycle by which all its results are ready, or 0 if the
 * clock has passed PS_CYCLE_LIMIT. */
uint32_t psi_run_iteration(psi_machine *m, const psi_sim_work *work, psi_run *run, bool traces);

#endif
