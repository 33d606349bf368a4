/* What data/isa says that a form reads and writes, against Zydis. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "oracle.h"

enum {
    READ = PS_ACCESS_READ,
    WRITE = PS_ACCESS_WRITE,
    CLASSES = PS_CLASS_OTHER + 1,
    NUMBERS = 32,
    STATUS_FLAGS =
        ZYDIS_CPUFLAG_PF | ZYDIS_CPUFLAG_AF | ZYDIS_CPUFLAG_ZF | ZYDIS_CPUFLAG_SF | ZYDIS_CPUFLAG_OF
};

/* READ and WRITE bits. */
typedef struct effects {
    uint8_t registers[CLASSES * NUMBERS];
    uint8_t memory; /* through the explicit operand */
} effects;

static uint8_t *access_to(effects *e, ps_reg reg)
{
    return &e->registers[(reg >> 28) * NUMBERS + reg % NUMBERS];
}

static void add_ours(const sample *s, effects *out)
{
    ps_insn_info insn;
    ps_block_insn(s->block, 0, &insn, sizeof insn);
    for (uint32_t i = 0; i < ps_form_operand_count(s->form); i++) {
        ps_operand_info info;
        ps_form_operand(s->form, i, &info, sizeof info);
        ps_operand op = {.reg = info.fixed};
        if (i < insn.operand_count)
            ps_block_insn_operand(s->block, 0, i, &op);
        else if (i == insn.operand_count && insn.mask)
            op.reg = insn.mask;
        if (info.kind == PS_OP_MEM)
            out->memory |= info.access & (READ | WRITE);
        else if (info.kind == PS_OP_REG)
            *access_to(out, op.reg) |= info.access & (READ | WRITE);
    }
}

static uint8_t plain_access(const ZydisDecodedOperand *op)
{
    return (op->actions & ZYDIS_OPERAND_ACTION_MASK_READ ? READ : 0) |
           (op->actions & ZYDIS_OPERAND_ACTION_MASK_WRITE ? WRITE : 0);
}

static bool moves_stack(const sample *s)
{
    ZydisInstructionCategory kind = s->theirs.meta.category;
    return kind == ZYDIS_CATEGORY_PUSH || kind == ZYDIS_CATEGORY_POP ||
           kind == ZYDIS_CATEGORY_CALL || kind == ZYDIS_CATEGORY_RET;
}

static void add_their_register(const sample *s, const ZydisDecodedOperand *op, effects *out)
{
    ZydisRegister reg = op->reg.value;
    uint8_t access = plain_access(op);
    /* Rule: k0 as a mask means no mask. */
    if (op->encoding == ZYDIS_OPERAND_ENCODING_MASK && reg == ZYDIS_REGISTER_K0)
        return;
    /* Rule: the stack pointer of push, pop, call and ret belongs to the stack engine. */
    if (op->visibility == ZYDIS_OPERAND_VISIBILITY_HIDDEN && moves_stack(s))
        return;
    /* Zydis 4.0 has half-precision tests merge into their mask, which is zeroed like any other. */
    bool tests_halves = s->theirs.mnemonic == ZYDIS_MNEMONIC_VCMPPH ||
                        s->theirs.mnemonic == ZYDIS_MNEMONIC_VCMPSH ||
                        s->theirs.mnemonic == ZYDIS_MNEMONIC_VFPCLASSPH ||
                        s->theirs.mnemonic == ZYDIS_MNEMONIC_VFPCLASSSH;
    if (tests_halves && op == s->operands) {
        *access_to(out, tracked_register(reg)) |= WRITE;
        return;
    }
    /* Rule: a write that may not happen, or that keeps part of an xmm register, also reads. */
    if ((op->actions & ZYDIS_OPERAND_ACTION_CONDWRITE) ||
        (access == WRITE && ZydisRegisterGetClass(reg) == ZYDIS_REGCLASS_XMM && op->size < 128 &&
         s->theirs.encoding == ZYDIS_INSTRUCTION_ENCODING_LEGACY))
        access |= READ;
    *access_to(out, tracked_register(reg)) |= access;
}

static void add_their_flags(const sample *s, effects *out)
{
    const ZydisAccessedFlags *flags = s->theirs.cpu_flags;
    if (!flags)
        return;
    /* Rule: an undefined flag is written. */
    uint32_t written = flags->modified | flags->set_0 | flags->set_1 | flags->undefined;
    *access_to(out, PS_CARRY) =
        (flags->tested & ZYDIS_CPUFLAG_CF ? READ : 0) | (written & ZYDIS_CPUFLAG_CF ? WRITE : 0);
    *access_to(out, PS_STATUS_FLAGS) =
        (flags->tested & STATUS_FLAGS ? READ : 0) | (written & STATUS_FLAGS ? WRITE : 0);
}

static void add_theirs(const sample *s, effects *out)
{
    for (const ZydisDecodedOperand *op = s->operands; op < s->operands + s->theirs.operand_count;
         op++) {
        if (op->type == ZYDIS_OPERAND_TYPE_REGISTER) {
            add_their_register(s, op, out);
        } else if (op->type != ZYDIS_OPERAND_TYPE_MEMORY) {
            continue;
        } else if (op->visibility != ZYDIS_OPERAND_VISIBILITY_HIDDEN) {
            out->memory |= plain_access(op);
        } else if (!moves_stack(s)) {
            /* Rule: of implicit memory, only the registers that address it are tracked. */
            *access_to(out, tracked_register(op->mem.base)) |= READ;
            *access_to(out, tracked_register(op->mem.index)) |= READ;
        }
    }
    add_their_flags(s, out);
}

