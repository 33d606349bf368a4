/* The `average` section: a figure taken over the first iterations, in place of the steady state. */
#ifndef PSI_SIM_AVERAGE_H
#define PSI_SIM_AVERAGE_H

#include "result/result.h"

/* Says whether the run is long enough. `now` and `before` are the cycles per measured iteration,
 * with the latest iteration and without it; `clock` is the cycle in which it retired. */
bool psi_average_is_done(const psi_pipeline *pipeline, psi_ratio now, psi_ratio before,
                         uint32_t clock);

/* The figure to give for a finished run. */
psi_ratio psi_average_cycles(const psi_pipeline *pipeline, const psi_run *run,
                             const psi_bounds *bounds);

#endif
