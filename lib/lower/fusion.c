#include "lower/fusion.h"

static bool follows(const psi_insn *insn)
{
    return insn[0].address + insn[0].length == insn[1].address;
}

/* The exceptions are from Intel's optimization manual, "Optimizing for Macrofusion". */
bool psi_fuses(const psi_lowered *code, uint32_t index)
{
    const psi_insn *insn = &code->insns[index];
    const psi_timing *timing = code->ops[index].timing;
    if (!timing->fuses || index + 1 == code->count || !(insn[1].flags & PSI_INSN_BRANCH) ||
        (insn->flags & (PSI_INSN_RIP_RELATIVE | PSI_INSN_BRANCH)) || !follows(insn))
        return false;
    uint32_t boundary = psi_pipeline_of(code)->decode_fusion_boundary;
    if (boundary && !(code->insn_flags & PSI_INSN_ESTIMATED) &&
        psi_address_of(code, index + 1) % boundary == 0)
        return false;
    return timing->fuses >> psi_semantics_of(insn[1].form)->condition & 1;
}

static bool is_taken(const psi_lowered *code, uint32_t index)
{
    const psi_insn *insn = &code->insns[index];
    if (psi_semantics_of(insn->form)->operation != PSI_DOES_JUMP_IF)
        return true;
    return index + 1 == code->count ? code->mode == PS_MODE_LOOP : !follows(insn);
}

/* An op's own compute uops come after any helper's. */
static psi_uops *last_compute_group(const psi_lowered *code, const psi_op *op)
{
    for (uint32_t i = op[1].first_group; i-- > op->first_group;)
        if (code->groups[i].role == PS_UOP_COMPUTE &&
            code->nodes[code->groups[i].node].kind != PSI_NODE_HELPER)
            return &code->groups[i];
    return NULL;
}

/* The pair is one uop, which runs where both could. */
static void fuse(const psi_lowered *code, psi_op *branch, const psi_uops *jump)
{
    psi_op *first = branch - 1;
    psi_uops *compare = last_compute_group(code, first);
    uint32_t ports = psi_pipeline_of(code)->branch_fused_ports;
    if (compare && jump && !ports)
        ports = compare->ports & jump->ports ? compare->ports & jump->ports : jump->ports;
    if (compare && ports)
        compare->ports = ports;
    first->flags |= PS_INSN_FUSES_NEXT;
    branch->flags |= PS_INSN_FUSED_BRANCH;
    branch->slots = 0;
    for (uint32_t i = branch->first_group; i < branch[1].first_group; i++)
        code->groups[i].count = 0;
}

void psi_lower_branches(psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    if (!(code->insn_flags & PSI_INSN_BRANCH))
        return;
    for (uint32_t i = 0; i < code->count; i++) {
        if (!(code->ops[i].insn_flags & PSI_INSN_BRANCH))
            continue;
        psi_op *op = &code->ops[i];
        psi_uops *jump = last_compute_group(code, op);
        if (is_taken(code, i)) {
            op->flags |= PS_INSN_TAKEN | PSI_OP_ENDS_FETCH;
            if (jump && jump->count == 1 && (jump->ports & pipeline->branch_taken_ports))
                jump->ports &= pipeline->branch_taken_ports;
        }
        if (i && psi_fuses(code, i - 1))
            fuse(code, op, jump);
    }
}