static bool is_one_of(const sample *s, const char *mnemonics)
{
    char word[32];
    snprintf(word, sizeof word, " %s ", ZydisMnemonicGetString(s->theirs.mnemonic));
    return strstr(mnemonics, word) != NULL;
}

static void apply_shift_rules(const sample *s, effects *theirs)
{
    const ZydisDecodedOperand *count = &s->operands[s->theirs.operand_count_visible - 1];
    uint8_t *carry = access_to(theirs, PS_CARRY);
    uint8_t *status = access_to(theirs, PS_STATUS_FLAGS);
    if (count->type == ZYDIS_OPERAND_TYPE_REGISTER) {
        /* Rule: cl may be 0, which keeps the flags, so they are inputs. */
        *carry |= READ;
        *status |= READ;
    } else if (count->imm.value.u == 0) {
        /* Rule: a count of 0 touches no flag. */
        *carry = *status = 0;
    }
    /* Rule: a rotation, other than the short form by 1, defines only the carry. */
    if (is_one_of(s, " rol ror rcl rcr ") && (s->theirs.opcode & 0xfe) != 0xd0)
        *status = 0;
}

/* What Zydis leaves out, though Intel's manual has it. */
static void add_omissions(const sample *s, effects *theirs)
{
    ZydisInstructionCategory kind = s->theirs.meta.category;
    if (kind == ZYDIS_CATEGORY_STRINGOP || kind == ZYDIS_CATEGORY_IOSTRINGOP)
        for (uint32_t pointer = 6; pointer <= 7; pointer++) /* rsi and rdi advance */
            if (*access_to(theirs, PS_GPR(pointer)))
                *access_to(theirs, PS_GPR(pointer)) |= WRITE;
    if (is_one_of(s, " xlat "))
        *access_to(theirs, PS_GPR(0)) |= READ;
    if (is_one_of(s, " rstorssp "))
        *access_to(theirs, PS_CARRY) = *access_to(theirs, PS_STATUS_FLAGS) = WRITE;
    if (is_one_of(s, " ftst fxam "))
        *access_to(theirs, PS_REG(PS_CLASS_X87, 0)) = READ;
}

static void apply_rules(const sample *s, effects *theirs)
{
    add_omissions(s, theirs);
    if (is_one_of(s, " shl shr sar rol ror rcl rcr shld shrd "))
        apply_shift_rules(s, theirs);
    /* Rule: a long nop uses none of its operands, and ffree does not use its register's value. */
    if (is_one_of(s, " nop ffree ffreep "))
        memset(theirs, 0, sizeof *theirs);
    /* Rule: these keep their destination when the source is 0, or there is no shadow stack. */
    if (is_one_of(s, " bsf bsr rdsspd rdsspq "))
        *access_to(theirs, tracked_register(s->operands[0].reg.value)) |= READ;
    /* Rule: the bit tests define only the carry. */
    if (is_one_of(s, " bt btc btr bts "))
        *access_to(theirs, PS_STATUS_FLAGS) = 0;
    /* Rule: leave overwrites rsp before it pops. */
    if (is_one_of(s, " leave "))
        *access_to(theirs, PS_GPR(4)) = WRITE;
    /* Rule: a repeated comparison keeps the flags if rcx is 0. */
    if (s->theirs.attributes & (ZYDIS_ATTRIB_HAS_REPE | ZYDIS_ATTRIB_HAS_REPNE))
        if (*access_to(theirs, PS_CARRY))
            *access_to(theirs, PS_CARRY) |= READ;
    /* Rule: a repeated load is taken to run at least once. */
    if (is_one_of(s, " lodsb lodsw lodsd lodsq "))
        *access_to(theirs, PS_GPR(0)) = WRITE;
    /* Rule: cldemote takes a store's uops. */
    if (is_one_of(s, " cldemote "))
        theirs->memory = WRITE;
    /* Rule: of two results on x87's stack, the upper stands for both. */
    if (is_one_of(s, " fsincos fptan fxtract "))
        *access_to(theirs, PS_REG(PS_CLASS_X87, 1)) = 0;
}

static const char *access_name(uint32_t access)
{
    static const char *const names[] = {"none", "r", "w", "rw"};
    return names[access];
}

void compare_effects(const sample *s)
{
    /* Rule: what happens across a change of privilege is not modelled. */
    if (is_one_of(s, " syscall sysret sysenter sysexit iretd iretq "))
        return;
    effects ours = {0};
    effects theirs = {0};
    add_ours(s, &ours);
    add_theirs(s, &theirs);
    apply_rules(s, &theirs);
    if (ours.memory != theirs.memory)
        differs(s, "memory is %s, but %s for Zydis", access_name(ours.memory),
                access_name(theirs.memory));
    for (uint32_t i = PS_CLASS_GPR * NUMBERS; i < PS_CLASS_OTHER * NUMBERS; i++) {
        ps_reg reg = PS_REG(i / NUMBERS, i % NUMBERS);
        /* Rule: Zydis does not show x87's status word. */
        if (ours.registers[i] == theirs.registers[i] || reg > PS_STATUS_FLAGS)
            continue;
        char name[16];
        ps_reg_name(reg, 0, name, sizeof name);
        differs(
            s, reg >= PS_CARRY ? "flag `%s` is %s, but %s for Zydis" : "%s is %s, but %s for Zydis",
            name, access_name(ours.registers[i]), access_name(theirs.registers[i]));
    }
}
