#include "lower/shortcuts.h"

/* The uops were never a pair, so they may issue in different cycles. */
static void split_indexed(psi_lowered *code, uint32_t index)
{
    psi_op *op = &code->ops[index];
    const psi_timing *timing = op->timing;
    if (!(code->insns[index].flags & PSI_INSN_INDEXED) || !op->slots)
        return;
    op->flags &= ~(uint32_t)PS_INSN_UNLAMINATED;
    if (timing->uops > timing->slots)
        op->slots = (uint16_t)(op->slots + timing->uops - timing->slots);
}

/* A pair of registers needs no port. One that loads keeps the ports of its comparison. */
static void free_fused_pair(psi_lowered *code, uint32_t index)
{
    psi_op *op = &code->ops[index];
    const psi_uop_group *own = psi_groups_of(op->timing);
    bool loads = code->insns[index].flags & PSI_INSN_LOADS;
    for (uint32_t i = op->first_group; i < op[1].first_group; i++) {
        psi_uops *group = &code->groups[i];
        if (group->role != PS_UOP_COMPUTE || code->nodes[group->node].kind == PSI_NODE_HELPER)
            continue;
        if (!loads)
            group->count = 0;
        for (uint32_t k = 0; k < op->timing->group_count; k++)
            if (own[k].role == PS_UOP_COMPUTE)
                group->ports = own[k].ports;
    }
}

static bool is_skipped(const psi_lowered *code, uint32_t index)
{
    if (code->ops[index].flags & PS_INSN_UNKNOWN)
        return true;
    const psi_semantics *does = psi_semantics_of(code->insns[index].form);
    return psi_pipeline_of(code)->shortcuts_skips_long_nops && does->operation == PSI_DOES_NOP &&
           does->explicit_count;
}

/* The engines need something to issue, so a block of nothing else keeps its slots. */
static void skip_unknown(psi_lowered *code)
{
    bool any_left = false;
    for (uint32_t i = 0; i < code->count; i++) {
        if (is_skipped(code, i))
            code->ops[i].flags |= PS_INSN_UNKNOWN;
        else
            any_left |= code->ops[i].slots != 0;
    }
    for (uint32_t i = 0; any_left && i < code->count; i++) {
        psi_op *op = &code->ops[i];
        if (!(op->flags & PS_INSN_UNKNOWN))
            continue;
        op->slots = 0;
        for (uint32_t k = op->first_group; k < op[1].first_group; k++)
            code->groups[k].count = 0;
    }
}

void psi_take_shortcuts(psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    for (uint32_t i = 0; i < code->count; i++) {
        if (pipeline->shortcuts_splits_indexed)
            split_indexed(code, i);
        if (pipeline->shortcuts_free_fusion && (code->ops[i].flags & PS_INSN_FUSES_NEXT))
            free_fused_pair(code, i);
    }
    if (pipeline->shortcuts_skips_unknown)
        skip_unknown(code);
}
