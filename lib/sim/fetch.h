/* When the front end delivers each instruction. */
#ifndef PSI_SIM_FETCH_H
#define PSI_SIM_FETCH_H

#include "sim/machine.h"

/* Returns the cycle in which an instruction has been predecoded. */
PSI_INLINE uint32_t psi_predecode(psi_machine *m, uint32_t index)
{
    const psi_pipeline *pipeline = m->pipeline;
    const psi_insn *insn = &m->code->insns[index];
    psi_fetch *fetch = &m->fetch;
    uint64_t mask = 0 - (uint64_t)psi_predecode_window(pipeline);
    uint64_t start = insn->address + fetch->shift;
    uint64_t window = (start + insn->length - 1) & mask;
    bool is_full = fetch->predecoded_in_cycle == pipeline->predecode_width;
    if (fetch->jumped || window != fetch->window || is_full) {
        /* A cycle goes to the window where it starts, if that gave nothing else. */
        bool loses = fetch->jumped ? (start & mask) != window
                                   : is_full && pipeline->predecode_crossing_penalty &&
                                         ((start + insn->opcode_offset) & mask) != window;
        fetch->predecode_cycle += 1 + loses;
        fetch->predecoded_in_cycle = 0;
        fetch->window = window;
    }
    /* An entry of the queue is free again only some cycles after it is decoded. */
    uint32_t emptied =
        PSI_LOOK_BACK(fetch->decoded_at, fetch->insns, pipeline->predecode_queue - 1);
    emptied += emptied ? pipeline->predecode_latency : 0;
    fetch->predecode_cycle = PSI_MAX(fetch->predecode_cycle, emptied);
    if (insn->flags & PSI_INSN_LENGTH_PREFIX)
        fetch->predecode_cycle += pipeline->predecode_prefix_penalty;
    fetch->predecoded_in_cycle++;
    fetch->jumped = m->code->mode == PS_MODE_LOOP &&
                    ((m->code->ops[index].flags & PS_INSN_TAKEN) || index + 1 == m->code->count);
    fetch->decoded_at[fetch->insns++ % PSI_INSN_RING] = fetch->cycle;
    return fetch->predecode_cycle;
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
PSI_INLINE uint32_t psi_deliver(psi_machine *m, uint32_t index, uint32_t queued)
{
    const psi_pipeline *pipeline = m->pipeline;
    const psi_op *op = &m->code->ops[index];
    psi_fetch *fetch = &m->fetch;
    uint32_t fused = (op->flags & PS_INSN_FUSES_NEXT) != 0;
    bool decodes = op->flags & PSI_OP_DECODED;
    bool is_taken = op[fused].flags & PS_INSN_TAKEN;
    if (!psi_is_fetched(m->code)) {
        fetch->cycle = m->clock;
        return is_taken ? psi_take_branch(m, m->clock) : m->clock;
    }

    uint32_t back = pipeline->decode_queue - PSI_MIN(queued, pipeline->decode_queue) + 1;
    uint32_t earliest = PSI_LOOK_BACK(fetch->dequeued_at, fetch->queued, back);
    if (decodes != fetch->was_decoding) {
        fetch->group.room = 0;
        fetch->predecode_cycle = fetch->cycle - (fetch->cycle != 0);
        fetch->jumped = true;
        fetch->was_decoding = decodes;
    }
    bool predecodes = decodes && pipeline->predecode_window;
    for (uint32_t i = 0; predecodes && i <= fused; i++) {
        uint32_t predecoded = psi_predecode(m, index + i) + 1;
        earliest = PSI_MAX(earliest, predecoded);
    }
    if (earliest > fetch->cycle)
        fetch->group.room = 0;
    uint32_t cycle = fetch->cycle + (decodes ? psi_decode_step(pipeline, &fetch->group, op)
                                             : psi_cache_step(m->code, &fetch->group, index));
    cycle = PSI_MAX(cycle, earliest);
    if (op[fused].flags & PSI_OP_ENDS_FETCH)
        psi_end_fetch(&fetch->group);
    if (is_taken)
        cycle = psi_take_branch(m, cycle);
    for (uint32_t i = 0; predecodes && i <= fused; i++)
        fetch->decoded_at[(fetch->insns - 1 - i) % PSI_INSN_RING] = cycle;
    fetch->cycle =
        cycle + (op->flags & PS_INSN_MICROCODED ? psi_microcode_cycles(pipeline, op) : 0);
    return cycle + 1;
}

/* The op has issued, which frees its entries in the uop queue. */
PSI_INLINE void psi_dequeue(psi_machine *m, uint32_t queued)
{
    for (; queued; queued--)
        m->fetch.dequeued_at[m->fetch.queued++ % PSI_QUEUE_RING] = m->clock;
}

#endif
