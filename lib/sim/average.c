#include "sim/average.h"

enum {
    TOLERANCE_UNITS = 10000,
    MOST_ITERATIONS = 1000
};

bool psi_average_is_done(const psi_pipeline *pipeline, psi_ratio now, psi_ratio before,
                         uint32_t clock)
{
    if (now.over < pipeline->average_iterations)
        return false;
    if (now.over >= MOST_ITERATIONS)
        return true;
    uint64_t ours = now.count * before.over;
    uint64_t theirs = before.count * now.over;
    uint64_t change = ours > theirs ? ours - theirs : theirs - ours;
    return now.count && clock >= pipeline->average_cycles &&
           (!pipeline->average_tolerance ||
            change * TOLERANCE_UNITS <= ours * pipeline->average_tolerance);
}

psi_ratio psi_average_cycles(const psi_pipeline *pipeline, const psi_run *run,
                             const psi_bounds *bounds)
{
    psi_ratio seen = {run->cycles, run->period};
    if (pipeline->average_drops_link && bounds->largest == PS_BOUND_LATENCY)
        seen.count -= seen.count / seen.over;
    for (uint32_t kind = 0; pipeline->average_keeps_bounds && kind < PSI_BOUND_KINDS; kind++)
        if (kind != PS_BOUND_LATENCY)
            seen = psi_ratio_max(seen, bounds->cycles[kind]);
    return seen;
}
