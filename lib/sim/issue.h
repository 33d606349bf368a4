/* Issue and retirement: the in-order ends of the back end, and the buffers between them. */
#ifndef PSI_SIM_ISSUE_H
#define PSI_SIM_ISSUE_H

#include <string.h>

#include "sim/machine.h"

/* Each of 8 bits as a byte of 0 or 1. */
PSI_INLINE uint64_t psi_bits_to_bytes(uint32_t bits)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    return ((((bits & 0xff) * ones) & UINT64_C(0x8040201008040201)) + 0x7f * ones) >> 7 & ones;
}

/* Makes `busy` valid up to and beyond `cycle`, which is less than a ring ahead of the clock. */
PSI_INLINE void psi_reach(psi_machine *m, uint32_t cycle)
{
    enum {
        CHUNK = 32
    };
    for (; PSI_UNLIKELY(cycle >= m->horizon); m->horizon += CHUNK) {
        memset(&m->busy[m->horizon % PSI_CYCLE_RING], 0, CHUNK * sizeof *m->busy);
        memset(&m->lanes[m->horizon % PSI_CYCLE_RING], 0, CHUNK * sizeof *m->lanes);
        memset(&m->released[m->horizon % PSI_CYCLE_RING], 0, CHUNK * sizeof *m->released);
    }
}

/* Ends the renamer's cycle. The uops that started in it leave the scheduler. */
PSI_INLINE void psi_tick(psi_machine *m)
{
    psi_reach(m, m->clock);
    uint32_t now = m->clock++ % PSI_CYCLE_RING;
    uint32_t started = m->busy[now] & m->port_mask;
    for (uint32_t i = 0; i < m->port_words; i++)
        m->counted.words[i] = m->waiting.words[i] -= psi_bits_to_bytes(started >> 8 * i);
    m->occupancy[0] -= m->released[now][0];
    m->occupancy[1] -= m->released[now][1];
    m->issued_in_cycle = m->bound_in_cycle = 0;
}

/* Moves the clock to the cycle in which the slot that `step` opens can issue. */
PSI_INLINE void psi_issue(psi_machine *m, const psi_step *step, uint32_t delivered)
{
    const psi_pipeline *pipeline = m->pipeline;
    uint32_t cycle = m->clock + (m->issued_in_cycle + step->issue_room > pipeline->rename_width);
    cycle = PSI_MAX(cycle, delivered);

    uint32_t room = PSI_LOOK_BACK(m->retired_at, m->slots, pipeline->retire_buffer);
    if (step->flags & PSI_STEP_LOADS)
        room = PSI_MAX(room, PSI_LOOK_BACK(m->load_done_at, m->loads, pipeline->load_buffer));
    if (step->flags & PSI_STEP_STORES)
        room = PSI_MAX(room, PSI_LOOK_BACK(m->store_done_at, m->stores, pipeline->store_buffer));
    if (PSI_UNLIKELY(room >= cycle) && room) {
        m->full_window += room + 1 - cycle;
        cycle = room + 1;
    }
    while (m->clock < cycle)
        psi_tick(m);
    while (m->occupancy[0] + step->entries[0] > m->capacity[0] ||
           m->occupancy[1] + step->entries[1] > m->capacity[1]) {
        m->full_scheduler++;
        psi_tick(m);
    }
    m->issued_in_cycle += step->issue_width;
}

/* Loads that wait for other loads complete at a limited rate (docs/model.md). Returns the cycle,
 * from `cycle` on, in which the next may retire. */
PSI_INLINE uint32_t psi_pace_load(psi_machine *m, uint32_t cycle)
{
    uint64_t rate = m->pipeline->load_dependent_rate;
    /* They finish out of order, so retirement may catch up on a few. */
    enum {
        CATCH_UP = 4
    };
    m->pace = PSI_MAX(m->pace, (cycle - PSI_MIN(cycle, CATCH_UP)) * rate) + 100;
    return m->pace <= cycle * rate ? cycle : (uint32_t)(m->pace / rate);
}

/* Retires a slot whose uops are done by `completed`, and returns the cycle. `flags` are those of
 * the step that opened it. */
PSI_INLINE uint32_t psi_retire(psi_machine *m, uint32_t flags, uint32_t completed, uint32_t commit)
{
    uint32_t cycle = m->retire_cycle + (m->retired_in_cycle == m->pipeline->retire_width);
    cycle = PSI_MAX(cycle, completed + m->pipeline->retire_delay);
    if (flags & PSI_STEP_PACED)
        cycle = psi_pace_load(m, cycle);
    m->retired_in_cycle = cycle == m->retire_cycle ? m->retired_in_cycle + 1 : 1;
    m->retire_cycle = cycle;
    m->retired_at[m->slots++ % PSI_SLOT_RING] = cycle;
    if (flags & PSI_STEP_LOADS)
        m->load_done_at[m->loads++ % PSI_ACCESS_RING] = cycle;
    if (flags & PSI_STEP_STORES) {
        /* A store leaves its buffer in order, once it has retired and the cache has taken it. */
        m->commit_halves = PSI_MAX(m->commit_halves, cycle * PSI_HALVES) + commit;
        m->store_done_at[m->stores++ % PSI_ACCESS_RING] = m->commit_halves / PSI_HALVES;
    }
    return cycle;
}

#endif
