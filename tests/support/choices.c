#include "choices.h"

enum {
    MOST_CHOSEN_UOPS = 12
};

choices seeded_choices(uint64_t seed)
{
    return (choices){.series = 2 * seed + 1};
}

choices hashed_choices(const uint8_t *bytes, size_t n)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < n; i++)
        hash = hash * 1000003 + bytes[i];
    return seeded_choices(hash);
}

static uint8_t next_byte(choices *from)
{
    if (from->left) {
        from->left--;
        return *from->bytes++;
    }
    from->series *= UINT64_C(0xd1342543de82ef95); /* odd, so a live series never reaches 0 */
    return (uint8_t)(from->series >> 56);
}

uint32_t choose(choices *from, uint32_t bound)
{
    uint32_t value = 0;
    for (uint32_t rest = bound - 1; rest; rest >>= 8)
        value = value << 8 | next_byte(from);
    return value % bound;
}

int64_t choose_value(choices *from)
{
    static const int64_t extremes[] = {INT64_MIN, INT64_MAX, INT32_MIN, INT32_MAX, 4096, -1};
    uint32_t kind = choose(from, 32);
    if (kind < 16)
        return 4 * (int64_t)kind;
    if (kind < 26)
        return (int64_t)choose(from, 256) - 128;
    return extremes[kind - 26];
}

ps_reg choose_reg(choices *from, uint32_t reg_class)
{
    uint32_t number = choose(from, 12);
    return number < 8 || reg_class > PS_CLASS_MASK ? PS_REG(reg_class, number % 8)
                                                   : PS_VIRTUAL(reg_class, number * 1000);
}

static ps_operand choose_address(choices *from, const ps_operand_info *info)
{
    ps_operand address = {.kind = PS_OP_MEM};
    uint32_t shape = choose(from, 8);
    address.reg = shape == 7 ? PS_RIP : choose_reg(from, PS_CLASS_GPR);
    address.symbol = shape >= 6 ? choose(from, 3) : 0;
    if (shape == 4 || shape == 5 || info->reg_class == PS_CLASS_VEC) {
        address.index =
            choose_reg(from, info->reg_class == PS_CLASS_VEC ? PS_CLASS_VEC : PS_CLASS_GPR);
        address.scale = (uint8_t)(1U << choose(from, 4));
    }
    address.value = choose_value(from);
    return address;
}

void choose_insn(choices *from, const ps_form *form, chosen_insn *out)
{
    ps_insn *insn = &out->insn;
    *insn = (ps_insn){.size = sizeof *insn, .form = form, .operands = out->operands};
    if (ps_form_flags(form) & PS_FORM_MASKED)
        insn->mask = PS_MASK(1 + choose(from, 7));
    ps_operand_info info;
    while (insn->operand_count < sizeof out->operands / sizeof *out->operands &&
           !ps_form_operand(form, insn->operand_count, &info, sizeof info) &&
           !(info.access & PS_ACCESS_IMPLICIT)) {
        ps_operand *operand = &out->operands[insn->operand_count++];
        *operand = (ps_operand){.kind = (uint16_t)info.kind};
        if (info.kind == PS_OP_REG)
            operand->reg = info.fixed ? info.fixed : choose_reg(from, info.reg_class);
        else if (info.kind == PS_OP_MEM)
            *operand = choose_address(from, &info);
        else
            operand->value = choose_value(from);
    }
}

static const ps_form *choose_form(choices *from)
{
    static const char *const common[] = {
        "add r64, r64", "add r64, i8",  "mov r64, r64",   "mov r64, m64",   "mov m64, r64",
        "mov m8, r8",   "add m32, r32", "imul r64, r64",  "xor r32, r32",   "cmp r64, r64",
        "jne rel8",     "push r64",     "pop r64",        "mulps xmm, xmm", "movups m128, xmm",
        "div r32",      "nop",          "addps xmm, m128"};
    if (choose(from, 4) == 3)
        return ps_form_at(choose(from, ps_form_count()));
    return ps_form_find(common[choose(from, sizeof common / sizeof *common)]);
}

ps_status choose_block(choices *from, const ps_uarch *cpu, uint32_t count, ps_block *block)
{
    for (uint32_t tries = 100 * count; count && tries; tries--) {
        const ps_form *form = choose_form(from);
        ps_cost cost;
        if (ps_form_cost(cpu, form, &cost, sizeof cost, NULL) || cost.slots > MOST_CHOSEN_UOPS)
            continue;
        chosen_insn chosen;
        choose_insn(from, form, &chosen);
        ps_status status = ps_block_append(block, &chosen.insn, NULL);
        if (status && status != PS_E_ARG)
            return status;
        count -= !status;
    }
    return count ? PS_E_NO_DATA : PS_SUCCESS;
}
