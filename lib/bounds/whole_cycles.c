/* shortcuts.whole_cycles: iterations that each wait for the last do not share a cycle of a port. */
#include "bounds/bounds.h"

static bool feeds_itself(const psi_lowered *code, uint32_t node, uint32_t *next_edge)
{
    while (*next_edge < code->edge_count && code->edges[*next_edge].to < node)
        ++*next_edge;
    for (uint32_t i = *next_edge; i < code->edge_count && code->edges[i].to == node; i++)
        if (code->edges[i].from == node)
            return true;
    return false;
}

void psi_round_port_bound(const psi_lowered *code, psi_bounds *out)
{
    uint32_t next_edge = 0;
    for (uint32_t i = 0; i < code->group_count; i++) {
        const psi_uops *group = &code->groups[i];
        bool is_bound = group->count && !group->is_spare && !(group->ports & ~out->busiest_ports);
        if (is_bound && !feeds_itself(code, group->node, &next_edge))
            return;
    }
    psi_ratio *bound = &out->cycles[PS_BOUND_PORTS];
    *bound = (psi_ratio){(bound->count + bound->over - 1) / bound->over, 1};
}
