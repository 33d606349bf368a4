/* A model stands in for the hardware, so that the right figures are known: those that uops.info
 * publishes for Skylake. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>

#include <portsim/result.h>
#include <portsim/yaml.h>

#include "bench.h"
#include "measure/overlay.h"

static bool time_on_skylake(void *user, const uint8_t *code, size_t size, double *cycles)
{
    (void)user;
    /* As a loop, so that the decoders are not the limit. */
    ps_analyze_opts opts = {.size = sizeof opts, .mode = PS_MODE_LOOP};
    ps_result *result = ps_result_new(NULL);
    bool predicted =
        workbench_load(&bench, code, size, 0, NULL) == PS_SUCCESS &&
        ps_analyze(ps_uarch_find("skylake"), bench.block, &opts, result, NULL) == PS_SUCCESS;
    *cycles = ps_result_cycles(result);
    ps_result_free(result);
    return predicted;
}

static instruction_figures measure(const uint8_t *code, size_t size)
{
    variants insn;
    instruction_figures figures;
    ck_assert(variants_find(&bench, code, size, &insn));
    ck_assert(instruction_measure(&insn, time_on_skylake, NULL, &figures));
    return figures;
}

static void assert_figures(instruction_figures figures, unsigned edges, double latency,
                           double throughput)
{
    ck_assert_uint_eq(figures.edge_count, edges);
    for (unsigned i = 0; i < edges; i++)
        ck_assert_double_eq_tol(figures.edges[i].cycles, latency, 0.01);
    ck_assert_double_eq_tol(figures.throughput, throughput, 0.01);
    ck_assert((throughput == 0) == (figures.no_throughput != NULL));
}

static ps_uarch *lay_over(const char *name, const instruction_figures *figures)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    ps_parse_opts opts = {.size = sizeof opts, .base = ps_uarch_find(name)};
    overlay_write(out, opts.base, figures);
    fclose(out);
    ps_uarch *cpu;
    ps_error err;
    ck_assert_msg(ps_uarch_parse(NULL, text, size, &opts, &cpu, &err) == PS_SUCCESS, "%s in\n%s",
                  err.message, text);
    free(text);
    return cpu;
}

START_TEST(registers_are_found_by_flipping_bits)
{
    variants insn;
    uint8_t code[INSN_BYTE_LIMIT];
    ck_assert(variants_find(&bench, CODE("\xc5\xf4\x58\xc2"), &insn)); /* vaddps ymm0, ymm1, ymm2 */
    ck_assert_uint_eq(insn.reachable[0], 0xffff);
    ck_assert_uint_eq(insn.reachable[1], 0xffff);
    ck_assert_uint_eq(insn.reachable[2], 0x00ff);
    variants_encode(&insn, (const unsigned[OPERAND_LIMIT]){9, 15, 7}, code);
    ck_assert_mem_eq(code, "\xc5\x04\x58\xcf", 4);
    ck_assert(!variants_find(&bench, CODE("\x90\x90"), &insn));
}
END_TEST

START_TEST(chains_and_copies_show_the_figures)
{
    assert_figures(measure(CODE("\x48\x0f\xaf\xc0")), 2, 3, 1);       /* imul rax, rax */
    assert_figures(measure(CODE("\xc5\xf4\x58\xc2")), 2, 4, 0.5);     /* vaddps ymm0, ymm1, ymm2 */
    assert_figures(measure(CODE("\xc4\xe2\x75\xb8\xc2")), 3, 4, 0.5); /* vfmadd231ps */
    assert_figures(measure(CODE("\x48\x31\xc0")), 2, 1, 0.25);        /* xor rax, rax: no idiom */
    assert_figures(measure(CODE("\x48\xf7\xe1")), 1, 3, 1);           /* mul rcx */
    assert_figures(measure(CODE("\x48\x8b\x00")), 0, 0, 0.5);         /* mov rax, [rax] */
    assert_figures(measure(CODE("\x48\x89\x07")), 0, 0, 1);           /* mov [rdi], rax */
}
END_TEST

START_TEST(a_chain_is_never_passed_off_as_throughput)
{
    assert_figures(measure(CODE("\x0f\x59\xc1")), 2, 4, 0); /* mulps: 7 registers, 8 needed */
    assert_figures(measure(CODE("\x48\x01\x07")), 0, 0, 0); /* add [rdi], rax */
}
END_TEST

START_TEST(the_overlay_loads_and_takes_effect)
{
    const ps_form *form = ps_form_find("imul r64, r64");
    instruction_figures figures = {form, 2, {{0, 0, 5.02}, {1, 0, 6.97}}, 2.004, NULL};
    ps_uarch *cpu = lay_over("skylake", &figures);
    ps_cost cost;
    ck_assert_int_eq(ps_form_cost(cpu, form, &cost, sizeof cost, NULL), PS_SUCCESS);
    ck_assert_double_eq(ps_form_latency(cpu, form, 0, 0), 5);
    ck_assert_double_eq(ps_form_latency(cpu, form, 1, 0), 7);
    ck_assert_double_eq(cost.throughput, 2);
    ck_assert_uint_eq(cost.uops, 1);
    ps_uarch_free(cpu);
}
END_TEST

/* As with mul, whose high half comes a cycle after the low half that is measured. */
START_TEST(confirming_a_figure_changes_no_other)
{
    static const char *const names[] = {"mul r64", "adc r64, r64", "shl r64, cl", "xadd r64, r64",
                                        "cmova r64, r64"};
    const ps_uarch *before = ps_uarch_find("haswell");
    const ps_form *form = ps_form_find(names[_i]);
    uint32_t count = ps_form_operand_count(form), result = 0;
    while (ps_form_latency(before, form, result, result) <= 0)
        ck_assert_uint_lt(++result, count);
    instruction_figures figures = {
        form, 1, {{result, result, ps_form_latency(before, form, result, result)}}, 0, ""};
    ps_uarch *after = lay_over("haswell", &figures);
    for (uint32_t from = 0; from < count; from++) {
        for (uint32_t to = 0; to < count; to++)
            ck_assert_double_eq(ps_form_latency(after, form, from, to),
                                ps_form_latency(before, form, from, to));
    }
    ps_uarch_free(after);
}
END_TEST

START_TEST(a_new_form_is_not_called_measured)
{
    instruction_figures figures = measure(CODE("\xc4\xe2\x75\xb8\xc2"));
    ps_uarch *cpu = lay_over("ivybridge", &figures);
    ps_cost cost;
    ck_assert_int_eq(ps_form_cost(cpu, figures.form, &cost, sizeof cost, NULL), PS_SUCCESS);
    ck_assert_uint_eq(cost.derived, PS_DERIVED_PORTS | PS_DERIVED_FRONT_END);
    ps_uarch_free(cpu);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("instruction");
    TCase *all = tcase_create("all");
    tcase_add_checked_fixture(all, bench_open, bench_close);
    tcase_set_timeout(all, 60);
    tcase_add_test(all, registers_are_found_by_flipping_bits);
    tcase_add_test(all, chains_and_copies_show_the_figures);
    tcase_add_test(all, a_chain_is_never_passed_off_as_throughput);
    tcase_add_test(all, the_overlay_loads_and_takes_effect);
    tcase_add_loop_test(all, confirming_a_figure_changes_no_other, 0, 5);
    tcase_add_test(all, a_new_form_is_not_called_measured);
    suite_add_tcase(suite, all);
    return suite;
}
