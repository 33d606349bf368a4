/* Where each op comes from, and the rules by which the decoders and the uop cache group ops.
 * The bounds engine counts these groups and the simulator times them. */
#ifndef PSI_LOWER_FRONT_END_H
#define PSI_LOWER_FRONT_END_H

#include "base/ratio.h"
#include "lower/lowered.h"

/* Totals the block, and sets its source and the front-end flags of its ops. */
void psi_plan_front_end(psi_lowered *code);

/* The window's size as a power of two, and large enough for any instruction. */
static inline uint32_t psi_predecode_window(const psi_pipeline *pipeline)
{
    return pipeline->predecode_window >= 64 ? 64 : pipeline->predecode_window >= 32 ? 32 : 16;
}

/* Fused uops in the uop queue, before any unlamination. */
static inline uint32_t psi_queued_uops(const psi_op *op)
{
    return op->slots ? (uint32_t)op->timing->decoded + op->timing->microcode : 0;
}

/* Cycles for which the microcode sequencer holds the front end, the switch included. */
static inline uint32_t psi_microcode_cycles(const psi_pipeline *pipeline, const psi_op *op)
{
    return psi_divide_up(op->timing->microcode, pipeline->microcode_width) +
           (op->flags & PSI_OP_DECODED ? pipeline->microcode_switch_from_decoders
                                       : pipeline->microcode_switch_from_cache);
}

/* What is left of this cycle. All zeros means that the next op starts a new one. */
typedef struct psi_fetch_group {
    uint32_t room; /* decoders, or uops from the cache */
    uint32_t uops, fusions;
    uint32_t line; /* of the uop cache */
} psi_fetch_group;

/* Puts an op through the decoders, and returns 1 if it starts a new cycle. */
PSI_INLINE uint32_t psi_decode_step(const psi_pipeline *pipeline, psi_fetch_group *group,
                                    const psi_op *op)
{
    uint32_t flags = op->flags;
    uint32_t starts = 0;
    if (!(flags & PS_INSN_FUSED_BRANCH)) {
        uint32_t uops = op->timing->decoded;
        uint32_t fusions = (flags & PS_INSN_FUSES_NEXT) != 0;
        uint32_t needed = flags & PSI_OP_NOT_LAST_DECODER ? 2 : 1;
        starts = ((flags & PSI_OP_FIRST_DECODER) != 0) | (group->room < needed) |
                 (group->uops < uops) | (group->fusions < fusions);
        if (starts) {
            group->room =
                flags & PSI_OP_FIRST_DECODER ? op->decoders_left + 1U : pipeline->decode_width;
            group->uops = pipeline->decode_uops ? PSI_MAX(pipeline->decode_uops, uops) : UINT16_MAX;
            group->fusions = pipeline->decode_fusions ? pipeline->decode_fusions : UINT8_MAX;
        }
        group->room--;
        group->uops -= uops;
        group->fusions -= fusions;
    }
    if (flags & PSI_OP_ENDS_FETCH)
        group->room = 0;
    return starts;
}

/* Reads an op from the uop cache, and returns how many new cycles it starts. One cycle reads one
 * line of code. */
PSI_INLINE uint32_t psi_cache_step(const psi_lowered *code, psi_fetch_group *group, uint32_t index)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    const psi_op *op = &code->ops[index];
    uint32_t starts = 0;
    if (!(op->flags & PS_INSN_FUSED_BRANCH)) {
        uint32_t span = pipeline->uop_cache_window << pipeline->uop_cache_both_halves;
        uint32_t line =
            code->mode == PS_MODE_LOOP ? (uint32_t)psi_address_of(code, index) & (0U - span) : 0;
        uint32_t uops = PSI_MAX(op->timing->decoded, 1);
        if (line != group->line || op->timing->microcode)
            group->room = 0;
        for (; group->room < uops; starts++)
            group->room += pipeline->uop_cache_width;
        group->room -= uops;
        group->line = line;
    }
    if (op->flags & PSI_OP_ENDS_FETCH)
        group->room = 0;
    return starts;
}

#endif
