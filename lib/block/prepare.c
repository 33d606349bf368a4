/* Checks an instruction against its form, and works out once what every analysis needs. */
#include <string.h>

#include "base/error.h"
#include "block/length.h"
#include "block/virtuals.h"

enum {
    LONGEST_INSN = 15,
    STACK_BYTES = 8,
    WIDEST_ACCESS = 64,
    LONGEST_LOAD = 4096
};

static bool fits_class(ps_reg reg, uint32_t cls)
{
    if (psi_class_of(reg) != cls)
        return false;
    if (psi_is_virtual(reg))
        return cls <= PS_CLASS_MASK;
    return cls == PS_CLASS_OTHER || psi_location_of(reg) != PSI_LOC_NONE;
}

/* What is wrong with an operand, or NULL. */
static const char *operand_fault(const psi_semantics *does, const psi_operand_spec *spec,
                                 const ps_operand *op)
{
    static const char wanted[][32] = {"", "must be a register", "must be an address",
                                      "must be an immediate", "must be a branch target"};
    if (op->kind != psi_public_kind(spec))
        return wanted[psi_public_kind(spec)];
    if (op->kind == PS_OP_REG) {
        if (!fits_class(op->reg, psi_class_of_operand(spec)))
            return "is not a register of the right class";
        if (psi_is_virtual(op->reg))
            return NULL;
        if (spec->fixed != PSI_LOC_NONE && psi_location_of(op->reg) != spec->fixed)
            return "is not the register that the form names";
        if (spec->kind == PSI_OPERAND_GPR_HIGH && op->reg > PS_GPR(3))
            return "has no high byte";
    } else if (op->kind == PS_OP_MEM) {
        if (op->reg && op->reg != PS_RIP && !fits_class(op->reg, PS_CLASS_GPR))
            return "needs a general register or rip as its base";
        if (does->index_bits ? !fits_class(op->index, PS_CLASS_VEC)
                             : op->index && !fits_class(op->index, PS_CLASS_GPR))
            return "has an index of the wrong class";
        if (op->scale > 8 || (op->scale & (op->scale - 1)))
            return "needs a scale of 1, 2, 4 or 8";
        if (op->segment > PS_SEGMENT_GS)
            return "has an unknown segment";
    }
    return NULL;
}

ps_status psi_check_load_latency(uint32_t cycles, ps_error *err)
{
    if (cycles > LONGEST_LOAD)
        return PSI_FAIL(err, PS_E_LIMIT, "a load's latency is at most %d cycles", LONGEST_LOAD);
    return PS_SUCCESS;
}

static ps_status check(const ps_insn *insn, uint32_t *virtual_count, ps_error *err)
{
    const psi_semantics *does = psi_semantics_of(insn->form);
    const char *name = ps_form_name(insn->form);
    if (insn->operand_count != does->explicit_count || (insn->operand_count && !insn->operands))
        return PSI_FAIL(err, PS_E_ARG, "`%s` takes %u operands, not %u", name, does->explicit_count,
                        insn->operands ? insn->operand_count : 0);
    *virtual_count = psi_is_virtual(insn->mask);
    for (uint32_t i = 0; i < insn->operand_count; i++) {
        const ps_operand *op = &insn->operands[i];
        const char *fault = operand_fault(does, &does->operands[i], op);
        if (fault)
            return PSI_FAIL(err, PS_E_ARG, "operand %u of `%s` %s", i + 1, name, fault);
        *virtual_count += psi_is_virtual(op->reg) + psi_is_virtual(op->index);
    }
    if (does->traits & PSI_TRAIT_MASKED ? !fits_class(insn->mask, PS_CLASS_MASK) : insn->mask != 0)
        return PSI_FAIL(err, PS_E_ARG, "`%s` takes %s mask register", name,
                        does->traits & PSI_TRAIT_MASKED ? "a" : "no");
    if (insn->length > LONGEST_INSN)
        return PSI_FAIL(err, PS_E_ARG, "`%s` cannot be %u bytes long", name, insn->length);
    return psi_check_load_latency(insn->load_latency, err);
}

static uint32_t locate(ps_block *block, ps_reg reg)
{
    return psi_is_virtual(reg) ? psi_virtuals_add(block, reg) : psi_location_of(reg);
}

typedef struct use_lists {
    psi_use reads[PSI_MAX_OPERANDS + 4], writes[PSI_MAX_OPERANDS + 2];
    uint32_t read_count, write_count;
} use_lists;

static void add_use(use_lists *lists, uint32_t location, uint32_t end, uint32_t access)
{
    if (location == PSI_LOC_NONE)
        return;
    if (access & PS_ACCESS_READ)
        lists->reads[lists->read_count++] = psi_use_of(location, end);
    if (access & PS_ACCESS_WRITE)
        lists->writes[lists->write_count++] = psi_use_of(location, end);
}

