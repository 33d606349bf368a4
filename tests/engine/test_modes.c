/* The questions that a compiler asks. On Skylake, imul takes 3 cycles, add 1 and a load 5. */
#include <string.h>

#include "engine/subject.h"

static const uint32_t engines[] = {PS_ENGINE_BOUNDS, PS_ENGINE_SIMULATE};

START_TEST(the_last_instruction_picks_the_mode)
{
    static const struct {
        const char *hex;
        uint32_t mode;
    } rows[] = {{/* add eax, ebx; jne L */ "01d875fc", PS_MODE_LOOP},
                {/* add eax, ebx; jmp L */ "01d8ebfc", PS_MODE_LOOP},
                {/* add eax, ebx */ "01d8", PS_MODE_UNROLLED},
                {/* add eax, ebx; jne .+16 */ "01d8750e", PS_MODE_UNROLLED},
                {/* add eax, ebx; ret */ "01d8c3", PS_MODE_UNROLLED}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        ps_block *block = block_from_hex(rows[i].hex);
        ps_result *result = analyze(cpu_named("skylake"), block, (ps_analyze_opts){0});
        ck_assert_msg(summary_of(result).mode == rows[i].mode, "%s", rows[i].hex);
        ps_result_free(result);
        ps_block_free(block);
    }
}
END_TEST

static ps_block *two_paths(void)
{
    ps_block *block = ps_block_new(NULL);
    APPEND(block, "mov r64, m64", REG(RAX), MEM(RDI, 0));
    APPEND(block, "imul r64, r64", REG(RAX), REG(RSI));
    APPEND(block, "add r64, r64", REG(RAX), REG(RDX));
    APPEND(block, "add r64, r64", REG(RCX), REG(RDX));
    return block;
}

START_TEST(latency_between_registers)
{
    static const struct {
        ps_reg from, to;
        double cycles;
    } rows[] = {{0, 0, 9},   {RDI, RAX, 9}, {RSI, RAX, 4}, {RDX, RAX, 1},
                {RSI, 0, 4}, {0, RCX, 1},   {RDX, RDX, 0}, {RCX, PS_CARRY, 1}};
    ps_block *block = two_paths();
    for (size_t i = 0; i < COUNT(rows); i++) {
        ps_analyze_opts opts = {
            .engine = engines[_i], .mode = PS_MODE_LATENCY, .from = rows[i].from, .to = rows[i].to};
        double cycles = cycles_of("skylake", block, opts);
        ck_assert_msg(cycles == rows[i].cycles, "row %zu: %g", i, cycles);
    }
    ps_block_free(block);
}
END_TEST

START_TEST(registers_that_no_path_joins)
{
    ps_block *block = two_paths();
    ps_result *result = ps_result_new(NULL);
    const ps_uarch *cpu = cpu_named("skylake");
    ps_analyze_opts opts = {.size = sizeof opts, .mode = PS_MODE_LATENCY, .from = RSI, .to = RCX};
    ps_error err;
    ck_assert_int_eq(ps_analyze(cpu, block, &opts, result, &err), PS_E_NOT_FOUND);
    ck_assert(strstr(err.message, "rsi") && strstr(err.message, "rcx"));
    /* The load overwrites rax. */
    opts.from = opts.to = RAX;
    ck_assert_int_eq(ps_analyze(cpu, block, &opts, result, &err), PS_E_NOT_FOUND);
    opts.from = PS_VIRTUAL(PS_CLASS_GPR, 7);
    ck_assert_int_eq(ps_analyze(cpu, block, &opts, result, &err), PS_E_NOT_FOUND);
    opts.mode = PS_MODE_LOOP;
    ck_assert_int_eq(ps_analyze(cpu, block, &opts, result, &err), PS_E_ARG);
    ps_result_free(result);
    ps_block_free(block);
}
END_TEST

START_TEST(one_pass_waits_for_a_port)
{
    ps_block *block = ps_block_new(NULL);
    for (uint32_t i = 0; i < 4; i++)
        APPEND(block, "imul r64, r64", REG(PS_GPR(8 + i)), REG(RSI));
    /* The last starts 3 cycles after the first. */
    ps_analyze_opts opts = {.engine = PS_ENGINE_SIMULATE, .mode = PS_MODE_LATENCY};
    ck_assert_double_eq(cycles_of("skylake", block, opts), 3 + 3);
    ps_block_free(block);
}
END_TEST

START_TEST(independent_passes_carry_nothing)
{
    ps_block *block = two_paths();
    APPEND(block, "mov m64, r64", MEM(RDI, 0), REG(RAX));
    ps_result *result =
        analyze(cpu_named("skylake"), block,
                (ps_analyze_opts){.engine = engines[_i], .mode = PS_MODE_INDEPENDENT});
    ps_edge edge;
    for (uint32_t i = 0; !ps_result_edge(result, i, &edge, sizeof edge); i++)
        ck_assert_uint_eq(edge.distance, 0);
    ck_assert_uint_eq(ps_result_edge_count(result), 3);
    ck_assert_double_eq_tol(ps_result_cycles(result), 5 / 4.0, 0.1);
    ps_result_free(result);
    ps_block_free(block);
}
END_TEST

