/* A series of calls on one block, some of them with malformed arguments. */
#include "fuzz.h"

enum {
    HEAD_BYTES = 12, /* choose the CPU and the options */
    MOST_STEPS = 100
};

static ps_reg any_reg(choices *from)
{
    uint32_t top = choose(from, 256);
    return top << 24 | choose(from, 256);
}

static void spoil(choices *from, chosen_insn *chosen)
{
    ps_operand *operand = &chosen->operands[choose(from, 4)];
    switch (choose(from, 11)) {
    case 0:
        operand->kind = (uint16_t)choose(from, 6);
        break;
    case 1:
        operand->scale = (uint8_t)choose(from, 256);
        break;
    case 2:
        operand->segment = (uint8_t)choose(from, 4);
        break;
    case 3:
        operand->reg = any_reg(from);
        break;
    case 4:
        operand->index = any_reg(from);
        break;
    case 5:
        operand->symbol = (uint32_t)choose_value(from);
        break;
    case 6:
        chosen->insn.mask = any_reg(from);
        break;
    case 7:
        chosen->insn.length = (uint32_t)choose_value(from);
        break;
    case 8:
        chosen->insn.load_latency = (uint32_t)choose_value(from);
        break;
    case 9:
        chosen->insn.operand_count = choose(from, 5);
        break;
    default:
        chosen->insn.flags = choose(from, 256);
    }
}

static void append(choices *from, ps_block *block, int spoiled)
{
    chosen_insn chosen = {0};
    choose_insn(from, ps_form_at(choose(from, ps_form_count())), &chosen);
    if (spoiled)
        spoil(from, &chosen);
    uint32_t before = ps_block_insn_count(block);
    ps_error err = {0};
    ps_status status = explained(ps_block_append(block, &chosen.insn, &err), &err);
    REQUIRE(ps_block_insn_count(block) == before + !status);
}

static void hint(choices *from, ps_block *block)
{
    uint32_t store = choose(from, ps_block_insn_count(block) + 1);
    uint32_t load = choose(from, ps_block_insn_count(block) + 1);
    ps_error err = {0};
    explained(ps_block_hint_alias(block, store, load, choose(from, 4), &err), &err);
}

static void edit(choices *from, const ps_uarch *cpu, ps_block *block)
{
    uint32_t step = choose(from, 16);
    if (step < 7)
        choose_block(from, cpu, 1, block);
    else if (step < 11)
        append(from, block, step >= 9);
    else if (step < 13)
        hint(from, block);
    else if (step == 13)
        ps_block_truncate(block, choose(from, ps_block_insn_count(block) + 2));
    else if (step == 14)
        ps_block_set_address(block, (uint64_t)choose_value(from));
    else
        REQUIRE(!ps_block_reserve(block, choose(from, 256), NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size <= HEAD_BYTES)
        return 0;
    choices head = {.bytes = data, .left = HEAD_BYTES};
    choices steps = {.bytes = data + HEAD_BYTES, .left = size - HEAD_BYTES};
    const ps_uarch *cpu = choose_cpu(&head);
    ps_block *block = ps_block_new(NULL);
    for (int i = 0; i < MOST_STEPS && steps.left; i++)
        edit(&steps, cpu, block);
    exercise_block(&head, cpu, block);
    ps_block_free(block);
    return 0;
}
