/* The decoder's mnemonic and explicit operands against Zydis's. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "oracle.h"

/* Rule: forms name conditions as assemblers usually do, and Zydis by the flags. */
static void respell_condition(char *name, size_t size)
{
    static const char *const stems[] = {"j", "set", "cmov"};
    static const char *const conditions[][2] = {{"z", "e"},   {"nz", "ne"}, {"nb", "ae"},
                                                {"nbe", "a"}, {"nl", "ge"}, {"nle", "g"}};
    for (size_t i = 0; i < 3; i++) {
        size_t stem = strlen(stems[i]);
        for (size_t k = 0; k < 6 && !strncmp(name, stems[i], stem); k++)
            if (!strcmp(name + stem, conditions[k][0]))
                snprintf(name + stem, size - stem, "%s", conditions[k][1]);
    }
}

static bool is_32_bit(const sample *s)
{
    return s->theirs.machine_mode != ZYDIS_MACHINE_MODE_LONG_64;
}

static void expected_mnemonic(const sample *s, char *out, size_t size)
{
    /* Rule: these are one instruction under two names, or the nearest in 64-bit mode. */
    static const char *const synonyms[][2] = {{"xlat", "xlatb"},
                                              {"pushfd", "pushfq"},
                                              {"popfd", "popfq"},
                                              {"fstpnce", "fstp"},
                                              {"jcxz", "jrcxz"}};
    char name[32];
    snprintf(name, sizeof name, "%s", ZydisMnemonicGetString(s->theirs.mnemonic));
    respell_condition(name, sizeof name);
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
        if (!strcmp(name, synonyms[i][0]))
            snprintf(name, sizeof name, "%s", synonyms[i][1]);
    if (is_32_bit(s) && s->theirs.mnemonic == ZYDIS_MNEMONIC_JECXZ)
        snprintf(name, sizeof name, "jrcxz");

    ZydisInstructionAttributes has = s->theirs.attributes;
    bool locked = (has & ZYDIS_ATTRIB_HAS_LOCK) && s->theirs.mnemonic != ZYDIS_MNEMONIC_XCHG;
    snprintf(out, size, "%s%s",
             locked                         ? "lock "
             : has & ZYDIS_ATTRIB_HAS_REP   ? "rep "
             : has & ZYDIS_ATTRIB_HAS_REPE  ? "repe "
             : has & ZYDIS_ATTRIB_HAS_REPNE ? "repne "
                                            : "",
             name);
}

static void compare_mnemonic(const sample *s)
{
    char expected[48];
    expected_mnemonic(s, expected, sizeof expected);
    const char *name = ps_form_name(s->form);
    if (!strncmp(name, "{evex} ", 7))
        name += 7;
    size_t length = strlen(expected);
    if (strncmp(name, expected, length) != 0 || (name[length] && name[length] != ' '))
        differs(s, "the mnemonic should be %s", expected);
}

/* Rule: where a general register's width makes no difference, one form serves all. */
static bool width_is_free(const sample *s)
{
    switch (s->theirs.mnemonic) {
    case ZYDIS_MNEMONIC_MOV:
        return s->theirs.opcode == 0x8c || s->theirs.opcode == 0x8e || is_32_bit(s);
    case ZYDIS_MNEMONIC_MOVSXD:
        return s->theirs.operand_width == 16;
    case ZYDIS_MNEMONIC_NOP: /* the reserved ones */
        return s->theirs.opcode != 0x1f || s->theirs.raw.prefix_count > 1;
    case ZYDIS_MNEMONIC_LAR:
    case ZYDIS_MNEMONIC_LSL:
    case ZYDIS_MNEMONIC_UD0:
    case ZYDIS_MNEMONIC_UD1:
    case ZYDIS_MNEMONIC_UMONITOR:
    case ZYDIS_MNEMONIC_MOVDIR64B:
    case ZYDIS_MNEMONIC_MOVMSKPS:
    case ZYDIS_MNEMONIC_MOVMSKPD:
    case ZYDIS_MNEMONIC_VMOVMSKPS:
    case ZYDIS_MNEMONIC_VMOVMSKPD:
        return true;
    case ZYDIS_MNEMONIC_PUSH:
    case ZYDIS_MNEMONIC_POP:
    case ZYDIS_MNEMONIC_CALL:
    case ZYDIS_MNEMONIC_JMP:
    case ZYDIS_MNEMONIC_RDPID:
    case ZYDIS_MNEMONIC_SGDT:
    case ZYDIS_MNEMONIC_SIDT:
    case ZYDIS_MNEMONIC_LGDT:
    case ZYDIS_MNEMONIC_LIDT:
        return is_32_bit(s);
    default:
        return false;
    }
}

static void compare_register(const sample *s, const ZydisDecodedOperand *theirs,
                             const ps_operand *ours, const ps_operand_info *info)
{
    ZydisRegister reg = theirs->reg.value;
    ps_reg expected = tracked_register(reg);
    if (ours->reg != (expected ? expected : PS_REG(PS_CLASS_OTHER, ZydisRegisterGetId(reg))))
        differs(s, "has another register than %s", ZydisRegisterGetString(reg));
    if ((reg >= ZYDIS_REGISTER_AH && reg <= ZYDIS_REGISTER_BH) !=
        ((info->access & PS_ACCESS_HIGH_BYTE) != 0))
        differs(s, "mistakes whether %s is a high byte", ZydisRegisterGetString(reg));
    bool sized = info->reg_class == PS_CLASS_VEC || info->reg_class == PS_CLASS_GPR;
    if (sized && info->bits != ZydisRegisterGetWidth(s->theirs.machine_mode, reg) &&
        !width_is_free(s))
        differs(s, "has %u bits for %s", info->bits, ZydisRegisterGetString(reg));
}

