#include "sim/even_ports.h"

#include <string.h>

static uint32_t least_used(const psi_machine *m, uint32_t ports)
{
    uint32_t best = 0;
    uint64_t least = UINT64_MAX;
    for (; ports; ports &= ports - 1) {
        uint32_t port = psi_lowest_bit(ports);
        uint64_t key =
            (uint64_t)m->given[port] << 1 | (~m->pipeline->shortcuts_first_ports >> port & 1);
        if (key < least) {
            least = key;
            best = port;
        }
    }
    return best;
}

void psi_spread_evenly(psi_machine *m, const psi_sim_work *work)
{
    const psi_lowered *code = m->code;
    if (!m->iteration || m->iteration == m->pipeline->average_warm_up)
        memset(m->given, 0, sizeof m->given);
    const psi_step *end = work->steps + work->ops[code->count - 1].end_step;
    for (psi_step *step = work->steps; step < end; step++) {
        if (!step->ports || (step->flags & PSI_STEP_SPARE))
            continue;
        uint32_t port = least_used(m, code->groups[step->group].ports);
        /* A load counts for each cycle in which it holds the port's data path. */
        uint32_t held = code->ops[code->nodes[step->node].insn].load_cycles;
        m->given[port] += step->role == PS_UOP_LOAD && held ? held : 1;
        step->ports = 1U << port;
    }
}
