#include "variants.h"

#include <string.h>

enum {
    REGISTER_BITS = 5
};

static void flip(encoding *code, const encoding *flips)
{
    for (uint32_t i = 0; i < INSN_BYTE_LIMIT; i++)
        code->bytes[i] ^= flips->bytes[i];
}

/* Whether `flips` changes the register of `operand`, to `reg`, and no other operand. */
static bool changes_only(const workbench *bench, const variants *found, const encoding *flips,
                         uint32_t operand, ps_reg *reg)
{
    encoding changed = found->given;
    flip(&changed, flips);
    if (workbench_load(bench, changed.bytes, found->length, 0, NULL) != PS_SUCCESS ||
        ps_block_insn_count(bench->block) != 1 ||
        ps_block_insn_form(bench->block, 0) != found->form)
        return false;
    for (uint32_t k = 0; k < found->operand_count; k++) {
        ps_operand now;
        ps_block_insn_operand(bench->block, 0, k, &now);
        bool differs = memcmp(&now, &found->operands[k], sizeof now) != 0;
        if (differs != (k == operand))
            return false;
        if (k == operand)
            *reg = now.reg;
    }
    return true;
}

static void find_registers(const workbench *bench, variants *found, uint32_t operand)
{
    encoding bits[REGISTER_BITS];
    unsigned bit_count = 0;
    ps_reg reg = 0;
    for (unsigned bit = 0; bit < 8 * found->length && bit_count < REGISTER_BITS; bit++) {
        bits[bit_count] = (encoding){{0}};
        bits[bit_count].bytes[bit / 8] = (uint8_t)(1U << bit % 8);
        bit_count += changes_only(bench, found, &bits[bit_count], operand, &reg);
    }
    found->reachable[operand] = 1U << register_number(found->operands[operand].reg);
    for (unsigned subset = 1; subset < 1U << bit_count; subset++) {
        encoding flips = {{0}};
        for (unsigned bit = 0; bit < bit_count; bit++) {
            if (subset >> bit & 1)
                flip(&flips, &bits[bit]);
        }
        if (changes_only(bench, found, &flips, operand, &reg)) {
            found->reachable[operand] |= 1U << register_number(reg);
            found->flips[operand][register_number(reg)] = flips;
        }
    }
}

bool variants_find(const workbench *bench, const uint8_t *code, size_t size, variants *found)
{
    ps_insn_info info;
    if (size > INSN_BYTE_LIMIT || workbench_load(bench, code, size, 0, NULL) != PS_SUCCESS ||
        ps_block_insn_count(bench->block) != 1 ||
        ps_block_insn(bench->block, 0, &info, sizeof info) != PS_SUCCESS ||
        info.operand_count > OPERAND_LIMIT)
        return false;
    *found = (variants){.form = ps_block_insn_form(bench->block, 0),
                        .length = info.length,
                        .operand_count = info.operand_count};
    memcpy(found->given.bytes, code, size);
    for (uint32_t k = 0; k < found->operand_count; k++)
        ps_block_insn_operand(bench->block, 0, k, &found->operands[k]);
    for (uint32_t k = 0; k < found->operand_count; k++) {
        if (found->operands[k].kind == PS_OP_REG)
            find_registers(bench, found, k);
    }
    return true;
}

void variants_encode(const variants *found, const unsigned registers[OPERAND_LIMIT], uint8_t *out)
{
    encoding code = found->given;
    for (uint32_t k = 0; k < found->operand_count; k++)
        flip(&code, &found->flips[k][registers[k]]);
    memcpy(out, code.bytes, found->length);
}