static uint32_t register_flags(const psi_operand_spec *spec, uint32_t location)
{
    uint32_t flags = 0;
    if (location == PSI_LOC_RSP)
        flags |= (spec->access & PS_ACCESS_READ ? PSI_INSN_NAMES_RSP : 0) |
                 (spec->access & PS_ACCESS_WRITE ? PSI_INSN_SETS_RSP : 0);
    if (spec->kind <= PSI_OPERAND_GPR_HIGH && spec->bits < 32 && (spec->access & PS_ACCESS_WRITE))
        flags |= PSI_INSN_PARTIAL;
    if (spec->kind == PSI_OPERAND_GPR_HIGH)
        flags |= PSI_INSN_HIGH_BYTE;
    if (spec->kind == PSI_OPERAND_X87)
        flags |= PSI_INSN_X87;
    if (spec->kind >= PSI_OPERAND_VECTOR && spec->kind <= PSI_OPERAND_X87)
        flags |= PSI_INSN_VECTOR;
    return flags;
}

static void set_address(ps_block *block, psi_insn *out, const psi_operand_spec *spec,
                        const ps_operand *op)
{
    out->base = locate(block, op->reg);
    out->index = locate(block, op->index);
    out->scale = op->scale ? op->scale : 1;
    out->segment = op->segment;
    out->symbol = op->symbol;
    out->displacement = op->value;
    out->memory_bytes =
        (uint8_t)(spec->bits >= 8 ? PSI_MIN(spec->bits / 8, WIDEST_ACCESS) : STACK_BYTES);
    out->flags |= (spec->access & PS_ACCESS_READ ? PSI_INSN_LOADS : 0) |
                  (spec->access & PS_ACCESS_WRITE ? PSI_INSN_STORES : 0) |
                  (op->index ? PSI_INSN_INDEXED : 0) |
                  (op->reg == PS_RIP ? PSI_INSN_RIP_RELATIVE : 0) |
                  (out->base == PSI_LOC_RSP ? PSI_INSN_NAMES_RSP : 0);
}

static uint32_t operation_flags(const psi_semantics *does)
{
    const uint32_t pushes = PSI_INSN_USES_STACK | PSI_INSN_PUSHES | PSI_INSN_STORES;
    const uint32_t pops = PSI_INSN_USES_STACK | PSI_INSN_POPS | PSI_INSN_LOADS;
    switch (does->operation) {
    case PSI_DOES_PUSH:
        return pushes;
    case PSI_DOES_POP:
        return pops;
    case PSI_DOES_CALL:
        return pushes | PSI_INSN_BRANCH | PSI_INSN_LEAVES;
    case PSI_DOES_RETURN:
        return pops | PSI_INSN_BRANCH;
    case PSI_DOES_JUMP:
    case PSI_DOES_JUMP_IF:
        return PSI_INSN_BRANCH;
    case PSI_DOES_ZERO_VECTORS:
        return PSI_INSN_MOVES_FILE;
    default:
        return 0;
    }
}

static uint32_t trait_flags(const psi_semantics *does)
{
    return (does->x87_pushes ? PSI_INSN_X87 : 0) |
           (does->x87_pushes < 0 ? PSI_INSN_MOVES_FILE : 0) |
           (does->vector_bits == 512 ? PSI_INSN_512_BITS : 0) |
           (does->traits & PSI_TRAIT_ENTERS_KERNEL ? PSI_INSN_LEAVES : 0) |
           (does->traits & PSI_TRAIT_REPEATED ? PSI_INSN_REPEATED : 0) |
           (does->traits & PSI_TRAIT_DATA_DEPENDENT ? PSI_INSN_DATA_DEPENDENT : 0);
}

/* 32-bit sums count as exact: an index that wraps around is no loop's steady state. */
static psi_effect effect_of(const psi_semantics *does, const psi_insn *insn)
{
    if (!does->explicit_count || does->operands[0].bits < 32 || (insn->flags & PSI_INSN_VECTOR))
        return PSI_EFFECT_OPAQUE;
    const psi_operand_spec *source = &does->operands[does->explicit_count - 1];
    bool constant = source->kind == PSI_OPERAND_IMMEDIATE;
    bool in_memory = insn->flags & PSI_INSN_LOADS;
    switch (does->operation) {
    case PSI_DOES_MOVE:
    case PSI_DOES_PUSH:
    case PSI_DOES_POP:
        return constant ? PSI_EFFECT_CONSTANT : PSI_EFFECT_COPY;
    case PSI_DOES_EXTEND:
        return source->bits >= 32 ? PSI_EFFECT_COPY : PSI_EFFECT_OPAQUE;
    case PSI_DOES_ADD:
        return constant ? PSI_EFFECT_ADD_CONSTANT : in_memory ? PSI_EFFECT_OPAQUE : PSI_EFFECT_ADD;
    case PSI_DOES_SUBTRACT:
        return constant    ? PSI_EFFECT_SUBTRACT_CONSTANT
               : in_memory ? PSI_EFFECT_OPAQUE
                           : PSI_EFFECT_SUBTRACT;
    case PSI_DOES_INCREMENT:
        return PSI_EFFECT_INCREMENT;
    case PSI_DOES_DECREMENT:
        return PSI_EFFECT_DECREMENT;
    case PSI_DOES_LEA:
        return PSI_EFFECT_ADDRESS;
    default:
        return (insn->flags & PSI_INSN_SAME_REG) &&
                       strncmp(ps_form_name(insn->form), "xor ", 4) == 0
                   ? PSI_EFFECT_CLEAR
                   : PSI_EFFECT_OPAQUE;
    }
}

