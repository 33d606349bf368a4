/* The predecoder takes one aligned window a cycle, and a limited number of instructions. An
 * instruction belongs to the window where it ends (Abel and Reineke, "Facile", IISWC 2023). */
#include <string.h>

#include "bounds/bounds.h"
#include "lower/front_end.h"

/* bytes[i] counts, in its low 7 bits, the instructions that end before byte i. Its top bit is set
 * when a window that starts at i cuts an instruction after its opcode. */
enum {
    CUTS_OPCODE = 1 << 7,
    ENDS = CUTS_OPCODE - 1,
    LONGEST_INSN = 16,
    WORD = 8,
    RECIPROCAL_BITS = 16
};

#define EACH_BYTE UINT64_C(0x0101010101010101)

typedef struct predecoder {
    uint32_t window, reciprocal; /* of the width */
    uint32_t crossing;           /* CUTS_OPCODE if that costs a cycle, else 0 */
} predecoder;

/* Lays out instructions from byte `at`, and returns the byte after them. */
static uint32_t lay_out(const psi_op *op, const psi_op *end, uint8_t *bytes, uint32_t at)
{
    static const uint8_t ramp[2 * LONGEST_INSN] = {
        0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,
        128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128};
    uint32_t ended = 0;
    for (; op < end; op++, ended = (ended + 1) & ENDS) {
        /* A fixed count needs no branch; the next instruction overwrites the excess. */
        uint64_t words[LONGEST_INSN / WORD];
        memcpy(words, ramp + LONGEST_INSN - 1 - op->opcode_offset, sizeof words);
        words[0] |= ended * EACH_BYTE;
        words[1] |= ended * EACH_BYTE;
        memcpy(bytes + at, words, sizeof words);
        at += op->length;
    }
    bytes[at] = (uint8_t)ended;
    return at;
}

/* `next` is the first byte of the following window. */
static uint32_t window_cycles(const predecoder *p, uint32_t ends, uint32_t next)
{
    uint32_t count = (ends & ENDS) + ((next & p->crossing) != 0);
    /* Divides by the width, rounding up. */
    return 1 + ((count - (count != 0)) * p->reciprocal >> RECIPROCAL_BITS);
}

/* Copies of the block meet the window at every offset that shares its residue. */
static psi_ratio bound_unrolled(const psi_lowered *code, const predecoder *p, uint8_t *bytes)
{
    uint32_t length = code->bytes;
    lay_out(code->ops, code->ops + code->count, bytes, 0);
    uint32_t whole_copies = p->window / length;
    uint32_t rest = p->window % length;
    uint32_t step = PSI_MIN(length & (0 - length), p->window);
    uint64_t cycles = 0;
    for (uint32_t at = (uint32_t)(0 - psi_address_of(code, 0)) & (step - 1); at < length;
         at += step) {
        uint32_t wraps = at + rest >= length;
        uint32_t end = bytes[at + rest - (wraps ? length : 0)];
        cycles += window_cycles(p, (whole_copies + wraps) * code->count + end - bytes[at], end);
    }
    return (psi_ratio){cycles, p->window / step};
}

/* Instructions that are fetched without a jump between them. */
static uint32_t run_cycles(const psi_lowered *code, const predecoder *p, uint8_t *bytes,
                           uint32_t first, uint32_t end)
{
    uint32_t skipped = (uint32_t)psi_address_of(code, first) & (p->window - 1);
    memset(bytes, 0, skipped * sizeof *bytes);
    uint32_t length = lay_out(code->ops + first, code->ops + end, bytes, skipped);
    uint32_t cycles = 0;
    for (uint32_t at = 0; at < length; at += p->window) {
        uint32_t next = bytes[PSI_MIN(at + p->window, length)];
        cycles += window_cycles(p, next - bytes[at], next);
    }
    return cycles;
}

static psi_ratio bound_runs(const psi_lowered *code, const predecoder *p, uint8_t *bytes)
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
    predecoder p = {psi_predecode_window(pipeline),
                    (1U << RECIPROCAL_BITS) / pipeline->predecode_width + 1,
                    pipeline->predecode_crossing_penalty ? CUTS_OPCODE : 0};
    psi_ratio cycles = code->mode == PS_MODE_UNROLLED ? bound_unrolled(code, &p, work->bytes)
                                                      : bound_runs(code, &p, work->bytes);
    if (!(code->insn_flags & PSI_INSN_LENGTH_PREFIX) || (code->without & PSI_WITHOUT_PREFIX_STALLS))
        return cycles;
    for (uint32_t i = 0; i < code->count; i++)
        if ((code->ops[i].insn_flags & PSI_INSN_LENGTH_PREFIX) &&
            (code->ops[i].flags & PSI_OP_DECODED))
            cycles.count += pipeline->predecode_prefix_penalty * cycles.over;
    return cycles;
}
