/* Binding uops to ports, and finding the cycle in which each starts. */
#ifndef PSI_SIM_PORTS_H
#define PSI_SIM_PORTS_H

#include "sim/issue.h"

typedef struct psi_start {
    uint32_t port;
    uint32_t cycle;
    uint32_t unit_wait; /* the part of its wait that was not for the port */
} psi_start;

/* Of a set of ports, the first after `last`, going round. */
PSI_INLINE uint32_t psi_next_port(uint32_t ports, uint32_t last)
{
    uint32_t later = ports & (UINT32_MAX - 1) << last;
    return psi_lowest_bit(later ? later : ports);
}

/* From the counts of earlier cycles, a cycle's uops get in turn the least loaded port and the next
 * least, unless that has 3 more. Ties go to the higher port (Abel and Reineke, "uiCA", ICS 2022).
 */
PSI_INLINE uint32_t psi_bind_in_pairs(psi_machine *m, uint32_t ports)
{
    enum {
        IMBALANCE = 3,
        PORT_BITS = 5,
        LAST_PORT = PSI_MAX_RESOURCES - 1
    };
    uint32_t least = UINT32_MAX;
    uint32_t second = UINT32_MAX;
    for (; ports; ports &= ports - 1) {
        uint32_t port = psi_lowest_bit(ports);
        uint32_t key = psi_waiting_for(&m->counted, port) << PORT_BITS | (LAST_PORT - port);
        uint32_t loser = PSI_MAX(key, least);
        least = PSI_MIN(key, least);
        second = PSI_MIN(second, loser);
    }
    uint32_t is_close = (second >> PORT_BITS) - (least >> PORT_BITS) < IMBALANCE;
    return LAST_PORT - ((m->bound_in_cycle++ & is_close ? second : least) & LAST_PORT);
}

/* Ports that are about equally loaded take turns. BHive's timings fit this better than pairs up to
 * Skylake (docs/model.md). */
PSI_INLINE uint32_t psi_bind_in_turn(psi_machine *m, uint32_t ports)
{
    enum {
        ALIKE = 2,
        LOAD_SHIFT = 40
    };
    uint64_t least = UINT64_MAX;
    for (; ports; ports &= ports - 1) {
        uint32_t port = psi_lowest_bit(ports);
        uint64_t key = (uint64_t)(psi_waiting_for(&m->waiting, port) / ALIKE) << LOAD_SHIFT |
                       (uint64_t)m->last_bound[port] << 8 | port;
        least = PSI_MIN(key, least);
    }
    return least & UINT8_MAX;
}

PSI_INLINE uint32_t psi_bind_port(psi_machine *m, uint32_t ports)
{
    if (!(ports & (ports - 1)))
        return psi_lowest_bit(ports);
    if (ports == m->pipeline->scheduler_rotating_ports)
        return m->rotation = psi_next_port(ports, m->rotation);
    return m->pipeline->scheduler_takes_turns ? psi_bind_in_turn(m, ports)
                                              : psi_bind_in_pairs(m, ports);
}

/* How far ahead of the clock a uop may be ready. The rest of the ring is for its waits. */
enum {
    PSI_FURTHEST_CYCLE = PSI_CYCLE_RING - 2048
};

/* Holds up issue, as any full buffer would, until the counts and the ring can take a uop that is
 * ready in `cycle`. Returns the cycle in which it then is. */
uint32_t psi_make_room(psi_machine *m, uint32_t cycle);

/* The first cycle from `cycle` on in which one of `ports` is free. */
PSI_INLINE uint32_t psi_first_free(psi_machine *m, uint32_t ports, uint32_t cycle)
{
    for (;; cycle++) {
        psi_reach(m, cycle);
        if (ports & ~m->busy[cycle % PSI_CYCLE_RING])
            return cycle;
    }
}

/* The same for one port, which is then taken. It skips the backlog that it has already seen. */
PSI_INLINE uint32_t psi_first_free_of(psi_machine *m, uint32_t port, uint32_t ready)
{
    uint32_t full_until = PSI_MAX(m->full_until[port], m->clock + m->pipeline->scheduler_delay);
    uint32_t cycle = psi_first_free(m, 1U << port, PSI_MAX(ready, full_until));
    m->full_until[port] = ready <= full_until ? cycle + 1 : full_until;
    return cycle;
}

/* Of the `ports` that are free in `cycle`, the one with the fewest uops waiting. */
uint32_t psi_pick_free_port(const psi_machine *m, uint32_t ports, uint32_t cycle);

/* For a step that needs a unit or the cache as well: finds its start and books those. */
psi_start psi_start_special(psi_machine *m, const psi_step *step, uint32_t index, uint32_t ports,
                            uint32_t ready);

PSI_INLINE psi_start psi_dispatch(psi_machine *m, const psi_step *step, bool is_special,
                                  uint32_t index, uint32_t ready)
{
    bool is_late = m->pipeline->scheduler_late_binding;
    uint32_t ports = is_late ? step->ports : 1U << psi_bind_port(m, step->ports);
    psi_start start = {0, 0, 0};
    /* Only a slot of very many uops gets here with the scheduler full. */
    if (PSI_UNLIKELY((m->occupancy[0] | m->occupancy[1]) >= UINT8_MAX ||
                     ready - m->clock > PSI_FURTHEST_CYCLE))
        ready = psi_make_room(m, ready);
    if (is_special) {
        start = psi_start_special(m, step, index, ports, ready);
    } else if (is_late) {
        start.cycle = psi_first_free(m, ports, ready);
        start.port = psi_pick_free_port(m, ports, start.cycle);
    } else {
        start.port = psi_lowest_bit(ports);
        start.cycle = psi_first_free_of(m, start.port, ready);
    }
    m->busy[start.cycle % PSI_CYCLE_RING] |= 1U << start.port;
    m->waiting.words[start.port / 8] += UINT64_C(1) << start.port % 8 * 8;
    uint32_t scheduler = m->second_ports >> start.port & 1;
    uint32_t leaves = start.cycle + step->hold;
    psi_reach(m, leaves);
    m->released[leaves % PSI_CYCLE_RING][scheduler]++;
    m->occupancy[scheduler]++;

    m->last_bound[start.port] = ++m->bindings;

    return start;
}

#endif
