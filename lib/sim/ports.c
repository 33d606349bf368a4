#include "sim/ports.h"

#include "lower/cache.h"

/* A unit that is held for longer serves its users in program order. */
enum {
    LONGEST_BOOKING = 128
};

typedef struct needs {
    uint32_t unit, unit_cycles; /* the unit as a set */
    uint32_t data_cycles;
    uint32_t lanes; /* as a set */
    bool has_address;
    uint64_t address;
} needs;

uint32_t psi_make_room(psi_machine *m, uint32_t cycle)
{
    while (m->occupancy[0] >= UINT8_MAX || m->occupancy[1] >= UINT8_MAX ||
           cycle > m->clock + PSI_FURTHEST_CYCLE) {
        m->full_window++;
        psi_tick(m);
    }
    return PSI_MAX(cycle, m->clock);
}

uint32_t psi_pick_free_port(const psi_machine *m, uint32_t ports, uint32_t cycle)
{
    uint32_t best = UINT32_MAX;
    for (ports &= ~m->busy[cycle % PSI_CYCLE_RING]; ports; ports &= ports - 1) {
        uint32_t port = psi_lowest_bit(ports);
        uint32_t key = psi_waiting_for(&m->waiting, port) << 8 | port;
        best = PSI_MIN(best, key);
    }
    return best & (PSI_MAX_RESOURCES - 1);
}

static bool is_free(psi_machine *m, uint32_t units, uint32_t cycle, uint32_t cycles)
{
    psi_reach(m, cycle + cycles);
    for (; units && cycles; cycles--)
        if (m->busy[cycle++ % PSI_CYCLE_RING] & units)
            return false;
    return true;
}

/* Takes the next free cycles of a unit, and returns the one after them. Hardware would delay an
 * older uop that is booked in between; going round it costs the unit the same time in all. */
static uint32_t book(psi_machine *m, uint32_t unit, uint32_t cycle, uint32_t cycles)
{
    for (; unit && cycles; cycle++) {
        psi_reach(m, cycle);
        cycles -= !(m->busy[cycle % PSI_CYCLE_RING] & unit);
        m->busy[cycle % PSI_CYCLE_RING] |= unit;
    }
    return cycle;
}

static bool can_start(psi_machine *m, const needs *need, uint32_t port, uint32_t cycle)
{
    if (need->lanes && !(need->lanes & ~(uint32_t)m->lanes[cycle % PSI_CYCLE_RING]))
        return false;
    if (need->has_address && m->bank_cycle[cycle % PSI_BANK_RING] == cycle &&
        psi_banks_conflict(m->pipeline, m->bank_address[cycle % PSI_BANK_RING], need->address))
        return false;
    return is_free(m, need->unit, cycle, need->unit_cycles != 0) &&
           is_free(m, m->data_unit[port], cycle, need->data_cycles);
}

static void take(psi_machine *m, const needs *need, uint32_t port, uint32_t cycle)
{
    uint32_t end = book(m, need->unit, cycle, need->unit_cycles);
    m->booked_until = PSI_MAX(m->booked_until, end);
    book(m, m->data_unit[port], cycle, need->data_cycles);
    /* The highest lane, since wide loads can use only the low ones. */
    uint32_t lanes = need->lanes & ~(uint32_t)m->lanes[cycle % PSI_CYCLE_RING];
    while (lanes & (lanes - 1))
        lanes &= lanes - 1;
    m->lanes[cycle % PSI_CYCLE_RING] |= (uint8_t)lanes;
    if (need->has_address) {
        m->bank_cycle[cycle % PSI_BANK_RING] = cycle;
        m->bank_address[cycle % PSI_BANK_RING] = need->address;
    }
}

static void need_cache(const psi_machine *m, uint32_t index, needs *need)
{
    const psi_op *op = &m->code->ops[index];
    need->data_cycles = op->load_cycles;
    need->lanes = (1U << op->load_lanes) - 1;
    need->has_address = m->pipeline->load_bank_bytes != 0;
    if (need->has_address) {
        const psi_place *place = &m->code->loads[index];
        need->address = place->address + (uint64_t)place->stride * m->iteration;
    }
}

/* Whole cycles, with the fraction carried to the unit's next user. */
static uint32_t holding_time(psi_machine *m, const psi_timing *timing)
{
    uint32_t hundredths = timing->busy + m->unit_fraction[timing->unit];
    m->unit_fraction[timing->unit] = hundredths % 100;
    return hundredths / 100;
}

psi_start psi_start_special(psi_machine *m, const psi_step *step, uint32_t index, uint32_t ports,
                            uint32_t ready)
{
    const psi_op *op = &m->code->ops[index];
    const psi_timing *timing = op->timing;
    needs need = {0};
    uint32_t *queue = NULL; /* an in-order resource's free time */
    uint32_t held = 0;
    if (step->flags & PSI_STEP_ACCESSES) {
        need_cache(m, index, &need);
        if (op->flags & PSI_OP_DRAINS_STORES) {
            queue = &m->failure_free_at;
            held = m->pipeline->forwarding_failed_interval;
        }
    }
    if (step->flags & PSI_STEP_HOLDS_UNIT) {
        uint32_t cycles = holding_time(m, timing);
        if (cycles > LONGEST_BOOKING ||
            psi_resources_of(m->code->cpu)[timing->unit].kind != PS_RESOURCE_DIVIDER) {
            queue = &m->unit_free_at[timing->unit];
            held = cycles;
        } else {
            need.unit = 1U << timing->unit;
            need.unit_cycles = cycles;
            psi_make_room(m, m->booked_until);
        }
    }
    psi_start start = {0, queue ? PSI_MAX(ready, *queue) : ready, 0};
    start.unit_wait = start.cycle - ready;
    for (;; start.cycle++, start.unit_wait++) {
        start.cycle = psi_make_room(m, start.cycle);
        if (!ports) {
            psi_reach(m, start.cycle);
            break;
        }
        start.cycle = psi_first_free(m, ports, start.cycle);
        start.port = psi_pick_free_port(m, ports, start.cycle);
        if (can_start(m, &need, start.port, start.cycle))
            break;
    }
    take(m, &need, start.port, start.cycle);
    if (queue)
        *queue = start.cycle + held;
    return start;
}