static void compare_memory(const sample *s, const ZydisDecodedOperand *theirs,
                           const ps_operand *ours, const ps_operand_info *info)
{
    const ZydisDecodedOperandMem *mem = &theirs->mem;
    /* Zydis 4.0 takes "no base" for r13d after a 67 prefix, and so misreads the rest. */
    if (mem->base == ZYDIS_REGISTER_R13D && s->theirs.raw.modrm.mod == 0)
        return;
    bool relative = mem->base == ZYDIS_REGISTER_RIP || mem->base == ZYDIS_REGISTER_EIP;
    if (ours->reg != (relative ? PS_RIP : tracked_register(mem->base)) ||
        ours->index != tracked_register(mem->index) ||
        (ours->index && ours->scale != (mem->scale ? mem->scale : 1)))
        differs(s, "has another base, index or scale");
    if (ours->value != mem->disp.value)
        differs(s, "has the displacement %lld", (long long)ours->value);
    uint32_t segment = mem->segment == ZYDIS_REGISTER_FS   ? PS_SEGMENT_FS
                       : mem->segment == ZYDIS_REGISTER_GS ? PS_SEGMENT_GS
                                                           : PS_SEGMENT_NONE;
    /* Rule: where no memory is touched, the segment does not matter. */
    if (ours->segment != segment && info->access && !is_32_bit(s))
        differs(s, "has another segment");
    /* Rule: a whole cache line is `m8`, as in Intel's manual. */
    bool line = info->bits == 8 && theirs->size == 512;
    if (info->bits && info->access && info->bits != theirs->size && !line && !width_is_free(s))
        differs(s, "has %u bits of memory, not %u", info->bits, theirs->size);
}

static void compare_immediate(const sample *s, const ZydisDecodedOperand *theirs,
                              const ps_operand *ours, const ps_operand_info *info)
{
    uint64_t mask = info->bits && info->bits < 64 ? ((uint64_t)1 << info->bits) - 1 : UINT64_MAX;
    if (((uint64_t)ours->value ^ theirs->imm.value.u) & (theirs->imm.is_signed ? UINT64_MAX : mask))
        differs(s, "has the immediate %lld", (long long)ours->value);
    if (info->bits != theirs->size && !(is_32_bit(s) && theirs->imm.is_relative))
        differs(s, "has an immediate of %u bits", info->bits);
}

static void compare_operand(const sample *s, const ZydisDecodedOperand *theirs, uint32_t position)
{
    ps_operand ours = {0};
    ps_operand_info info = {0};
    ps_block_insn_operand(s->block, 0, position, &ours);
    ps_form_operand(s->form, position, &info, sizeof info);
    if (theirs->type == ZYDIS_OPERAND_TYPE_REGISTER && ours.kind == PS_OP_REG)
        compare_register(s, theirs, &ours, &info);
    else if (theirs->type == ZYDIS_OPERAND_TYPE_MEMORY && ours.kind == PS_OP_MEM)
        compare_memory(s, theirs, &ours, &info);
    else if (theirs->type == ZYDIS_OPERAND_TYPE_IMMEDIATE &&
             ours.kind == (theirs->imm.is_relative ? PS_OP_TARGET : PS_OP_IMM))
        compare_immediate(s, theirs, &ours, &info);
    else
        differs(s, "operand %u is of another kind", position + 1);
}

void compare_operands(const sample *s)
{
    compare_mnemonic(s);
    ps_insn_info insn;
    ps_block_insn(s->block, 0, &insn, sizeof insn);
    const ZydisDecodedOperand *theirs[ZYDIS_MAX_OPERAND_COUNT];
    uint32_t count = 0;
    ps_reg mask = 0;
    for (const ZydisDecodedOperand *op = s->operands;
         op < s->operands + s->theirs.operand_count_visible; op++) {
        if (op->encoding != ZYDIS_OPERAND_ENCODING_MASK)
            theirs[count++] = op;
        else if (op->reg.value != ZYDIS_REGISTER_K0)
            mask = tracked_register(op->reg.value);
    }
    if (insn.mask != mask)
        differs(s, "has another mask");

    /* Rule: a long nop's ModRM.reg is no operand. */
    if (s->theirs.mnemonic == ZYDIS_MNEMONIC_NOP && count == 2) {
        theirs[0] = theirs[theirs[0]->encoding != ZYDIS_OPERAND_ENCODING_MODRM_RM];
        count = 1;
    }
    /* Zydis 4.0 gives the nops that MPX took a register from the wrong field. */
    if (s->theirs.mnemonic == ZYDIS_MNEMONIC_NOP && (s->theirs.opcode & 0xfe) == 0x1a)
        return;
    /* Rule: assemblers do not spell clzero's rax. */
    if (s->theirs.mnemonic == ZYDIS_MNEMONIC_CLZERO)
        count = 0;
    /* Rule: x87 forms leave out st0 where assemblers do. */
    bool short_x87 = insn.operand_count == 1 && count == 2 && (s->theirs.opcode & 0xf8) == 0xd8;
    if (short_x87 && theirs[0]->reg.value == ZYDIS_REGISTER_ST0)
        theirs[0] = theirs[1];
    if (insn.operand_count != count && !short_x87)
        differs(s, "should have %u operands", count);
    for (uint32_t i = 0; i < insn.operand_count && i < count; i++)
        compare_operand(s, theirs[i], i);
}
