#include "sim/moves.h"

static void overwrite(psi_machine *m, psi_move_slots *slots, uint64_t written)
{
    for (uint32_t i = 0; i < m->pipeline->rename_move_slots; i++) {
        if (!(slots->sharers[i] & written))
            continue;
        uint64_t left = slots->sharers[i] & ~written;
        if (!(left & (left - 1)))
            left = 0;
        slots->sharers[i] = left;
        if (!left)
            slots->free_at[i] = m->clock + m->pipeline->rename_move_release;
    }
}

static uint32_t find_slot(const psi_machine *m, const psi_move_slots *slots)
{
    uint32_t slot = 0;
    while (slot < m->pipeline->rename_move_slots &&
           (slots->sharers[slot] || slots->free_at[slot] > m->clock))
        slot++;
    return slot;
}

void psi_overwrite_shared(psi_machine *m, uint64_t written)
{
    written &= m->shared_registers;
    m->shared_registers &= ~written;
    if (written & UINT16_MAX)
        overwrite(m, &m->moves[0], written);
    if (written >> PSI_LOC_VEC)
        overwrite(m, &m->moves[1], written);
}

bool psi_eliminate_move(psi_machine *m, const psi_sim_op *op)
{
    psi_move_slots *slots = &m->moves[(op->source >> PSI_LOC_VEC) != 0];
    uint32_t slot = find_slot(m, slots);
    psi_overwrite_shared(m, op->writes);
    if (slot == m->pipeline->rename_move_slots)
        return false;
    slots->sharers[slot] = op->source | op->writes;
    m->shared_registers |= slots->sharers[slot];
    return true;
}
