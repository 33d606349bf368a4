/* When the front end delivers each instruction. */
#ifndef PSI_SIM_FETCH_H
#define PSI_SIM_FETCH_H

#include "sim/machine.h"

/* Returns the cycle in which an instruction has been predecoded. */
PSI_INLINE uint32_t psi_predecode(psi_machine *m, const psi_sim_op *op)
{
    const psi_pipeline *pipeline = m->pipeline;
    psi_fetch *fetch = &m->fetch;
    uint64_t mask = fetch->window_mask;
    uint64_t start = op->address + fetch->shift;
    uint64_t window = (start + op->last_byte) & mask;
    uint32_t cycle = fetch->predecode_cycle;
    bool is_full = fetch->predecoded_in_cycle == pipeline->predecode_width;
    if (fetch->jumped | (window != fetch->window) | is_full) {
        /* A cycle goes to the window where it starts, if that gave nothing else. */
        bool loses = fetch->jumped ? (start & mask) != window
                                   : is_full && pipeline->predecode_crossing_penalty &&
                                         ((start + op->opcode_offset) & mask) != window;
        cycle += 1 + loses;
        fetch->predecoded_in_cycle = 0;
        fetch->window = window;
    }
    uint32_t emptied =
        PSI_LOOK_BACK(fetch->decoded_at, fetch->insns, pipeline->predecode_queue - 1);
    fetch->predecoded_in_cycle++;
    fetch->jumped = op->jumps;
    fetch->decoded_at[fetch->insns++ % PSI_INSN_RING] = fetch->cycle;
    return fetch->predecode_cycle = PSI_MAX(cycle, emptied) + op->prefix_penalty;
}

/* A taken branch redirects the front end only so often. Returns the cycle that it may use. */
PSI_INLINE uint32_t psi_take_branch(psi_machine *m, uint32_t cycle)
{
    uint32_t halves = PSI_MAX(m->fetch.branch_halves, cycle * PSI_HALVES);
    m->fetch.branch_halves = halves + m->pipeline->branch_taken_cycles;
    return halves / PSI_HALVES;
}

/* Returns the cycle in which an op is in the uop queue. A fused branch goes with the op before it,
 * and is not asked for. */
PSI_INLINE uint32_t psi_deliver(psi_machine *m, const psi_sim_op *op, uint32_t index)
{
    const psi_pipeline *pipeline = m->pipeline;
    psi_fetch *fetch = &m->fetch;
    uint32_t flags = op->flags;
    bool decodes = flags & PSI_OP_DECODED;
    if (!op->queue_room) {
        fetch->cycle = m->clock;
        return flags & PS_INSN_TAKEN ? psi_take_branch(m, m->clock) : m->clock;
    }

    uint32_t earliest = PSI_LOOK_BACK(fetch->dequeued_at, fetch->queued, op->queue_room);
    if (PSI_UNLIKELY(decodes != fetch->was_decoding)) {
        fetch->group.room = 0;
        fetch->predecode_cycle = fetch->cycle - (fetch->cycle != 0);
        fetch->jumped = true;
        fetch->was_decoding = decodes;
    }
    if (op->predecoded) {
        uint32_t predecoded = psi_predecode(m, op);
        if (op->predecoded > 1)
            predecoded = psi_predecode(m, op + 1);
        earliest = PSI_MAX(earliest, predecoded + 1);
    }
    if (earliest > fetch->cycle)
        fetch->group.room = 0;
    uint32_t cycle =
        fetch->cycle + (decodes ? psi_decode_step(pipeline, &fetch->group, &m->code->ops[index])
                                : psi_cache_step(m->code, &fetch->group, index));
    cycle = PSI_MAX(cycle, earliest);
    if (flags & PSI_OP_ENDS_FETCH)
        psi_end_fetch(&fetch->group);
    if (flags & PS_INSN_TAKEN)
        cycle = psi_take_branch(m, cycle);
    /* An entry of the predecoder's queue is free again only some cycles after it is decoded. */
    if (op->predecoded) {
        PSI_LOOK_BACK(fetch->decoded_at, fetch->insns, 1) = cycle + pipeline->predecode_latency;
        PSI_LOOK_BACK(fetch->decoded_at, fetch->insns, op->predecoded) =
            cycle + pipeline->predecode_latency;
    }
    fetch->cycle = cycle + op->microcode_cycles;
    return cycle + 1;
}

/* The op has issued, which frees its entries in the uop queue. */
PSI_INLINE void psi_dequeue(psi_machine *m, uint32_t queued)
{
    for (uint32_t i = 0; i < queued; i++)
        m->fetch.dequeued_at[m->fetch.queued++ % PSI_QUEUE_RING] = m->clock;
}

#endif
