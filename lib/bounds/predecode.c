/* The predecoder takes one aligned window a cycle, and a limited number of instructions. An
 * instruction belongs to the window where it ends (Abel and Reineke, "Facile", IISWC 2023). */
#include <string.h>

#include "bounds/bounds.h"
#include "lower/front_end.h"

/* bytes[i] counts, in its low half, the instructions that end before byte i. Its high half is set
 * when a window that starts at i cuts an instruction after its opcode. */
enum {
    CUTS_OPCODE = 1 << 16,
    ENDS = CUTS_OPCODE - 1
};

typedef struct predecoder {
    uint32_t window, width;
    uint32_t crossing; /* CUTS_OPCODE if that costs a cycle, else 0 */
} predecoder;

/* Lays out instructions from byte `at`, and returns the byte after them. */
static uint32_t lay_out(const psi_insn *insn, const psi_insn *end, uint32_t *bytes, uint32_t at)
{
    uint32_t ended = 0;
    for (; insn < end; insn++, ended = (ended + 1) & ENDS) {
        /* A fixed count needs no branch; the next instruction overwrites the excess. */
        uint32_t *out = bytes + at;
        uint32_t opcode = insn->opcode_offset;
        for (uint32_t i = 0; i < 16; i++)
            out[i] = ended | (i > opcode ? CUTS_OPCODE : 0);
        at += insn->length;
    }
    bytes[at] = ended;
    return at;
}

static uint32_t window_cycles(const predecoder *p, uint32_t start, uint32_t end)
{
    uint32_t count = ((end - start) & ENDS) + ((end & p->crossing) != 0);
    uint32_t cycles = 1;
    for (; count > p->width; count -= p->width)
        cycles++;
    return cycles;
}

/* Copies of the block meet the window at every offset that shares its residue. */
static psi_ratio bound_unrolled(const psi_lowered *code, const predecoder *p, uint32_t *bytes)
{
    uint32_t length = lay_out(code->insns, code->insns + code->count, bytes, 0);
    for (uint32_t i = 0; i <= p->window; i++)
        bytes[length + i] = (bytes[i] & CUTS_OPCODE) | ((bytes[i] + code->count) & ENDS);
    uint32_t step = PSI_MIN(length & (0 - length), p->window);
    uint64_t cycles = 0;
    for (uint32_t at = (uint32_t)(0 - psi_address_of(code, 0)) & (step - 1); at < length;
         at += step)
        cycles += window_cycles(p, bytes[at], bytes[at + p->window]);
    return (psi_ratio){cycles, p->window / step};
}

/* Instructions that are fetched without a jump between them. */
static uint32_t run_cycles(const psi_lowered *code, const predecoder *p, uint32_t *bytes,
                           uint32_t first, uint32_t end)
{
    uint32_t skipped = (uint32_t)psi_address_of(code, first) & (p->window - 1);
    memset(bytes, 0, skipped * sizeof *bytes);
    uint32_t length = lay_out(code->insns + first, code->insns + end, bytes, skipped);
    uint32_t cycles = 0;
    for (uint32_t at = 0; at < length; at += p->window)
        cycles += window_cycles(p, bytes[at], bytes[PSI_MIN(at + p->window, length)]);
    return cycles;
}

static psi_ratio bound_runs(const psi_lowered *code, const predecoder *p, uint32_t *bytes)
{
    uint64_t cycles = 0;
    for (uint32_t first = 0, end = 1; first < code->count; first = end++) {
        if (!(code->ops[first].flags & PSI_OP_DECODED))
            continue;
        while (end < code->count && !(code->ops[end - 1].flags & PS_INSN_TAKEN))
            end++;
        cycles += run_cycles(code, p, bytes, first, end);
    }
    return (psi_ratio){cycles, 1};
}

psi_ratio psi_bound_predecode(const psi_lowered *code, const psi_bounds_work *work)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    if (!pipeline->predecode_window)
        return (psi_ratio){0, 1};
    predecoder p = {psi_predecode_window(pipeline), pipeline->predecode_width,
                    pipeline->predecode_crossing_penalty ? CUTS_OPCODE : 0};
    psi_ratio cycles = code->mode == PS_MODE_UNROLLED ? bound_unrolled(code, &p, work->bytes)
                                                      : bound_runs(code, &p, work->bytes);
    if (!(code->insn_flags & PSI_INSN_LENGTH_PREFIX) || (code->without & PSI_WITHOUT_PREFIX_STALLS))
        return cycles;
    for (uint32_t i = 0; i < code->count; i++)
        if ((code->insns[i].flags & PSI_INSN_LENGTH_PREFIX) &&
            (code->ops[i].flags & PSI_OP_DECODED))
            cycles.count += pipeline->predecode_prefix_penalty * cycles.over;
    return cycles;
}
