/* The port bound: the most uops per port, over unions of the port sets in use. */
#include "bounds/bounds.h"

/* Real cores give a few dozen. Stopping early only loosens the bound. */
enum {
    MOST_UNIONS = 256
};

static void collect_sets(const psi_lowered *code, psi_bounds *out)
{
    psi_port_set *sets = out->sets;
    uint32_t count = 0;
    uint32_t total = 0;
    for (uint32_t i = 0; i < code->group_count; i++) {
        const psi_uops *group = &code->groups[i];
        uint32_t uops = group->is_spare ? 0 : group->count;
        if (!uops)
            continue;
        uint32_t at = 0;
        while (at < count && sets[at].ports != group->ports)
            at++;
        if (at == PSI_MAX_PORT_SETS)
            sets[--at].ports |= group->ports;
        else if (at == count)
            sets[count++] = (psi_port_set){group->ports, 0};
        sets[at].uops += uops;
        total += uops;
    }
    out->set_count = count;
    out->uops = total;
}

static bool contains(const uint32_t *unions, uint32_t count, uint32_t ports)
{
    for (uint32_t i = 0; i < count; i++)
        if (unions[i] == ports)
            return true;
    return false;
}

void psi_bound_ports(const psi_lowered *code, psi_bounds *out)
{
    collect_sets(code, out);
    const psi_port_set *sets = out->sets;
    uint32_t unions[MOST_UNIONS];
    uint32_t count = out->set_count;
    for (uint32_t i = 0; i < count; i++)
        unions[i] = sets[i].ports;
    psi_ratio worst = {0, 1};
    uint32_t busiest = 0;
    for (uint32_t next = 0; next < count; next++) {
        uint32_t ports = unions[next];
        psi_ratio load = {0, psi_count_bits(ports)};
        for (uint32_t i = 0; i < out->set_count; i++) {
            uint32_t shared = sets[i].ports & ports;
            load.count += shared == sets[i].ports ? sets[i].uops : 0;
            /* Joining sets that share no port cannot beat the worse of them. */
            if ((shared != 0) & (shared != ports) & (shared != sets[i].ports))
                if (count < MOST_UNIONS && !contains(unions, count, ports | sets[i].ports))
                    unions[count++] = ports | sets[i].ports;
        }
        uint64_t ours = load.count * worst.over;
        uint64_t theirs = worst.count * load.over;
        busiest = ours > theirs ? ports : ours == theirs ? busiest | ports : busiest;
        worst = ours > theirs ? load : worst;
    }
    out->cycles[PS_BOUND_PORTS] = worst;
    out->busiest_ports = busiest;
}