static bool last_registers_match(const psi_semantics *does, const psi_insn *insn)
{
    const psi_operand_spec *last = NULL;
    for (uint32_t i = does->explicit_count; i--;) {
        const psi_operand_spec *spec = &does->operands[i];
        if (!psi_is_register(spec))
            continue;
        if (last)
            return spec->kind == last->kind && insn->regs[i] == insn->regs[last - does->operands];
        last = spec;
    }
    return false;
}

static void fill_operands(ps_block *block, const ps_insn *insn, psi_insn *out, use_lists *lists)
{
    const psi_semantics *does = psi_semantics_of(insn->form);
    for (uint32_t i = 0; i < does->operand_count; i++) {
        const psi_operand_spec *spec = &does->operands[i];
        if (psi_is_register(spec)) {
            uint32_t location = spec->fixed;
            if (i < does->explicit_count)
                location = locate(block, out->regs[i] = insn->operands[i].reg);
            else if (spec->end == PSI_END_MASK)
                location = locate(block, out->regs[PSI_MAX_EXPLICIT] = insn->mask);
            add_use(lists, location, spec->end, spec->access);
            out->flags |= register_flags(spec, location);
        } else if (spec->kind == PSI_OPERAND_MEMORY) {
            set_address(block, out, spec, &insn->operands[i]);
            if (does->operation == PSI_DOES_LEA) {
                add_use(lists, out->base, spec->end, PS_ACCESS_READ);
                add_use(lists, out->index, spec->end, PS_ACCESS_READ);
            }
        } else if (i && spec[-1].kind == PSI_OPERAND_IMMEDIATE) {
            out->second_immediate = (uint8_t)insn->operands[i].value;
        } else {
            out->immediate = insn->operands[i].value;
            out->flags |= spec->kind == PSI_OPERAND_IMMEDIATE ? PSI_INSN_IMMEDIATE : 0;
        }
    }
    for (uint32_t group = 0; group < 2; group++)
        add_use(lists, PSI_LOC_CARRY + group, PSI_END_FLAGS,
                (does->flags_read >> group & 1 ? PS_ACCESS_READ : 0) |
                    (does->flags_written >> group & 1 ? PS_ACCESS_WRITE : 0));
}

ps_status psi_insn_prepare(ps_block *block, const ps_insn *insn, psi_insn *out, ps_error *err)
{
    uint32_t virtual_count = 0;
    ps_status status = check(insn, &virtual_count, err);
    if (!status && virtual_count)
        status = psi_virtuals_reserve(block, block->virtuals.count + virtual_count, err);
    if (status)
        return status;

    const psi_semantics *does = psi_semantics_of(insn->form);
    psi_insn_unknown(out, "", insn->length);
    out->form = insn->form;
    out->flags = operation_flags(does) | trait_flags(does);
    out->load_latency = (uint16_t)insn->load_latency;
    use_lists lists;
    lists.read_count = lists.write_count = 0;
    fill_operands(block, insn, out, &lists);
    out->write_count = (uint8_t)PSI_MIN(lists.write_count, PSI_MAX_USES / 2);
    out->read_count = (uint8_t)PSI_MIN(lists.read_count, (uint32_t)PSI_MAX_USES - out->write_count);
    memcpy(out->uses, lists.reads, out->read_count * sizeof(psi_use));
    memcpy(out->uses + out->read_count, lists.writes, out->write_count * sizeof(psi_use));
    if (last_registers_match(does, out))
        out->flags |= PSI_INSN_SAME_REG;
    if (does->operation == PSI_DOES_POP &&
        (out->regs[0] == PS_GPR(4) || out->regs[0] == PS_GPR(12)))
        out->flags |= PSI_INSN_POPS_4;
    out->effect = (uint8_t)effect_of(does, out);
    if (!insn->length)
        psi_estimate_length(out);
    return PS_SUCCESS;
}

void psi_insn_unknown(psi_insn *out, const char *mnemonic, uint32_t length)
{
    memset(out, 0, sizeof *out);
    out->base = out->index = PSI_LOC_NONE;
    out->memory_bytes = STACK_BYTES;
    out->scale = 1;
    out->length = (uint8_t)length;
    for (size_t i = 0; mnemonic && mnemonic[i] && i + 1 < sizeof out->unknown_name; i++)
        out->unknown_name[i] = mnemonic[i];
}