START_TEST(load_latency_can_be_set)
{
    ps_block *block = ps_block_new(NULL);
    APPEND(block, "mov r64, m64", REG(RAX), MEM(RAX, 0));
    ps_analyze_opts opts = {.engine = engines[_i], .load_latency = 14};
    ck_assert_double_eq(cycles_of("skylake", block, opts), 14);
    ps_insn miss = INSN("mov r64, m64", REG(RAX), MEM(RAX, 8));
    miss.load_latency = 200;
    append(block, miss);
    ck_assert_double_eq(cycles_of("skylake", block, opts), 14 + 200);
    opts.mode = PS_MODE_LATENCY;
    ck_assert_double_eq(cycles_of("skylake", block, opts), 14 + 200);
    opts.load_latency = 0;
    ck_assert_double_eq(cycles_of("skylake", block, opts), 5 + 200);
    ps_block_free(block);
}
END_TEST

/* Forwarding takes Skylake 4 to 5 cycles (uarch-bench). */
static void expect_chain(const ps_block *block, uint32_t engine, bool is_carried)
{
    double cycles =
        cycles_of("skylake", block, (ps_analyze_opts){.engine = engine, .mode = PS_MODE_LOOP});
    ck_assert_double_eq_tol(cycles, is_carried ? 4.5 + 3 : 1, 0.51);
}

static ps_block *square_in_memory(ps_operand from, ps_operand to)
{
    ps_block *block = ps_block_new(NULL);
    APPEND(block, "mov r64, m64", REG(RAX), from);
    APPEND(block, "imul r64, r64", REG(RAX), REG(RAX));
    APPEND(block, "mov m64, r64", to, REG(RAX));
    return block;
}

START_TEST(hints_override_addresses)
{
    for (int is_same = 0; is_same < 2; is_same++) {
        ps_block *block = square_in_memory(MEM(RDI, 0), MEM(is_same ? RDI : RSI, 0));
        expect_chain(block, engines[_i], is_same);
        for (int turn = 1; turn <= 3; turn++) {
            bool aliases = (is_same + turn) % 2;
            ck_assert(!ps_block_hint_alias(block, 2, 0, aliases ? PS_ALIAS_ALWAYS : PS_ALIAS_NEVER,
                                           NULL));
            expect_chain(block, engines[_i], aliases);
        }
        /* A hint goes with its instruction. */
        ps_block_truncate(block, 2);
        APPEND(block, "mov m64, r64", MEM(is_same ? RDI : RSI, 0), REG(RAX));
        expect_chain(block, engines[_i], is_same);
        ps_block_free(block);
    }
}
END_TEST

START_TEST(a_hint_covers_one_pair)
{
    ps_block *block = square_in_memory(MEM(RDI, 0), MEM(RDI, 0));
    APPEND(block, "mov m64, r64", MEM(RSI, 0), REG(RCX));
    ck_assert(!ps_block_hint_alias(block, 3, 0, PS_ALIAS_NEVER, NULL));
    expect_chain(block, engines[_i], true);
    /* Taking a hint back leaves what the addresses prove about the other store. */
    ck_assert(!ps_block_hint_alias(block, 3, 0, PS_ALIAS_ALWAYS, NULL));
    ck_assert(!ps_block_hint_alias(block, 3, 0, PS_ALIAS_NEVER, NULL));
    expect_chain(block, engines[_i], true);
    ps_block_free(block);
}
END_TEST

START_TEST(symbols_tell_globals_apart)
{
    for (uint32_t symbol = 1; symbol <= 2; symbol++) {
        ps_block *block =
            square_in_memory((ps_operand){.kind = PS_OP_MEM, .reg = PS_RIP, .symbol = 1},
                             (ps_operand){.kind = PS_OP_MEM, .reg = PS_RIP, .symbol = symbol});
        expect_chain(block, engines[_i], symbol == 1);
        ps_block_free(block);
    }
}
END_TEST

START_TEST(segments_tell_addresses_apart)
{
    ps_block *block = square_in_memory(
        MEM(RDI, 0), (ps_operand){.kind = PS_OP_MEM, .reg = RDI, .segment = PS_SEGMENT_FS});
    expect_chain(block, engines[_i], false);
    ps_block_free(block);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("modes");
    TCase *tests = tcase_create("modes");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, the_last_instruction_picks_the_mode);
    tcase_add_loop_test(tests, latency_between_registers, 0, COUNT(engines));
    tcase_add_test(tests, registers_that_no_path_joins);
    tcase_add_test(tests, one_pass_waits_for_a_port);
    tcase_add_loop_test(tests, independent_passes_carry_nothing, 0, COUNT(engines));
    tcase_add_loop_test(tests, load_latency_can_be_set, 0, COUNT(engines));
    tcase_add_loop_test(tests, hints_override_addresses, 0, COUNT(engines));
    tcase_add_loop_test(tests, a_hint_covers_one_pair, 0, COUNT(engines));
    tcase_add_loop_test(tests, symbols_tell_globals_apart, 0, COUNT(engines));
    tcase_add_loop_test(tests, segments_tell_addresses_apart, 0, COUNT(engines));
    suite_add_tcase(suite, tests);
    return suite;
}
