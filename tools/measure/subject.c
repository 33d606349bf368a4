#include "subject.h"

#include <stdio.h>

#include <portsim/result.h>

#include "scratch.h"

enum {
    UNROLLED_INSTRUCTIONS = 96,
    DEC_BYTES = 3
};

static ps_status refuse(ps_error *err, ps_status status, const char *message)
{
    *err = (ps_error){.status = status, .insn = PS_NO_INDEX, .offset = PS_NO_OFFSET};
    snprintf(err->message, sizeof err->message, "%s", message);
    return status;
}

ps_status workbench_load(const workbench *bench, const uint8_t *code, size_t size, uint64_t address,
                         ps_error *err)
{
    ps_load_opts opts = {.size = sizeof opts, .address = address, .decoder = bench->decoder};
    return ps_block_load(bench->block, code, size, &opts, err);
}

static uint32_t register_bit(ps_reg reg)
{
    return reg >= PS_GPR(0) && reg < PS_GPR(GPR_COUNT) ? 1U << (reg - PS_GPR(0)) : 0;
}

/* Those that the first `count` instructions access in one of the given ways. */
static uint32_t registers_accessed(const ps_block *block, uint32_t count, uint32_t access)
{
    uint32_t found = 1U << GPR_RSP;
    for (uint32_t i = 0; i < count; i++) {
        const ps_form *form = ps_block_insn_form(block, i);
        ps_operand_info info;
        for (uint32_t k = 0; ps_form_operand(form, k, &info, sizeof info) == PS_SUCCESS; k++) {
            ps_operand operand;
            if (ps_block_insn_operand(block, i, k, &operand) != PS_SUCCESS)
                operand = (ps_operand){.reg = info.fixed};
            if ((info.kind == PS_OP_MEM ? PS_ACCESS_READ : info.access) & access)
                found |= register_bit(operand.reg) | register_bit(operand.index);
        }
    }
    return found;
}

uint32_t block_registers(const ps_block *block)
{
    return registers_accessed(block, ps_block_insn_count(block), PS_ACCESS_READ | PS_ACCESS_WRITE);
}

static unsigned free_counter(const ps_block *block)
{
    uint32_t used = block_registers(block);
    for (unsigned reg = GPR_COUNT; reg-- > 0;) {
        if (!(used >> reg & 1))
            return reg;
    }
    return COUNTER_IN_MEMORY;
}

static uint32_t insn_length(const ps_block *block, uint32_t index)
{
    ps_insn_info info = {0};
    ps_block_insn(block, index, &info, sizeof info);
    return info.length;
}

/* Whether the last instruction jumps to the first, or to any earlier place. */
static bool ends_in_jump_back(const ps_block *block, bool *to_start)
{
    uint32_t last = ps_block_insn_count(block) - 1;
    ps_operand target;
    if (ps_form_flags(ps_block_insn_form(block, last)) & PS_FORM_CALL ||
        ps_block_insn_operand(block, last, 0, &target) != PS_SUCCESS || target.kind != PS_OP_TARGET)
        return false;
    *to_start = target.value == -(int64_t)ps_block_size(block);
    return target.value < 0;
}

/* Finds the register of a closing `dec r64; jnz` that nothing else writes. */
static bool find_own_counter(const ps_block *block, const uint8_t *code, unsigned *counter)
{
    uint32_t count = ps_block_insn_count(block);
    if (count < 2 || insn_length(block, count - 2) != DEC_BYTES)
        return false;
    const uint8_t *jump = code + ps_block_size(block) - insn_length(block, count - 1);
    const uint8_t *dec = jump - DEC_BYTES;
    bool is_jnz = jump[0] == 0x75 || (jump[0] == 0x0f && jump[1] == 0x85);
    if (!is_jnz || (dec[0] & 0xfe) != 0x48 || dec[1] != 0xff || (dec[2] & 0xf8) != 0xc8)
        return false;
    *counter = (dec[0] & 1U) << 3 | (dec[2] & 7U);
    return !(registers_accessed(block, count - 2, PS_ACCESS_WRITE) >> *counter & 1);
}

static unsigned copies_to_reach(unsigned instructions, const ps_block *block)
{
    return (instructions - 1) / ps_block_insn_count(block) + 1;
}

static bool shape_loop(const ps_block *block, const uint8_t *code, size_t size, bool to_start,
                       subject *made)
{
    program *timed = &made->timed;
    unsigned counter;
    timed->copies = 1;
    if (to_start && find_own_counter(block, code, &counter)) {
        made->shape = SHAPE_COUNTED_LOOP;
        return counted_loop_copy(&timed->loop, code, size, counter);
    }
    made->shape = SHAPE_NEW_BRANCH;
    size_t body = size - insn_length(block, ps_block_insn_count(block) - 1);
    return counted_loop_make(&timed->loop, code, body, 1, free_counter(block));
}

static bool shape_copies(const ps_block *block, const uint8_t *code, size_t size, bool unrolled,
                         subject *made)
{
    program *timed = &made->timed;
    unsigned counter = free_counter(block);
    made->shape = unrolled ? SHAPE_UNROLLED : SHAPE_REPEATED;
    timed->copies = copies_to_reach(unrolled ? UNROLLED_INSTRUCTIONS : SUBJECT_LEAST_LOOP, block);
    return counted_loop_make(&timed->loop, code, size, timed->copies, counter) &&
           (!unrolled ||
            counted_loop_make(&timed->doubled, code, size, 2 * timed->copies, counter));
}

ps_status subject_make(const workbench *bench, const uint8_t *code, size_t size, uint64_t address,
                       uint32_t mode, subject *made, ps_error *err)
{
    if (size == 0)
        return refuse(err, PS_E_ARG, "there is no code to time");
    if (size > SUBJECT_BYTE_LIMIT)
        return refuse(err, PS_E_LIMIT, "the code is longer than 1 MiB");
    ps_status status = workbench_load(bench, code, size, address, err);
    if (status != PS_SUCCESS)
        return status;
    bool to_start = false;
    bool is_loop = ends_in_jump_back(bench->block, &to_start);
    if (is_loop && mode == PS_MODE_UNROLLED)
        return refuse(err, PS_E_ARG, "code that ends in a jump back cannot be timed unrolled");

    *made = (subject){.timed = {.block_size = size, .page_offset = address % PAGE_BYTES}};
    if (is_loop ? shape_loop(bench->block, code, size, to_start, made)
                : shape_copies(bench->block, code, size, mode != PS_MODE_LOOP, made))
        return PS_SUCCESS;
    program_free(&made->timed);
    return refuse(err, PS_E_NOMEM, "out of memory");
}

ps_status subject_predict(const workbench *bench, const subject *made, const ps_uarch *cpu,
                          uint32_t engine, double *cycles, ps_error *err)
{
    const program *timed = &made->timed;
    bool unrolled = made->shape == SHAPE_UNROLLED;
    size_t size = unrolled ? timed->block_size : timed->loop.size;
    ps_status status = workbench_load(bench, timed->loop.code, size, timed->page_offset, err);
    if (status != PS_SUCCESS)
        return status;
    ps_result *result = ps_result_new(NULL);
    if (!result)
        return refuse(err, PS_E_NOMEM, "out of memory");
    ps_analyze_opts opts = {
        .size = sizeof opts, .engine = engine, .mode = unrolled ? PS_MODE_UNROLLED : PS_MODE_LOOP};
    status = ps_analyze(cpu, bench->block, &opts, result, err);
    *cycles = ps_result_cycles(result) / (unrolled ? 1 : timed->copies);
    ps_result_free(result);
    return status;
}
