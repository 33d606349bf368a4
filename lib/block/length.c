#include "block/length.h"

static bool is_extended(uint32_t location)
{
    return location >= 8 && location < 16;
}

static uint32_t address_bytes(const psi_insn *insn)
{
    uint32_t sib = insn->index != PSI_LOC_NONE || insn->base == PSI_LOC_RSP;
    if (insn->base == PSI_LOC_NONE || insn->symbol || insn->displacement < -128 ||
        insn->displacement > 127)
        return sib + 4;
    return sib + (insn->displacement != 0 || insn->base == PSI_LOC_RBP);
}

/* Forms do not record their opcode map, so vector forms count as two-byte opcodes with a prefix
 * and the others as one-byte opcodes. */
void psi_estimate_length(psi_insn *insn)
{
    const psi_semantics *does = psi_semantics_of(insn->form);
    bool rex = is_extended(insn->base) || is_extended(insn->index);
    bool word = false;
    bool word_immediate = false;
    uint32_t modrm = 0;
    uint32_t tail = 0;
    for (uint32_t i = 0; i < does->explicit_count; i++) {
        const psi_operand_spec *spec = &does->operands[i];
        if (spec->kind >= PSI_OPERAND_IMMEDIATE) {
            tail += spec->bits / 8U;
            word_immediate |= spec->bits == 16;
            continue;
        }
        modrm = !(insn->flags & PSI_INSN_USES_STACK) || spec->kind == PSI_OPERAND_MEMORY;
        word |= i == 0 && spec->bits == 16;
        rex |= modrm && spec->bits == 64 && !(insn->flags & PSI_INSN_VECTOR);
        if (spec->kind == PSI_OPERAND_MEMORY)
            tail += address_bytes(insn);
        else
            rex |= is_extended(psi_location_of(insn->regs[i]));
    }
    uint32_t before = (insn->segment != 0) + ((does->traits & PSI_TRAIT_LOCKED) != 0);
    if (does->encoding != PSI_ENCODING_LEGACY)
        before += does->encoding == PSI_ENCODING_EVEX ? 4 : 2 + rex;
    else
        before += rex + (does->vector_bits ? 2 : word);
    insn->opcode_offset = (uint8_t)before;
    uint32_t length = before + 1 + modrm + tail;
    insn->length = (uint8_t)(length < 15 ? length : 15);
    insn->flags |= PSI_INSN_ESTIMATED | (word && word_immediate ? PSI_INSN_LENGTH_PREFIX : 0);
}
