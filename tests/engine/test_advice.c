/* Advice on Skylake. The code that follows a suggestion must give the figure that it promised. */
#include "engine/subject.h"

static const struct {
    const char *hex, *followed;
    uint64_t address;
    ps_advice advice;
} rows[] = {
    {/* vaddps ymm2, ymm2, [rdi]; dec r15; jnz L */ "c5ec581749ffcf75f7",
     NULL,
     0,
     {.kind = PS_ADVICE_ACCUMULATORS, .insn = 0, .count = 4, .reg = PS_VEC(2), .cycles = 1}},
    {/* vfmadd231ps ymm2, ymm3, [rdi]; dec r15; jnz L */ "c4e265b81749ffcf75f6",
     NULL,
     0,
     {.kind = PS_ADVICE_ACCUMULATORS, .insn = 0, .count = 4, .reg = PS_VEC(2), .cycles = 1}},
    {/* add eax, ebx; dec r15; jnz L */ "01d849ffcf75f9",
     /* add eax, ebx; dec r15; jnz L */ "01d849ffcf75f9",
     28,
     {.kind = PS_ADVICE_ALIGN, .insn = PS_NO_INDEX, .count = 16, .cycles = 1}},
    {/* nop; popcnt ecx, [rdi]; dec r15; jnz L */ "90f30fb80f49ffcf75f6",
     /* xor ecx, ecx; popcnt ecx, [rdi]; dec r15; jnz L */ "31c9f30fb80f49ffcf75f5",
     0,
     {.kind = PS_ADVICE_FALSE_DEPENDENCY, .insn = 1, .count = 1, .reg = RCX, .cycles = 1}},
    {/* mov eax, [rdi]; imul eax, eax; mov [rdi], eax; dec r15; jnz L */ "8b070fafc0890749ffcf75f4",
     /* imul eax, eax; dec r15; jnz L */ "0fafc049ffcf75f8",
     0,
     {.kind = PS_ADVICE_KEEP_IN_REGISTER, .insn = 0, .count = 1, .cycles = 3}},
    {/* mov [rdi], eax; mov rcx, [rdi]; dec r15; jnz L */ "8907488b0f49ffcf75f6",
     /* mov [rdi], rax; mov rcx, [rdi]; dec r15; jnz L */ "488907488b0f49ffcf75f5",
     0,
     {.kind = PS_ADVICE_MATCH_STORE, .insn = 1, .count = 1, .cycles = 1}},
    {/* nop; 2 x vpor ymmN, ymm5, [rdi+rax]; dec r15; jnz L */ "90c5d5eb0407c5d5eb0c0749ffcf75f0",
     /* nop; 2 x vpor ymmN, ymm5, [rdi]; dec r15; jnz L */ "90c5d5eb07c5d5eb0f49ffcf75f2",
     0,
     {.kind = PS_ADVICE_AVOID_INDEX, .insn = 1, .count = 2, .cycles = 1}},
    {/* add cx, 0x1234; add dx, 0x1234 */ "6681c134126681c23412",
     /* add ecx, 0x1234; add edx, 0x1234 */ "81c13412000081c234120000",
     0,
     {.kind = PS_ADVICE_AVOID_PREFIX, .insn = 0, .count = 2, .cycles = 1}}};

static const ps_analyze_opts advised = {.flags = PS_ANALYZE_ADVICE};

START_TEST(gives_the_gain)
{
    ps_advice expected = rows[_i].advice;
    ps_block *block = block_from_hex(rows[_i].hex);
    ps_block_set_address(block, rows[_i].address);
    ps_result *result = analyze(cpu_named("skylake"), block, advised);
    ck_assert_uint_eq(ps_result_advice_count(result), 1);
    ps_advice advice;
    ck_assert(!ps_result_advice(result, 0, &advice, sizeof advice));
    ck_assert_uint_eq(advice.kind, expected.kind);
    ck_assert_uint_eq(advice.insn, expected.insn);
    ck_assert_uint_eq(advice.count, expected.count);
    ck_assert_uint_eq(advice.reg, expected.reg);
    ck_assert_double_eq(advice.cycles, expected.cycles);
    ck_assert_double_eq_tol(advice.cycles + advice.gain, ps_result_cycles(result), 1e-9);
    ck_assert_int_eq(ps_result_advice(result, 1, &advice, sizeof advice), PS_E_ARG);
    ps_result_free(result);

    result = analyze(cpu_named("skylake"), block, (ps_analyze_opts){0});
    ck_assert_uint_eq(ps_result_advice_count(result), 0);
    ps_result_free(result);
    ps_block_free(block);
    if (!rows[_i].followed)
        return;
    block = block_from_hex(rows[_i].followed);
    ck_assert_double_eq(cycles_of("skylake", block, advised), expected.cycles);
    ps_block_free(block);
}
END_TEST

/* No chain here is a reduction, or worth splitting. */
static const char *const beyond_help[] = {
    /* mov rax, [rax]; dec r15; jnz L */ "488b0049ffcf75f8",
    /* imul eax, eax; dec r15; jnz L */ "0fafc049ffcf75f8",
    /* vmulps ymm0, ymm0, ymm1; vaddps ymm0, ymm0, ymm2; dec r15; jnz L */
    "c5fc59c1c5fc58c249ffcf75f3",
    /* vfmadd213ps ymm0, ymm1, ymm2; dec r15; jnz L */ "c4e275a8c249ffcf75f6",
    /* vdivps ymm0, ymm0, ymm1; dec r15; jnz L */ "c5fc5ec149ffcf75f7",
    /* add eax, [rdi]; dec r15; jnz L */ "030749ffcf75f9"};

START_TEST(keeps_quiet)
{
    ps_block *block = block_from_hex(beyond_help[_i]);
    ps_result *result = analyze(cpu_named("skylake"), block, advised);
    ck_assert_uint_eq(ps_result_advice_count(result), 0);
    ps_result_free(result);
    ps_block_free(block);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("advice");
    TCase *tests = tcase_create("advice");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, gives_the_gain, 0, COUNT(rows));
    tcase_add_loop_test(tests, keeps_quiet, 0, COUNT(beyond_help));
    suite_add_tcase(suite, tests);
    return suite;
}
